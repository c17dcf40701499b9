//! Refereeing one game.

use std::time::{Duration, Instant};

use super::adjudication::Scores;
use super::contestant::Contestant;
use super::options::{Limit, SeriesOptions};
use crate::bot::{BotError, GoResult};
use crate::chess::{Color, Game, Outcome};
use crate::pgn::{Ply, Record, Tags};
use crate::search::UciScore;

/// An engine that is a little late is waited for, so that it need not be started again.
const GRACE: Duration = Duration::from_secs(1);
/// With a limit of nodes or depth, an engine that is silent for this long has hung.
const UNTIMED_TIMEOUT: Duration = Duration::from_mins(10);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Offence {
    Time,
    IllegalMove,
    Crash,
}

pub enum Ending {
    OnBoard(Outcome),
    /// The game was adjudicated, with this winner or as a draw.
    Adjudicated(Option<Color>),
    Forfeit(Forfeit),
}

pub struct Forfeit {
    pub loser: Color,
    pub offence: Offence,
    pub detail: String,
    /// What the program's author should look at.
    pub advice: Option<&'static str>,
}

impl Ending {
    pub fn winner(&self) -> Option<Color> {
        match *self {
            Self::OnBoard(outcome) => outcome.winner(),
            Self::Adjudicated(winner) => winner,
            Self::Forfeit(Forfeit { loser, .. }) => Some(!loser),
        }
    }

    /// The value of PGN's `Termination` tag.
    fn termination(&self) -> &'static str {
        match self {
            Self::OnBoard(_) => "normal",
            Self::Adjudicated(_) => "adjudication",
            Self::Forfeit(forfeit) => match forfeit.offence {
                Offence::Time => "time forfeit",
                Offence::IllegalMove => "rules infraction",
                Offence::Crash => "abandoned",
            },
        }
    }

    /// Writes the ending into a game's tags and its last comment.
    pub fn conclude(&self, record: &mut Record) {
        record.tags.set("Result", Outcome::result_of(self.winner()));
        record.tags.set("Termination", self.termination());
        let last_comment =
            record.moves.last_mut().map_or(&mut record.comment, |ply| &mut ply.comment);
        let earlier = last_comment.take().map(|comment| comment + ", ").unwrap_or_default();
        *last_comment = Some(earlier + &self.reason());
    }

    pub fn reason(&self) -> String {
        match self {
            Self::OnBoard(outcome) => outcome.reason().replace('-', " "),
            Self::Adjudicated(_) => "adjudication".to_owned(),
            Self::Forfeit(Forfeit { loser, offence, detail, .. }) => {
                format!("{loser} loses {}: {detail}", offence.how())
            }
        }
    }
}

impl Offence {
    pub fn how(self) -> &'static str {
        match self {
            Self::Time => "on time",
            Self::IllegalMove => "by an illegal move",
            Self::Crash => "by a crash",
        }
    }

    pub fn of(error: &BotError) -> Self {
        match error {
            BotError::Timeout(_) => Self::Time,
            BotError::NoMove | BotError::NotAMove(_) => Self::IllegalMove,
            _ => Self::Crash,
        }
    }
}

/// A finished game.
pub struct Played {
    pub record: Record,
    pub ending: Ending,
}

/// Plays one game. `sides` and their `seeds` hold White, and then Black.
pub fn play(
    options: &SeriesOptions,
    opening: &Game,
    tags: Tags,
    mut sides: [&mut Contestant; 2],
    seeds: [u64; 2],
) -> Played {
    let base =
        if let Limit::Clock(control) = options.limit() { control.base } else { Duration::ZERO };
    let book_ply =
        |&mv| Ply { played: Some(mv), comment: Some("book".to_owned()), ..Ply::default() };
    let mut referee = Referee {
        options,
        game: opening.clone(),
        plies: opening.moves().iter().map(book_ply).collect(),
        clocks: [base; 2],
        moves_made: [0; 2],
        scores: Scores::default(),
    };
    let ending = referee.play_to_end(&mut sides, seeds);
    let mut record =
        Record { tags, start: opening.start().clone(), comment: None, moves: referee.plies };
    ending.conclude(&mut record);
    Played { record, ending }
}

