//! A series driven and read as a scorer would: by names and marks.

use tenpin::{
    Board, BowlingError, Command, Entrant, League, LineScore, PlayerId, Scoring, Series, SeriesId,
};

pub struct Lane(pub Series);

pub fn entrant(name: &str, team: &str, average: Option<u32>) -> Entrant {
    let mut entrant = Entrant::named(name);
    (entrant.team, entrant.average) = (team.into(), average);
    entrant
}

impl Lane {
    pub fn of(names: &[&str]) -> Self {
        Self(Series::of(names).unwrap())
    }

    pub fn new(scoring: Scoring, league: League, entrants: &[Entrant]) -> Self {
        Self(Series::new(SeriesId(1), None, scoring, league, entrants).unwrap())
    }

    /// A refused command must leave the series as it was.
    pub fn attempt(&mut self, command: Command) -> Result<(), BowlingError> {
        let before = self.0.clone();
        self.0.apply(self.0.last_game(), command).inspect_err(|_| assert_eq!(self.0, before))
    }

    pub fn run(&mut self, command: Command) -> &mut Self {
        self.attempt(command).unwrap();
        self
    }

    pub fn refusal(&mut self, command: Command) -> String {
        self.attempt(command).unwrap_err().to_string()
    }

    /// Enters marks for whoever is up.
    pub fn bowl(&mut self, marks: &str) -> &mut Self {
        for mark in marks.chars().filter(|&mark| mark != ' ') {
            let ball = self.board().turn.expect("the game is over").rack.read_mark(mark).unwrap();
            self.run(Command::Bowl(ball));
        }
        self
    }

    /// Enters frames for one line, out of turn.
    pub fn bowl_for(&mut self, line: usize, frames: &str) -> &mut Self {
        for frame in frames.split(' ') {
            self.run(Command::Pick(line)).bowl(frame);
        }
        self
    }

    pub fn correct(&mut self, line: usize, index: usize, marks: &str) -> &mut Self {
        let mut correction = self.0.correction(self.0.last_game(), line, index).unwrap();
        for mark in marks.chars() {
            correction.bowl(correction.draft().rack().unwrap().read_mark(mark).unwrap()).unwrap();
        }
        self.run(Command::Correct(correction))
    }

    pub fn total(&mut self, line: usize, total: u32) -> &mut Self {
        self.run(Command::SetTotal { line, total: Some(total) })
    }

    /// The command that edits a player's options.
    pub fn change(&self, name: &str, edit: impl FnOnce(&mut Entrant)) -> Command {
        let entrants = self.0.entrants(self.0.last_game());
        let (id, mut entrant) = entrants.into_iter().find(|(_, e)| e.name == name).unwrap();
        edit(&mut entrant);
        Command::ChangePlayer(id, entrant)
    }

    pub fn id(&self, name: &str) -> PlayerId {
        self.0.heading().player_named(name).unwrap().id
    }

    pub fn board(&self) -> Board {
        self.0.board(self.0.last_game()).unwrap()
    }

    pub fn boards(&self) -> Vec<Board> {
        (0..).map_while(|game| self.0.board(game)).collect()
    }

    pub fn each<T>(&self, read: impl Fn(&LineScore) -> T) -> Vec<T> {
        self.board().lines.iter().map(read).collect()
    }

    pub fn cards(&self) -> Vec<String> {
        self.each(|scored| format!("{}: {}", scored.name, scored.line.game).trim().to_string())
    }

    /// `now>next`, with nothing for nobody.
    pub fn turn(&self) -> String {
        let name = |id: Option<PlayerId>| id.map_or("", |id| self.0.heading().name(id));
        let turn = self.board().turn;
        format!("{}>{}", name(turn.map(|turn| turn.bowler)), name(turn.and_then(|turn| turn.next)))
    }

    pub fn winners(&self) -> Vec<String> {
        self.board().winners().iter().map(|side| side.name.clone()).collect()
    }
}
