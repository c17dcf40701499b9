//! Refereeing one game.

use std::time::{Duration, Instant};

use super::MatchOptions;
use super::adjudication::Scores;
use super::contestant::Contestant;
use super::options::Limit;
use crate::bot::{BotError, GoResult};
use crate::chess::{Color, Game, Outcome};
use crate::pgn::{Ply, Record};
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
    Forfeit {
        loser: Color,
        offence: Offence,
        detail: String,
    },
}

impl Ending {
    pub fn winner(&self) -> Option<Color> {
        match *self {
            Self::OnBoard(outcome) => outcome.winner(),
            Self::Adjudicated(winner) => winner,
            Self::Forfeit { loser, .. } => Some(!loser),
        }
    }

    /// The value of PGN's `Termination` tag.
    pub fn termination(&self) -> &'static str {
        match self {
            Self::OnBoard(_) => "normal",
            Self::Adjudicated(_) => "adjudication",
            Self::Forfeit { offence: Offence::Time, .. } => "time forfeit",
            Self::Forfeit { offence: Offence::IllegalMove, .. } => "rules infraction",
            Self::Forfeit { offence: Offence::Crash, .. } => "abandoned",
        }
    }

    pub fn reason(&self) -> String {
        match self {
            Self::OnBoard(outcome) => outcome.reason().replace('-', " "),
            Self::Adjudicated(_) => "adjudication".to_owned(),
            Self::Forfeit { loser, offence, detail } => {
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

    fn of(error: &BotError) -> Self {
        match error {
            BotError::Timeout(_) => Self::Time,
            BotError::NoMove | BotError::NotAMove(_) => Self::IllegalMove,
            _ => Self::Crash,
        }
    }
}

/// A finished game, whose record has no tags yet.
pub struct Played {
    pub record: Record,
    pub ending: Ending,
}

/// Plays one game. `sides` holds White, and then Black.
pub fn play(options: &MatchOptions, opening: &Game, mut sides: [&mut Contestant; 2]) -> Played {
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
    let ending = referee.play_to_end(&mut sides);
    let record =
        Record { start: opening.start().clone(), moves: referee.plies, ..Record::default() };
    Played { record, ending }
}

struct Referee<'a> {
    options: &'a MatchOptions,
    game: Game,
    plies: Vec<Ply>,
    clocks: [Duration; 2],
    moves_made: [u16; 2],
    scores: Scores,
}

impl Referee<'_> {
    fn play_to_end(&mut self, sides: &mut [&mut Contestant; 2]) -> Ending {
        for loser in Color::ALL {
            if let Err(cause) = sides[loser.index()].new_game() {
                return Ending::Forfeit {
                    loser,
                    offence: Offence::Crash,
                    detail: cause.to_string(),
                };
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
            if let Err((offence, detail)) = self.take_turn(mover, sides[mover.index()]) {
                return Ending::Forfeit { loser: mover, offence, detail };
            }
        }
    }

    fn take_turn(
        &mut self,
        mover: Color,
        contestant: &mut Contestant,
    ) -> Result<(), (Offence, String)> {
        let (limits, allowed) = self.limits(mover);
        let asked = Instant::now();
        let choice = contestant.choose(&self.game, &limits, allowed + GRACE);
        let used = asked.elapsed();
        let choice = choice.map_err(|error| (Offence::of(&error), error.to_string()))?;
        if contestant.has_clock() {
            if let Some(excess) = used.checked_sub(allowed) {
                return Err((Offence::Time, format!("its move came {excess:.1?} late")));
            }
            self.press_clock(mover, used);
        }
        let mv = self.game.position().parse_uci(&choice.text);
        let mv = mv.map_err(|error| (Offence::IllegalMove, error.to_string()))?;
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
