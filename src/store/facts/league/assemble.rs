//! Merged facts as a league again, or else the first of them that cannot stand together.

use super::{LEAGUE_NAME, forfeit, is_typed_score, lineups, schedule, setting_key};
use crate::engine::season::{
    Adjustment, Bowler, MAX_WEEKS, Pinfall, Plan, Roster, SeasonError, Setting, Settings, Team,
    TeamId, Totals, Week,
};
use crate::format::fact::{Key, Kind};
use crate::store::facts::{Clash, Facts, Merging, Value, in_order};

pub(super) fn plan(merging: &Merging) -> Result<Plan, Clash> {
    let facts = merging.facts;
    let settings = settings(facts).map_err(|refusal| Clash::Whole(refusal.to_string()))?;
    let mut plan = Plan { settings, roster: roster(merging), ..Plan::default() };
    check_scores_have_room(merging, &plan)?;
    for number in 1..=plan.settings.weeks {
        let key = Key::in_round(number as usize);
        let (date, is_position) =
            (facts.parsed(key.fact(Kind::DATE)), facts.has(key.fact(Kind::POSITION_WEEK)));
        plan.weeks.push(Week { date, is_position });
        let lineups = lineups::of_week(merging, key, &plan)?;
        let mut matches = schedule::of_week(merging, key, &plan, lineups)?;
        for side in matches.iter_mut().flat_map(|played| &mut played.lineups) {
            side.forfeit = forfeit(facts, key.of_team(side.team.0));
        }
        plan.matches.extend(matches);
    }
    plan.take_out_leavers();
    schedule::draw_for_new_teams(merging, &mut plan);
    plan.check().map(|()| plan).map_err(|refusal| clash_for(merging, &refusal))
}

fn settings(facts: &Facts) -> Result<Settings, SeasonError> {
    let name = facts.text(Key::ROOT.fact(Kind::SETTING).at(LEAGUE_NAME));
    let mut settings = Settings::named(name.unwrap_or_default());
    for setting in Setting::ALL {
        settings.set(setting, facts.text(setting_key(setting)).unwrap_or_default())?;
    }
    Ok(settings)
}

fn roster(merging: &Merging) -> Roster {
    let facts = merging.facts;
    let numbers = |key: Key| facts.text(key).unwrap_or_default().split(' ').collect::<Vec<_>>();
    let totals = |key: Key| {
        let [won, lost, pins, scratch] = numbers(key)[..] else { return None };
        let (won, lost) = (won.parse().ok()?, lost.parse().ok()?);
        Some(Totals { won, lost, pins: pins.parse().ok()?, scratch: scratch.parse().ok()? })
    };
    let pinfall = |key: Key| {
        let [pins, games] = numbers(key)[..] else { return None };
        Some(Pinfall { pins: pins.parse().ok()?, games: games.parse().ok()? })
    };
    let adjustment = |team: u32, week: u32| {
        let key = Key::in_round(week as usize).of_team(team).fact(Kind::ADJUSTMENT);
        let (points, reason) = facts.text(key)?.split_once(':')?;
        Some(Adjustment::new(week, points.parse().ok()?, reason))
    };
    let team = |key: Key| Team {
        division: facts.text(key.fact(Kind::DIVISION)).unwrap_or_default().into(),
        leaves: facts.parsed(key.fact(Kind::LEAVES)),
        adjustments: (1..=MAX_WEEKS).filter_map(|week| adjustment(key.team, week)).collect(),
        so_far: [0, 1].map(|half| totals(key.fact(Kind::SO_FAR).at(half)).unwrap_or_default()),
        ..Team::new(TeamId(key.team), facts.text(key).unwrap_or_default())
    };
    let bowler = |key: Key| {
        let is_in_league = |&id: &u32| facts.has(Key::ROOT.of_team(id).fact(Kind::TEAM_NAME));
        let former_names = facts.text(key.fact(Kind::FORMER_NAMES)).unwrap_or_default();
        Bowler {
            id: key.person,
            name: merging.text_anywhere(key.fact(Kind::NAME)).into(),
            team: facts.id(key.fact(Kind::TEAM)).filter(is_in_league).map(TeamId),
            entering_average: facts.parsed(key.fact(Kind::AVERAGE)),
            so_far: pinfall(key.fact(Kind::SO_FAR)).unwrap_or_default(),
            former_names: former_names.lines().map(String::from).collect(),
        }
    };
    let listed = |kind| in_order(facts, facts.keys(Key::ROOT, kind)).into_iter();
    Roster {
        teams: listed(Kind::TEAM_NAME).map(team).collect(),
        bowlers: listed(Kind::LISTED).map(bowler).collect(),
        aliases: merging.aliases.clone(),
    }
}

/// One copy may have typed scores into a week, a game or a team that the other has done away with.
fn check_scores_have_room(
    merging: &Merging,
    Plan { settings, roster, .. }: &Plan,
) -> Result<(), Clash> {
    let is_late = |key: Key| u32::from(key.round) > settings.weeks;
    let is_extra =
        |key: Key| key.kind == Kind::SCORE && u32::from(key.index) >= settings.rules.games;
    let clash = |setting: Setting, is_part: &dyn Fn(Key) -> bool| {
        let subject = format!("the setting “{}”", setting.name());
        Err(merging.clash(subject, |key, _| key == setting_key(setting) || is_part(key)))
    };
    for (score, _) in merging.facts.iter().filter(|&(key, value)| is_typed_score(key, value)) {
        let team = score.team;
        if is_late(score) {
            return clash(Setting::Weeks, &is_late);
        } else if is_extra(score) {
            return clash(Setting::Games, &is_extra);
        } else if roster.team(TeamId(team)).is_none() {
            let mentions = |key: Key, value: &Value| {
                key.team == team || key.person == team || value.ids.contains(&team)
            };
            return Err(merging.clash(format!("the team {}", merging.names().team(team)), mentions));
        }
    }
    Ok(())
}

fn clash_for(merging: &Merging, refusal: &SeasonError) -> Clash {
    match refusal {
        SeasonError::TooManyScores { team, week, .. } => {
            let is_part = |key: Key, _: &Value| {
                let is_in_week = u32::from(key.round) == *week && lineups::is_row(key);
                key == setting_key(Setting::Places)
                    || (is_in_week && merging.names().team(key.team) == team)
            };
            merging.clash(format!("the lineup of {team} in week {week}"), is_part)
        }
        SeasonError::NoSuchWeek(_) => {
            let keys = [Setting::Weeks, Setting::SecondHalf].map(setting_key);
            merging.clash("the season’s weeks".into(), |key, _| keys.contains(&key))
        }
        SeasonError::TooHighFor(setting, _, other) => {
            let keys = [*setting, *other].map(setting_key);
            merging.clash(format!("the setting “{}”", setting.name()), |key, _| {
                keys.contains(&key)
            })
        }
        SeasonError::TooManyDivisions => {
            merging.clash("the divisions".into(), |key, _| key.kind == Kind::DIVISION)
        }
        _ => Clash::Whole(refusal.to_string()),
    }
}
