use super::change::Change;
use super::{Correction, Entrant, League, PlayerId, Presence, Series, tidy};
use crate::engine::date::Date;
use crate::engine::error::BowlingError;
use crate::engine::game::Ball;

/// One change that the scorer asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Adds a ball for whoever is up.
    Bowl(Ball),
    /// The same, but their line stays up when its frame ends, for someone who scores only that line.
    BowlAndStay(Ball),
    /// Puts the split mark on the first ball at the rack just bowled at, or takes it off.
    ToggleSplit,
    /// Replaces one frame with the draft of a correction.
    Correct(Correction),
    /// Puts the line at this index up, until its frame ends.
    Pick(usize),
    /// Serves the next team, where teams bowl side by side.
    SwitchTeam,
    /// Gives a line with no balls a final score, or takes it away.
    SetTotal {
        /// The line's index.
        line: usize,
        /// The score.
        total: Option<u32>,
    },
    /// Adds a player at the end of the lineup. New figures for a known name hold for the series.
    AddPlayer {
        /// The player.
        entrant: Entrant,
        /// Whether they skip to the frame being bowled, or catch up.
        skip: bool,
    },
    /// Renames a player or changes their options. Name, average and handicap hold for the whole
    /// series. Marked absent in mid-game, a bowler cannot go on.
    ChangePlayer(PlayerId, Entrant),
    /// Moves a player to this place in the lineup.
    MovePlayer(PlayerId, usize),
    /// Passes a player over until they are brought back.
    SitOut(PlayerId),
    /// Gives a player their turns again.
    BringBack {
        /// The player.
        player: PlayerId,
        /// Whether they skip to the frame being bowled, or catch up.
        skip: bool,
    },
    /// Takes a player and their line out of this game.
    RemovePlayer(PlayerId),
    /// Changes the league settings of the whole series.
    SetLeague(League),
    /// Changes the date of the series.
    SetDate(Option<Date>),
    /// Changes the place or note of the series.
    SetPlace(String),
    /// Leaves the game unfinished.
    EndGame,
    /// Goes on with a game that was ended early.
    ResumeGame,
    /// Follows the latest game, once it is over, with another for the same lineup and those who
    /// [wait](super::Heading::waiting).
    NextGame,
    /// Lets a player wait for a place at the end of the next game's lineup.
    AddToNextGame(Entrant),
    /// Says whether the place that a player has in the latest game is bowled in the next.
    SetNextPresence(PlayerId, Presence),
    /// Cancels the change that waits for a player.
    StopWaiting(PlayerId),
    /// Puts another bowler in a player's place. Before the player's first ball the place is simply
    /// theirs. Later the line goes on under the player's name and handicap, and the place is theirs
    /// from the next game. A finished game keeps its bowlers.
    Substitute {
        /// Whose place it is.
        player: PlayerId,
        /// The name, average and handicap; the team and no-tap are the place's. Someone whom the
        /// series knows keeps their figures, unless new ones are given, which hold for all of it.
        substitute: Entrant,
    },
    /// Turns [`Series::rename_just_made`] into a substitution.
    SubstituteInstead,
    /// Gives a team another name in every game.
    RenameTeam {
        /// Its name now.
        from: String,
        /// The new name.
        to: String,
    },
}

