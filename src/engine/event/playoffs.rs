//! An event that starts from a league's standings.

use super::{EventPlan, Format, Handicap, MAX_TEAM};
use crate::engine::limits::MAX_NAME;
use crate::engine::season::{self, Bowler, Part, Roster, Season, Team, TeamStanding};

/// The most teams that are offered.
const MOST_TEAMS: usize = 16;

/// One choice of teams for a league's playoffs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayoffField {
    /// Such as `The best 4`.
    pub name: String,
    /// The teams, best seed first, and their regular bowlers with the league's averages.
    pub roster: Roster,
    /// What the organiser should know, as sentences.
    pub doubts: Vec<String>,
}

/// What a league gives its playoffs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playoffs {
    /// A bracket with the league's handicap, and nobody in it yet.
    pub plan: EventPlan,
    /// The choices of teams, the most usual first.
    pub fields: Vec<PlayoffField>,
}

impl Playoffs {
    /// As the league stands now.
    pub fn of(season: &Season, tally: &season::Tally) -> Self {
        let (settings, ending) = (&season.plan().settings, " playoffs");
        let name: String = settings.name.chars().take(MAX_NAME - ending.len()).collect();
        let mut plan = EventPlan::new(&(name + ending), 1);
        plan.stages[0].format = Format::Bracket { games: vec![settings.rules.games.min(3)] };
        (plan.settings.league.basis, plan.settings.league.percent) =
            (settings.league.basis, settings.league.percent);
        if settings.league.percent > 0 {
            plan.settings.handicap = Handicap::FromAverages;
        }

        let (standings, averages) =
            (tally.standings(settings.weeks, Part::Season), tally.bowlers(settings.weeks));
        let field = |name: String, teams: &[&TeamStanding]| {
            let mut field = PlayoffField { name, ..PlayoffField::default() };
            for &TeamStanding { team, ref name, rank, .. } in teams.iter().copied() {
                let members = averages.iter().filter(|bowler| bowler.team == Some(team));
                let regulars = members.take((settings.rules.places as usize).min(MAX_TEAM));
                field.roster.teams.push(Team::new(team, name));
                field.roster.bowlers.extend(regulars.map(|regular| Bowler {
                    entering_average: regular.average,
                    ..Bowler::new(&regular.name, Some(team))
                }));
                if field.roster.members(team).next().is_none() {
                    field.doubts.push(format!("{name} has no bowlers, and is left out."));
                }
                if standings.iter().any(|other| other.rank == rank && other.team != team) {
                    field.doubts.push(format!("{name} shares place {rank} on points and pins."));
                }
            }
            field
        };
        let best = Vec::from_iter(&standings);
        let usual = best.len().min(4);
        let sizes = std::iter::once(usual)
            .chain((2..=best.len().min(MOST_TEAMS)).filter(|&size| size != usual));
        let mut fields =
            Vec::from_iter(sizes.map(|size| field(format!("The best {size}"), &best[..size])));
        if settings.second_half.is_some() {
            let winners = [Part::FirstHalf, Part::SecondHalf]
                .map(|half| tally.standings(settings.weeks, half).first().map(|first| first.team));
            // A team that won both halves meets the best of the rest.
            let mut teams = best.clone();
            teams.sort_by_key(|standing| !winners.contains(&Some(standing.team)));
            teams.truncate(2);
            fields.insert(0, field("The winners of the halves".into(), &teams));
        }
        Self { plan, fields }
    }
}
