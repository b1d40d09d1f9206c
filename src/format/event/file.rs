//! An event as a table: a row for each bowler and stage.

use super::facts::{self, EventFacts, StoredFact};
use super::record::with_facts;
use crate::engine::event::{
    Event, EventError, EventId, EventPlan, Format, Id, MAX_BOWLERS, MAX_GAMES, MAX_STAGES,
    MAX_TEAM, Slot, Stage,
};
use crate::engine::season::{MAX_LANE, Score, SeasonError, tidy};
use crate::engine::series::check_name;
use crate::format::cells::{CsvFile, unguard};
use crate::format::fact::Kind;
use crate::format::import::words::{is_among, squeezed};
use crate::format::import::{Grid, Row, Unread, finder};
use crate::{Figure, name_key};
use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Column {
    Stage,
    Team,
    Bowler,
    Average,
    Lane,
    /// From 0.
    Game(usize),
    Settings,
}

impl Column {
    fn named(cell: &str) -> Option<Self> {
        let word = squeezed(cell);
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
        if is_among(stem, "game gm g score") {
            return word[stem.len()..].parse::<usize>().ok()?.checked_sub(1).map(Self::Game);
        }
        let names = [
            (Self::Stage, "stage round"),
            (Self::Team, "team teamname"),
            (Self::Bowler, "bowler bowlername player playername name"),
            (Self::Average, "average avg enteringaverage"),
            (Self::Lane, "lane"),
            (Self::Settings, "settings"),
        ];
        names.into_iter().find(|(_, names)| is_among(&word, names)).map(|(column, _)| column)
    }
}

/// What the rows cannot say, and the cell `settings` therefore does.
const IN_SETTINGS: [Kind; 8] = [
    Kind::SETTING,
    Kind::NO_TAP,
    Kind::WITHDRAWN,
    Kind::STAGE,
    Kind::FIELD,
    Kind::ENDED,
    Kind::DRAW,
    Kind::ROLL_OFF,
];

fn label(index: usize, stage: &Stage) -> String {
    if stage.name.is_empty() { format!("Stage {}", index + 1) } else { stage.name.clone() }
}

/// One stage of a file, with the scores of each bowler who has a row in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct FileStage {
    name: String,
    rows: Vec<(Id, Vec<(usize, Score)>)>,
}

/// What could be read of an event file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EventFile {
    /// Its bowlers, teams and lanes.
    entries: EventPlan,
    stages: Vec<FileStage>,
    game_columns: usize,
    settings: Option<Vec<StoredFact>>,
    /// The lines that were left out, and why.
    pub unread: Vec<Unread>,
    /// The headers that mean nothing here.
    pub ignored: Vec<String>,
}