impl Series {
    /// Carries out a command in the game at an index, as one step to undo.
    pub fn apply(&mut self, game: usize, command: Command) -> Result<(), BowlingError> {
        let mut change = Change::of(self, game)?;
        let Change { heading, sheet, .. } = &mut change;
        let side_by_side = heading.league.side_by_side;
        // In words that follow "Took back".
        let what = match command {
            Command::Bowl(ball) => change.bowl(ball)?,
            Command::BowlAndStay(ball) => change.bowl_and_stay(ball)?,
            Command::ToggleSplit => change.toggle_split(self.ball_just_entered(game))?,
            Command::Correct(correction) => change.correct(&correction)?,
            Command::Pick(line) => change.pick(line)?,
            Command::SwitchTeam => change.switch_team()?,
            Command::SetTotal { line, total } => change.set_total(line, total)?,
            Command::AddPlayer { entrant, skip } => {
                let player = sheet.enter(heading, &entrant)?;
                if skip {
                    sheet.skip_missed_frames(player, side_by_side);
                }
                format!("adding {}", heading.name(player))
            }
            Command::MovePlayer(player, to) => {
                sheet.keeping_no_taps(|sheet| sheet.move_player(player, to))?;
                format!("moving {}", heading.name(player))
            }
            Command::SitOut(player) => {
                sheet.set_presence(player, Presence::SittingOut)?;
                format!("sitting {} out", heading.name(player))
            }
            Command::BringBack { player, skip } => {
                sheet.set_presence(player, Presence::Bowling)?;
                if skip {
                    sheet.skip_missed_frames(player, side_by_side);
                }
                format!("bringing {} back", heading.name(player))
            }
            Command::RemovePlayer(player) => {
                let what = format!("removing {}", heading.name(player));
                sheet.keeping_no_taps(|sheet| sheet.remove(player))?;
                let others = self.games[..game].iter().chain(&self.games[game + 1..]);
                heading.forget_unmentioned(others.chain([&*sheet]));
                what
            }
            Command::SetLeague(league) => {
                heading.league = league;
                "the change of league settings".into()
            }
            Command::SetDate(date) => {
                heading.date = date;
                "the change of date".into()
            }
            Command::SetPlace(place) => {
                heading.place = tidy(&place);
                "the change of place".into()
            }
            Command::EndGame => {
                sheet.ended = true;
                "ending the game".into()
            }
            Command::ResumeGame => {
                sheet.ended = false;
                "resuming the game".into()
            }
            Command::AddToNextGame(entrant) => self.add_to_next_game(heading, &entrant)?,
            Command::SetNextPresence(player, presence) => {
                self.set_next_presence(heading, player, presence)?
            }
            Command::StopWaiting(player) => self.stop_waiting(heading, player),
            // These may reach beyond the one game.
            Command::NextGame => return self.next_game(game, change),
            Command::ChangePlayer(id, entrant) => return self.change_player(game, id, &entrant),
            Command::Substitute { player, substitute } => {
                return self.substitute(game, player, &substitute);
            }
            Command::SubstituteInstead => return self.substitute_instead(game),
            Command::RenameTeam { from, to } => {
                let mut draft = self.draft();
                draft.rename_team(&from, &to)?;
                return self.adopt(draft, game, format!("renaming {from}"));
            }
        };
        self.commit(game, what, change)
    }

    /// Whether [`Command::ToggleSplit`] is possible, and if so whether the mark is on.
    pub fn split_mark(&self, game: usize) -> Option<bool> {
        let (line, frame) = self.ball_just_entered(game)?;
        self.games.get(game)?.lines.get(line)?.game.frames().get(frame)?.rack_split_mark()
    }

    /// The line and frame of the last step's ball; failing that, the frame of whoever is up.
    fn ball_just_entered(&self, game: usize) -> Option<(usize, usize)> {
        let last = self.undo.last().filter(|step| step.game == game).and_then(|step| step.ball);
        last.or_else(|| self.turn(game).map(|turn| (turn.line, turn.frame)))
    }

    fn change_player(
        &mut self,
        game: usize,
        id: PlayerId,
        entrant: &Entrant,
    ) -> Result<(), BowlingError> {
        let team = &self.games[game].seat(id).ok_or(BowlingError::NoSuchPlayer)?.team;
        let mut draft = self.draft();
        draft.games[game].keeping_no_taps(|sheet| sheet.change(&mut draft.heading, id, entrant))?;
        draft.follow_last_member(game, id, team)?;
        self.adopt(draft, game, format!("the change to {}", self.heading.name(id)))
    }
}
