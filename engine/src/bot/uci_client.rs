//! The GUI's side of UCI, as far as playing games needs it.

use std::time::{Duration, Instant};

use super::process::Process;
use super::{BotError, Program, Supervision};
use crate::chess::{Game, Position, Variant};
use crate::search::UciScore;

/// Engines load networks and clear tables, perhaps on a busy machine.
const READY_TIMEOUT: Duration = Duration::from_secs(20);

pub struct UciClient {
    process: Process,
    pub name: Option<String>,
    option_names: Vec<String>,
}

/// An engine's answer to `go`.
#[derive(Default)]
pub struct GoResult {
    pub text: String,
    pub score: Option<UciScore>,
    pub depth: Option<i32>,
}

impl UciClient {
    pub fn start(program: &Program, supervision: Supervision) -> Result<Self, BotError> {
        let mut process = Process::spawn(program.command(), supervision)?;
        let (mut name, mut option_names) = (None, Vec::new());
        ask(&mut process, "uci", "uciok", READY_TIMEOUT, |line| {
            if let Some(given) = line.strip_prefix("id name ") {
                name = Some(given.trim().to_owned());
            }
            let option =
                line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type "));
            option_names.extend(option.map(|(name, _)| name.trim().to_owned()));
        })?;
        Ok(Self { process, name, option_names })
    }

    /// The engine's own spelling of an option's name.
    pub fn find_option(&self, name: &str) -> Option<String> {
        self.option_names.iter().find(|known| known.eq_ignore_ascii_case(name)).cloned()
    }

    pub fn set_option(&mut self, name: &str, value: &str) -> Result<(), BotError> {
        self.process.send(&format!("setoption name {name} value {value}"))
    }

    /// Waits for the engine, and returns the first error that it reported meanwhile.
    pub fn synchronize(&mut self) -> Result<Option<String>, BotError> {
        let mut error = None;
        ask(&mut self.process, "isready", "readyok", READY_TIMEOUT, |line| {
            error = error
                .take()
                .or_else(|| line.strip_prefix("info string error: ").map(str::to_owned));
        })?;
        Ok(error)
    }

    pub fn new_game(&mut self) -> Result<(), BotError> {
        self.process.send("ucinewgame")?;
        self.synchronize().map(drop)
    }

    pub fn set_position(&mut self, game: &Game, variant: Variant) -> Result<(), BotError> {
        let mut words = vec![match game.start() {
            start if *start == Position::default() => "position startpos".to_owned(),
            start => format!("position fen {start}"),
        }];
        words.extend(game.moves().first().map(|_| "moves".to_owned()));
        words.extend(game.moves().iter().map(|mv| mv.to_uci(variant)));
        self.process.send(&words.join(" "))
    }

    pub fn go(&mut self, limits: &str, timeout: Duration) -> Result<GoResult, BotError> {
        let mut choice = GoResult::default();
        let answer =
            ask(&mut self.process, &format!("go {limits}"), "bestmove", timeout, |line| {
                choice.note(line);
            })?;
        answer.split_whitespace().nth(1).unwrap_or("").clone_into(&mut choice.text);
        Ok(choice)
    }
}

/// Returns the first line that starts with `answer`, and shows the lines before it to `listen`.
fn ask(
    process: &mut Process,
    question: &str,
    answer: &str,
    timeout: Duration,
    mut listen: impl FnMut(&str),
) -> Result<String, BotError> {
    let asked = Instant::now();
    process.send(question)?;
    loop {
        let line = process.receive(asked, timeout)?;
        if line.split_whitespace().next() == Some(answer) {
            return Ok(line);
        }
        listen(&line);
    }
}

impl GoResult {
    fn note(&mut self, line: &str) {
        let words: Vec<&str> =
            line.split_whitespace().take_while(|&word| word != "string").collect();
        let number =
            |name: &str| words.windows(2).find(|pair| pair[0] == name)?[1].parse::<i32>().ok();
        let score = number("cp").map(UciScore::Centipawns).or(number("mate").map(UciScore::Mate));
        if score.is_some() && number("multipv").is_none_or(|line| line == 1) {
            (self.score, self.depth) = (score, number("depth"));
        }
    }
}
