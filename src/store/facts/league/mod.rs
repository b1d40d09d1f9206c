//! A league as facts: its settings and roster, each week's matches, and each typed score.

mod assemble;
mod lineups;
mod schedule;
mod words;

use super::{Choice, Clash, Content, Facts, Merging, Names, Value};
use crate::engine::ids::Aliases;
use crate::engine::season::{
    Adjustment, Entry, Forfeit, Lineup, MAX_ENTRIES, Match, Pinfall, Plan, Setting, Totals,
};
use crate::format::fact::{Key, Kind, NOBODY};
use crate::name_key;
use fnv::FnvHashMap;

/// The index of the one setting that is no [`Setting`].
const LEAGUE_NAME: usize = 100;
/// A lineup's vacancies count up from this id.
const FIRST_VACANCY: u32 = NOBODY - MAX_ENTRIES as u32;
/// The text of a match that someone has paired or handed out.
const FIXED: &str = "fixed";
/// The text of each kind of forfeit.
const FORFEITS: [(Forfeit, &str); 2] = [(Forfeit::Entered, "yes"), (Forfeit::Assumed, "assumed")];

impl Content for Plan {
    fn facts(&self, unlike: Option<&Self>) -> Facts {
        let mut facts = Facts::default();
        add_settings(&mut facts, self);
        let ids = add_roster(&mut facts, self);
        for (week, number) in self.weeks.iter().zip(1..) {
            let (key, matches) = (Key::in_round(number as usize), self.matches_in(number));
            facts.set(key.fact(Kind::DATE), week.date);
            facts.set_flag(key.fact(Kind::POSITION_WEEK), week.is_position);
            // A typed score changes one week, and should not cost a walk through the season.
            let other = unlike.map(|other| other.matches_in(number));
            if other == Some(matches) {
                continue;
            }
            schedule::add_matches(&mut facts, key, matches);
            for lineup in lineups_of(matches) {
                let key = key.of_team(lineup.team.0);
                let forfeit = FORFEITS.into_iter().find(|&(kind, _)| Some(kind) == lineup.forfeit);
                facts.set(key.fact(Kind::FORFEIT), forfeit.map(|(_, text)| text));
                let is_typed =
                    |typed: &Lineup| typed.team == lineup.team && !typed.entries.is_empty();
                if lineup.entries.is_empty() && lineups_of(other.unwrap_or_default()).any(is_typed)
                {
                    add_usual_lineup(&mut facts, key, self, lineup);
                }
                add_entries(&mut facts, key, &lineup.entries, &ids);
            }
        }
        facts
    }

    fn aliases(&self) -> &Aliases {
        &self.roster.aliases
    }

    fn settle(key: Key, copies: [&Facts; 2]) -> Option<Choice> {
        match key.kind {
            Kind::SEAT => {
                let lineup = key.of_person(NOBODY);
                let is_typed = copies.map(|copy| copy.keys(lineup, Kind::SEAT).next().is_some());
                // Both typed the lineup. One then took the bowler out of it, or took it all back.
                Some(Choice::mine_if(if is_typed == [true; 2] {
                    !copies[0].has(key)
                } else {
                    is_typed[0]
                }))
            }
            Kind::AFTER | Kind::FORMER_NAMES | Kind::DRAW | Kind::MATCH => {
                Choice::greater(key, copies)
            }
            // An assumed forfeit gives way to anything that a person has said.
            Kind::FORFEIT => {
                let is_assumed = copies.map(|copy| forfeit(copy, key) == Some(Forfeit::Assumed));
                is_assumed.contains(&true).then(|| Choice::mine_if(is_assumed[1]))
            }
            _ => None,
        }
    }

    fn assemble(&self, merging: &Merging) -> Result<Self, Clash> {
        assemble::plan(merging)
    }

    fn title(&self) -> String {
        self.settings.name.clone()
    }

    fn topic(key: Key, states: [&Facts; 2]) -> Option<Key> {
        words::topic(key, states)
    }

    fn subject(key: Key, names: Names) -> String {
        words::subject(key, names)
    }

    fn wording(key: Key, facts: &Facts, names: Names) -> Option<String> {
        words::wording(key, facts, names)
    }
}

fn lineups_of(matches: &[Match]) -> impl Iterator<Item = &Lineup> {
    matches.iter().flat_map(|played| &played.lineups)
}

fn forfeit(facts: &Facts, side: Key) -> Option<Forfeit> {
    let text = facts.text(side.fact(Kind::FORFEIT))?;
    FORFEITS.into_iter().find(|&(_, known)| known == text).map(|(kind, _)| kind)
}

/// Stamps are stored under this index, so a new [`Setting`] goes last in its enum.
fn setting_key(setting: Setting) -> Key {
    Key::ROOT.fact(Kind::SETTING).at(setting as usize)
}

/// Whether a fact is a score that someone typed. A plain vacancy is filled in.
fn is_typed_score(key: Key, value: &Value) -> bool {
    key.kind == Kind::SCORE && value.text != "v"
}

