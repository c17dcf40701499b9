//! Every command: its name, its help, when it acts, and its handler.

use super::commands::{bot, console, go, position, predict, uci};
use super::words::{after_words, split_word};
use super::{CommandError, UciEngine};

pub type Handler = fn(&mut UciEngine, &str) -> Result<(), CommandError>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Uci,
    /// The bot protocol, whose commands count only as a line's first word.
    Bot,
    Both,
}

/// What a command does while a search is running.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    AtOnce,
    InTurn,
    /// The command waits its turn, and ends any search before it that would not end by itself.
    Search,
}

pub struct Command {
    pub name: &'static str,
    pub arguments: &'static str,
    pub help: &'static str,
    pub protocol: Protocol,
    pub timing: Timing,
    pub run: Handler,
    /// What must happen even though the command is refused.
    pub on_refusal: fn(&mut UciEngine, &CommandError),
    /// Whether the command ends by itself, given these arguments.
    is_limited: fn(&str) -> bool,
}

impl Command {
    pub const fn new(
        name: &'static str,
        arguments: &'static str,
        help: &'static str,
        run: Handler,
    ) -> Self {
        let (protocol, timing) = (Protocol::Uci, Timing::InTurn);
        Self {
            name,
            arguments,
            help,
            protocol,
            timing,
            run,
            on_refusal: |_, _| {},
            is_limited: |_| true,
        }
    }

    pub const fn of(self, protocol: Protocol) -> Self {
        Self { protocol, ..self }
    }

    pub const fn timed(self, timing: Timing) -> Self {
        Self { timing, ..self }
    }

    pub const fn or_else(self, on_refusal: fn(&mut UciEngine, &CommandError)) -> Self {
        Self { on_refusal, ..self }
    }

    const fn limited_if(self, is_limited: fn(&str) -> bool) -> Self {
        Self { is_limited, ..self }
    }

    pub fn is_limited_search(&self, arguments: &str) -> bool {
        self.timing == Timing::Search && (self.is_limited)(arguments)
    }
}

/// The commands of every platform, and the given ones of this platform.
pub struct UciCommandRegistry(pub &'static [Command]);

impl UciCommandRegistry {
    const COMMANDS: &[Command] = &[
        Command::new("uci", "", "name the engine and list its options", uci::identify),
        Command::new("isready", "", "answer readyok", uci::is_ready).timed(Timing::AtOnce),
        Command::new("setoption", "name NAME [value VALUE]", "set an option", uci::set_option),
        Command::new("ucinewgame", "", "forget all earlier searches", uci::new_game),
        Command::new("position", "startpos|fen FEN [moves ...]", "set the position", position::set)
            .or_else(position::forget),
        Command::new("go", "[LIMITS] | perft DEPTH", "search, or count the moves", go::go)
            .timed(Timing::Search)
            .limited_if(go::is_limited)
            .or_else(|engine, _| engine.output.reply("bestmove 0000")),
        Command::new("stop", "", "end the search", uci::stop).timed(Timing::AtOnce),
        Command::new("ponderhit", "", "the expected move was played", uci::ponder_hit)
            .timed(Timing::AtOnce),
        Command::new("debug", "on|off", "name the position of each search", uci::debug),
        Command::new("register", "...", "nothing: Crosier is free", |_, _| Ok(())),
        Command::new("bench", "[LIMITS] | suite", "time this position, or a fixed set", go::bench)
            .timed(Timing::Search),
        Command::new("predict", "ELO", "give the chances of a person's moves", predict::predict)
            .timed(Timing::Search)
            .or_else(|engine, _| engine.output.reply("prediction")),
        Command::new("d", "", "draw the board", console::draw),
        Command::new("eval", "", "give the static score", console::eval),
        #[cfg(feature = "tune")]
        Command::new("spsa", "", "list the tunables", super::tuning::list),
        #[cfg(feature = "shape")]
        Command::new("shape", "", "describe the trees searched", super::tuning::shape),
        Command::new("help", "", "list the commands", console::help),
        Command::new("fen", "FEN", "as a bot: set the position", bot::set_fen)
            .of(Protocol::Bot)
            .or_else(position::forget),
        Command::new("move", "MOVE", "as a bot: play a move", bot::play)
            .of(Protocol::Bot)
            .or_else(position::forget),
        Command::new("get move", "", "as a bot: answer with a move", bot::get_move)
            .of(Protocol::Bot)
            .timed(Timing::Search)
            .or_else(|engine, _| engine.output.reply("0000")),
        Command::new("quit", "", "exit", uci::quit).of(Protocol::Both).timed(Timing::AtOnce),
    ];

    pub fn commands(&self) -> impl Iterator<Item = &'static Command> + use<> {
        Self::COMMANDS.iter().chain(self.0)
    }

    /// The command in a line, and its arguments. As UCI asks, unknown words before it are skipped.
    pub fn find<'a>(&self, line: &'a str) -> Option<(&'static Command, &'a str)> {
        let mut rest = line;
        while !rest.is_empty() {
            let is_first_word = rest.len() == line.len();
            let found = self
                .commands()
                .filter(|command| is_first_word || command.protocol != Protocol::Bot)
                .find_map(|command| Some((command, after_words(rest, command.name)?)));
            if found.is_some() {
                return found;
            }
            rest = split_word(rest).1;
        }
        None
    }
}