impl EventFile {
    /// Reads every row that it can, and lists the others. The refusal is a sentence.
    pub fn read(grid: &Grid) -> Result<Self, String> {
        let known = |row: &Row| Vec::from_iter(row.cells().filter_map(Column::named));
        let fit = |row: &Row| usize::from(known(row).contains(&Column::Bowler)) * known(row).len();
        let top = finder::header(grid, fit).ok_or("An event file needs a column “bowler”.")?;
        if grid.rows.len() > 4 * MAX_BOWLERS * MAX_STAGES {
            return Err("This file has more rows than an event can have.".into());
        }
        let (header, mut file, mut columns) = (&grid.rows[top], Self::default(), BTreeMap::new());
        for (place, cell) in header.cells().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            match Column::named(cell) {
                Some(Column::Game(MAX_GAMES..)) => {
                    return Err(format!("A stage can have at most {MAX_GAMES} games."));
                }
                Some(column) if columns.insert(column, place).is_some() => {
                    return Err(format!("The file has the column “{cell}” twice."));
                }
                Some(Column::Game(game)) => file.game_columns = file.game_columns.max(game + 1),
                Some(_) => {}
                None => file.ignored.push(cell.into()),
            }
        }
        let rows = grid.rows[top + 1..].iter().filter(|row| row.filled().count() > 0);
        for row in rows.filter(|row| !finder::repeats(header, row)) {
            let cell = |column| columns.get(&column).map_or("", |&place| unguard(row.cell(place)));
            let checked = finder::check_row(grid, Some(header), row, columns.values().copied());
            let taken =
                checked.and_then(|()| file.take_row(cell).map_err(|cause| cause.to_string()));
            let causes = [file.take_settings(cell(Column::Settings)), taken];
            let causes = causes.into_iter().filter_map(Result::err);
            file.unread.extend(causes.map(|cause| Unread { line: row.line, cause }));
        }
        Ok(file)
    }

    fn take_settings(&mut self, cell: &str) -> Result<(), String> {
        if !cell.is_empty() {
            let is_sound =
                |facts: &Vec<StoredFact>| with_facts(EventFacts::new(), facts.clone()).is_some();
            let facts = serde_json::from_str(cell).ok().filter(is_sound);
            self.settings = Some(facts.ok_or("The settings are altered, and cannot be read.")?);
        }
        Ok(())
    }

    fn take_row<'a>(&mut self, cell: impl Fn(Column) -> &'a str) -> Result<(), Box<dyn Error>> {
        let [stage, team, name] =
            [Column::Stage, Column::Team, Column::Bowler].map(|column| tidy(cell(column)));
        [&stage, &team, &name].into_iter().try_for_each(|name| check_name(name))?;
        if name.is_empty() {
            return Err(SeasonError::Unnamed("bowler").into());
        }
        let average = Figure::Average.read(cell(Column::Average))?;
        let lane = match cell(Column::Lane) {
            "" => None,
            text => Some(
                text.parse()
                    .ok()
                    .filter(|lane| (1..=MAX_LANE).contains(lane))
                    .ok_or(SeasonError::NoSuchLane)?,
            ),
        };
        let mut scores = Vec::new();
        for game in 0..self.game_columns {
            scores.extend(Score::read(cell(Column::Game(game)))?.map(|score| (game, score)));
        }
        let index = self.stages.iter().position(|known| name_key(&known.name) == name_key(&stage));
        if index.is_none() && self.stages.len() == MAX_STAGES {
            return Err(EventError::StageCount.into());
        }
        let id = self.enter(&name, &team, average, lane)?;
        let index = index.unwrap_or_else(|| {
            self.stages.push(FileStage { name: stage, rows: Vec::new() });
            self.stages.len() - 1
        });
        let rows = &mut self.stages[index].rows;
        if rows.iter().any(|(known, _)| *known == id) {
            return Err(format!("{name} has a row in this stage already.").into());
        }
        rows.push((id, scores));
        Ok(())
    }

    /// A bowler's first row gives their team, average and lane.
    fn enter(
        &mut self,
        name: &str,
        team: &str,
        average: Option<u32>,
        lane: Option<u32>,
    ) -> Result<Id, EventError> {
        let (plan, key) = (&mut self.entries, name_key(name));
        if let Some(known) = plan.bowlers.iter().find(|known| name_key(&known.name) == key) {
            return Ok(known.id);
        }
        let team_id = plan.enter_team(team);
        let mates = plan.bowlers.iter().filter(|mate| mate.team.is_some() && mate.team == team_id);
        if mates.count() == MAX_TEAM {
            return Err(EventError::TeamTooLarge(team.into()));
        }
        let id = plan.enter(name, team, average)?;
        plan.lanes.extend(lane.map(|lane| (team_id.unwrap_or(id), lane)));
        Ok(id)
    }

    /// How many bowlers it has.
    pub(crate) fn bowler_count(&self) -> usize {
        self.entries.bowlers.len()
    }

    /// How many scores it has.
    pub fn game_count(&self) -> usize {
        self.stages.iter().flat_map(|stage| &stage.rows).map(|(_, scores)| scores.len()).sum()
    }

    /// Whether Tenpin exported it, so that it has its own settings and stages.
    pub(crate) fn has_settings(&self) -> bool {
        self.settings.is_some()
    }

    fn field(&self, stage: &FileStage) -> Vec<Id> {
        let mut field = Vec::new();
        for bowler in stage.rows.iter().filter_map(|(id, _)| self.entries.bowler(*id)) {
            let entry = bowler.team.unwrap_or(bowler.id);
            field.extend((!field.contains(&entry)).then_some(entry));
        }
        field
    }

    /// Its stages, and after them the later ones that were set up and that it does not name.
    fn stages_with(&self, set_up: &[Stage]) -> Vec<Stage> {
        let mut later: Vec<_> = set_up.iter().enumerate().skip(1).collect();
        let mut stages = Vec::new();
        for stage in &self.stages {
            let is_named = |&(index, set_up): &(usize, &Stage)| {
                [label(index, set_up), set_up.format.name().into()]
                    .iter()
                    .any(|name| name_key(name) == name_key(&stage.name))
            };
            let bowled =
                stage.rows.iter().flat_map(|(_, scores)| scores).map(|(game, _)| game + 1).max();
            let games =
                bowled.filter(|_| self.stages.len() > 1).unwrap_or(self.game_columns) as u32;
            let format = match (later.iter().position(is_named), set_up.first()) {
                (Some(place), _) => later.remove(place).1.format.clone(),
                (None, Some(first)) if games == 0 => first.format.clone(),
                (None, _) => Format::TotalPins { games, carries: true },
            };
            let cut = if stages.is_empty() { 0 } else { self.field(stage).len() as u32 };
            stages.push(Stage { name: stage.name.clone(), cut, format });
        }
        stages.into_iter().chain(later.into_iter().map(|(_, stage)| stage.clone())).collect()
    }

    /// The event, under the settings and stages that were set up unless it has its own. A name that
    /// was set up stands.
    pub fn event(&self, id: EventId, set_up: &EventPlan) -> Result<Event, EventError> {
        let mut plan = EventPlan { settings: set_up.settings.clone(), ..self.entries.clone() };
        match self.settings.clone() {
            Some(settings) => {
                plan =
                    with_facts(facts::write(&plan, None), settings).ok_or(EventError::NotInEvent)?
            }
            None => {
                plan.stages = self.stages_with(&set_up.stages);
                plan.fields =
                    self.stages.iter().map(|stage| self.field(stage)).enumerate().collect();
                seat(&mut plan);
            }
        }
        if !set_up.settings.name.trim().is_empty() {
            plan.settings.name.clone_from(&set_up.settings.name);
        }
        for (place, FileStage { name, rows }) in self.stages.iter().enumerate() {
            let is_named = |(index, stage)| name_key(&label(index, stage)) == name_key(name);
            let stage = plan.stages.iter().enumerate().position(is_named).unwrap_or(place);
            for &(bowler, ref scores) in rows {
                plan.scores.extend(
                    scores.iter().map(|&(game, score)| (Slot { stage, bowler, game }, score)),
                );
            }
        }
        let mut event = Event::new(id, plan)?;
        if self.settings.is_none() {
            note_who_went_on(&mut event)?;
            event.set_stages(event.plan().stages.clone())?;
        }
        Ok(event)
    }
}