fn add_settings(facts: &mut Facts, Plan { settings, .. }: &Plan) {
    for setting in Setting::ALL {
        facts.set(
            setting_key(setting),
            Some(settings.text(setting)).filter(|text| !text.is_empty()),
        );
    }
    facts.set(Key::ROOT.fact(Kind::SETTING).at(LEAGUE_NAME), Some(&settings.name));
}

/// Returns the id for each name in the lineups, as it is spelled there.
fn add_roster<'a>(facts: &mut Facts, plan: &'a Plan) -> FnvHashMap<&'a str, u32> {
    let mut before = None;
    for team in &plan.roster.teams {
        let key = Key::ROOT.of_team(team.id.0);
        facts.set(key.fact(Kind::TEAM_NAME), Some(&team.name));
        facts.set_id(key.fact(Kind::AFTER), before.replace(team.id.0));
        facts.set(key.fact(Kind::DIVISION), Some(&team.division).filter(|name| !name.is_empty()));
        facts.set(key.fact(Kind::LEAVES), team.leaves);
        for Adjustment { week, points, reason } in &team.adjustments {
            let key = Key::in_round(*week as usize).of_team(team.id.0);
            facts.set(key.fact(Kind::ADJUSTMENT), Some(format!("{points}: {reason}")));
        }
        for (half, totals @ Totals { won, lost, pins, scratch }) in
            team.so_far.into_iter().enumerate()
        {
            let text =
                (totals != Totals::default()).then(|| format!("{won} {lost} {pins} {scratch}"));
            facts.set(key.fact(Kind::SO_FAR).at(half), text);
        }
    }
    let (mut ids, mut before) = (FnvHashMap::default(), None);
    for bowler in &plan.roster.bowlers {
        let (key, Pinfall { pins, games }) = (Key::ROOT.of_person(bowler.id), bowler.so_far);
        ids.insert(bowler.name.as_str(), bowler.id);
        facts.set(key.fact(Kind::NAME), Some(&bowler.name));
        facts.set_flag(key.fact(Kind::LISTED), true);
        facts.set_id(key.fact(Kind::AFTER), before.replace(bowler.id));
        facts.set_id(key.fact(Kind::TEAM), bowler.team.map(|team| team.0));
        facts.set(key.fact(Kind::AVERAGE), bowler.entering_average);
        facts.set(key.fact(Kind::SO_FAR), (games > 0).then(|| format!("{pins} {games}")));
        let former_names = Some(bowler.former_names.join("\n")).filter(|names| !names.is_empty());
        facts.set(key.fact(Kind::FORMER_NAMES), former_names);
    }
    let listed: FnvHashMap<String, u32> =
        ids.iter().map(|(name, &id)| (name_key(name), id)).collect();
    let entries = lineups_of(&plan.matches).flat_map(|lineup| &lineup.entries);
    for name in entries.map(|entry| entry.bowler.as_str()).filter(|name| !name.is_empty()) {
        ids.entry(name).or_insert_with(|| {
            listed.get(&name_key(name)).copied().unwrap_or_else(|| {
                let id = plan.roster.guest_id(name);
                facts.set(Key::ROOT.of_person(id).fact(Kind::NAME), Some(name));
                id
            })
        });
    }
    ids
}

/// The roster stands in for a lineup until one is typed. Set beside the typed one, it gets a stamp
/// for each regular who was left out, which another device's copy of the lineup then gives way to.
fn add_usual_lineup(facts: &mut Facts, key: Key, plan: &Plan, lineup: &Lineup) {
    let regulars = plan.roster.members(lineup.team).map(|bowler| bowler.id);
    let rows = plan.roster.members(lineup.team).count().max(plan.settings.rules.places as usize);
    for id in regulars.chain(FIRST_VACANCY..NOBODY).take(rows) {
        facts.set(key.of_person(id).fact(Kind::SEAT), Some("usual"));
    }
}

fn add_entries(facts: &mut Facts, lineup: Key, entries: &[Entry], ids: &FnvHashMap<&str, u32>) {
    let (mut vacancies, mut before) = (FIRST_VACANCY..NOBODY, None);
    for Entry { bowler, scores, average, handicap, missed_frames } in entries {
        let id = ids.get(bowler.as_str()).copied().or_else(|| vacancies.next());
        let key = lineup.of_person(id.unwrap_or(FIRST_VACANCY));
        facts.set_flag(key.fact(Kind::SEAT), true);
        facts.set_id(key.fact(Kind::AFTER), before.replace(key.person));
        facts.set(key.fact(Kind::AVERAGE), *average);
        facts.set(key.fact(Kind::HANDICAP), *handicap);
        for (game, &score) in scores.iter().enumerate() {
            facts.set(key.fact(Kind::SCORE).at(game), score);
            facts.set(
                key.fact(Kind::MISSED_FRAMES).at(game),
                Some(missed_frames[game]).filter(|&frames| frames > 0),
            );
        }
    }
}