struct Referee<'a> {
    options: &'a SeriesOptions,
    game: Game,
    plies: Vec<Ply>,
    clocks: [Duration; 2],
    moves_made: [u16; 2],
    scores: Scores,
}

impl Referee<'_> {
    fn play_to_end(&mut self, sides: &mut [&mut Contestant; 2], seeds: [u64; 2]) -> Ending {
        for loser in Color::ALL {
            if let Err(cause) = sides[loser.index()].new_game(seeds[loser.index()]) {
                let detail = cause.to_string();
                let forfeit = Forfeit { loser, offence: Offence::Crash, detail, advice: None };
                return Ending::Forfeit(forfeit);
            }
        }
        loop {
            let (mover, move_number) =
                (self.game.position().turn(), self.game.position().fullmove_number());
            let on_board = self.game.outcome().map(Ending::OnBoard);
            if let Some(ending) =
                on_board.or_else(|| self.scores.adjudicate(self.options, move_number))
            {
                return ending;
            }
            if let Err(forfeit) = self.take_turn(mover, sides[mover.index()]) {
                return Ending::Forfeit(forfeit);
            }
        }
    }

    fn take_turn(&mut self, mover: Color, contestant: &mut Contestant) -> Result<(), Forfeit> {
        let (limits, allowed) = self.limits(mover);
        let asked = Instant::now();
        let (mv, choice) = contestant.choose(&self.game, &limits, allowed + GRACE)?;
        let used = asked.elapsed();
        if contestant.has_clock() {
            if let Some(excess) = used.checked_sub(allowed) {
                let detail = format!("its move came {excess:.1?} late");
                return Err(Forfeit { loser: mover, offence: Offence::Time, detail, advice: None });
            }
            self.press_clock(mover, used);
        }
        self.game.play(mv);
        self.scores.push(mover, choice.score);
        self.plies.push(Ply {
            played: Some(mv),
            comment: Some(describe(&choice, used)),
            ..Ply::default()
        });
        Ok(())
    }

    /// What follows `go`, and the time after which the move is too late.
    fn limits(&self, mover: Color) -> (String, Duration) {
        let margin = Duration::from_millis(self.options.margin.into());
        match self.options.limit() {
            Limit::Clock(control) => {
                let [white, black] = self.clocks.map(|clock| clock.as_millis().max(1));
                let increment = control.increment.as_millis();
                let to_go =
                    control.moves.map(|moves| moves - self.moves_made[mover.index()] % moves);
                let to_go = to_go.map(|moves| format!(" movestogo {moves}")).unwrap_or_default();
                let limits =
                    format!("wtime {white} btime {black} winc {increment} binc {increment}{to_go}");
                (limits, self.clocks[mover.index()] + margin)
            }
            Limit::MoveTime(time) => {
                (format!("movetime {}", time.as_millis()), time + GRACE + margin)
            }
            Limit::Nodes(nodes) => (format!("nodes {nodes}"), UNTIMED_TIMEOUT),
            Limit::Depth(depth) => (format!("depth {depth}"), UNTIMED_TIMEOUT),
        }
    }

    fn press_clock(&mut self, mover: Color, used: Duration) {
        let Limit::Clock(control) = self.options.limit() else { return };
        let (clock, moves_made) =
            (&mut self.clocks[mover.index()], &mut self.moves_made[mover.index()]);
        *moves_made += 1;
        *clock = clock.saturating_sub(used) + control.increment;
        if control.moves.is_some_and(|moves| moves_made.is_multiple_of(moves)) {
            *clock += control.base;
        }
    }
}

/// A move's comment, such as `+0.31/14 0.062s`, with the score from the mover's side.
fn describe(choice: &GoResult, used: Duration) -> String {
    let score = choice.score.map(|score| match score {
        UciScore::Centipawns(centipawns) => format!("{:+.2}", f64::from(centipawns) / 100.0),
        UciScore::Mate(moves) => {
            format!("{}M{}", if moves > 0 { '+' } else { '-' }, moves.unsigned_abs())
        }
    });
    let judgement = score.map(|score| format!("{score}/{} ", choice.depth.unwrap_or(0)));
    format!("{}{:.3}s", judgement.unwrap_or_default(), used.as_secs_f64())
}