/// The file's lanes stand, and whoever has none gets one.
fn seat(plan: &mut EventPlan) {
    match plan.lanes.values().min().zip(plan.lanes.values().max()) {
        Some((&first, &last)) => {
            (plan.settings.first_lane, plan.settings.lanes) = (first, last - first + 1);
            plan.seat_newcomers();
        }
        None => plan.spread(plan.entries().iter().map(|entry| entry.id).collect(), None),
    }
}

/// Whoever has a row in a stage made its cut, and so won any tie for it. The rows of a knock-out are
/// in no order, so its seeds are those that are due.
fn note_who_went_on(event: &mut Event) -> Result<(), EventError> {
    for stage in 1..event.tally().stages.len() {
        let field = event.plan().fields[&stage].clone();
        for _ in &field {
            let ties = event.tally().stages.swap_remove(stage - 1).ties;
            let cut = ties.iter().find(|tie| tie.entries.iter().any(|id| !field.contains(id)));
            let won =
                cut.and_then(|tie| Some((tie, *tie.entries.iter().find(|id| field.contains(id))?)));
            let Some((tie, winner)) = won else { break };
            event.roll_off(tie, winner)?;
        }
        let due = event.tally().stages.swap_remove(stage - 1).qualifiers.unwrap_or_default();
        if due.len() == field.len() && due.iter().all(|id| field.contains(id)) {
            event.start_stage(stage)?;
        }
    }
    Ok(())
}

/// The settings cell. It names bowlers and teams by the ids that a reader makes of their names.
fn settings_cell(plan: &EventPlan) -> String {
    let (mut fresh, mut ids) = (EventPlan::default(), BTreeMap::new());
    for bowler in &plan.bowlers {
        let team = bowler.team.map_or("", |team| &plan.teams[&team]);
        ids.extend(bowler.team.zip(fresh.enter_team(team)));
        ids.extend(fresh.enter(&bowler.name, team, None).map(|id| (bowler.id, id)));
    }
    let new = |id: u32| ids.get(&Id(id)).map_or(id, |id| id.0);
    let facts =
        facts::write(plan, None).into_iter().filter(|(key, _)| IN_SETTINGS.contains(&key.kind));
    let facts = facts.map(|(key, (text, ids))| {
        StoredFact::of(
            key.of_person(new(key.person)),
            Some((text, ids.into_iter().map(new).collect())),
        )
    });
    serde_json::to_string(&BTreeSet::from_iter(facts))
        .expect("strings and whole numbers always serialize")
}

/// An event with its sheets' scores as a CSV file, which [`EventFile`] reads as the same event.
pub fn write_event_csv(event: &Event) -> String {
    let plan = event.with_totals().plan;
    let games = plan.scores.keys().map(|slot| slot.game + 1).max().unwrap_or(1);
    let header = ["stage", "team", "bowler", "average", "lane"].map(String::from).into_iter();
    let header = header.chain((1..=games).map(|game| format!("game {game}")));
    let mut file = CsvFile::with_header(header.chain(["settings".into()]));
    let mut settings = settings_cell(&plan);
    let number = |number: Option<u32>| number.map(|number| number.to_string()).unwrap_or_default();
    for (index, stage) in plan.stages.iter().enumerate() {
        for bowler in &plan.bowlers {
            let entry = bowler.team.unwrap_or(bowler.id);
            let score = |game| plan.scores.get(&Slot { stage: index, bowler: bowler.id, game });
            let is_in =
                index == 0 || plan.fields.get(&index).is_some_and(|field| field.contains(&entry));
            if is_in || (0..games).any(|game| score(game).is_some()) {
                let team = plan.teams.get(&entry).cloned().unwrap_or_default();
                let lane = number(plan.lanes.get(&entry).copied());
                let start =
                    [label(index, stage), team, bowler.name.clone(), number(bowler.average), lane];
                let scores =
                    (0..games).map(|game| score(game).map(Score::to_string).unwrap_or_default());
                file.push(start.into_iter().chain(scores).chain([std::mem::take(&mut settings)]));
            }
        }
    }
    file.finish()
}
