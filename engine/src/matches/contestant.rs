//! An engine, a bot or a level at one board. It starts when it is needed, and a program that fails
//! is restarted for the next game.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::entrant::{Entrant, Kind};
use super::game::{Forfeit, Offence};
use super::host::Host;
use super::options::OptionValue;
use crate::bot::{BotError, BotPlayer, GoResult, Program, UciClient, advice};
use crate::chess::{Game, Move, Variant};
use crate::{Engine, Limits};

/// An engine answers `uci` well within this, so a longer silence is worth a word to the user.
const SUSPICIOUS_SILENCE: Duration = Duration::from_secs(3);

/// Why a program cannot play.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("{0}{advice}", advice = advice_on_start(.0))]
    Failed(#[from] BotError),
    #[error("{0}. {advice}", advice = advice::IGNORES_UCI)]
    IgnoresUci(BotError),
    #[error("it has no option {0}")]
    UnknownOption(String),
    #[error("it refuses an option: {0}")]
    RefusedOption(String),
}

fn advice_on_start(error: &BotError) -> String {
    match error {
        BotError::Start(_) => format!(". {}", advice::for_bot(error)),
        _ => String::new(),
    }
}

enum Player {
    Engine(UciClient),
    Bot(Box<BotPlayer>),
    Level { engine: Box<Engine>, elo: i32 },
}

pub struct Contestant<'a> {
    host: &'a Host<'a>,
    entrant: &'a Entrant,
    /// What marks its lines in the log.
    label: String,
    player: Option<Player>,
    /// What decides a level's moves in this game.
    seed: u64,
}

impl<'a> Contestant<'a> {
    pub fn new(host: &'a Host, entrant: &'a Entrant, label: String) -> Self {
        Self { host, entrant, label, player: None, seed: 0 }
    }

    /// Starts the player, and returns the name that an engine gives itself.
    pub fn introduce(self) -> Result<Option<String>, Unfit> {
        let (_still_starting, started) = mpsc::channel::<()>();
        if let Kind::Engine(_) = self.entrant.kind {
            let note = format!("{} is silent so far. {}", self.label, advice::IGNORES_UCI);
            thread::spawn(move || {
                if started.recv_timeout(SUSPICIOUS_SILENCE) == Err(RecvTimeoutError::Timeout) {
                    _ = writeln!(io::stderr(), "{note}");
                }
            });
        }
        Ok(match self.launch()? {
            Player::Engine(engine) => engine.name,
            _ => None,
        })
    }

    /// Bots have a time for each move instead, and levels do a fixed amount of work.
    pub fn has_clock(&self) -> bool {
        matches!(self.entrant.kind, Kind::Engine(_))
    }

    pub fn new_game(&mut self, seed: u64) -> Result<(), Unfit> {
        self.seed = seed;
        let player = self.player.take().and_then(|player| player.for_new_game().ok());
        self.player = Some(match player {
            Some(player) => player,
            None => self.launch()?,
        });
        Ok(())
    }

    /// Ends the program, until it is needed again.
    pub fn dismiss(&mut self) {
        self.player = None;
    }

    /// Asks for a legal move. An engine gets `limits` after `go`, and may take `timeout`.
    pub fn choose(
        &mut self,
        game: &Game,
        limits: &str,
        timeout: Duration,
    ) -> Result<(Move, GoResult), Forfeit> {
        let position = game.position();
        let is_bot = matches!(self.entrant.kind, Kind::Bot(_));
        let forfeit = |offence, cause: String, advice| Forfeit {
            loser: position.turn(),
            offence,
            detail: format!("{cause}, at move {} in {position}", position.fullmove_number()),
            advice: is_bot.then_some(advice),
        };
        let choice = self.ask(game, limits, timeout).map_err(|error| {
            self.dismiss();
            forfeit(Offence::of(&error), error.to_string(), advice::for_bot(&error))
        })?;
        match position.parse_uci(&choice.text) {
            Ok(mv) => Ok((mv, choice)),
            Err(error) => {
                Err(forfeit(Offence::IllegalMove, error.to_string(), advice::ILLEGAL_MOVE))
            }
        }
    }

    fn ask(&mut self, game: &Game, limits: &str, timeout: Duration) -> Result<GoResult, BotError> {
        let variant = self.host.options.variant();
        let player = self.player.as_mut().filter(|_| !self.host.cancel.is_set());
        match player.ok_or(BotError::Disconnected)? {
            Player::Engine(engine) => {
                engine.set_position(game, variant).and_then(|()| engine.go(limits, timeout))
            }
            Player::Bot(bot) => {
                bot.choose(game, variant).map(|text| GoResult { text, ..GoResult::default() })
            }
            Player::Level { engine, elo } => {
                let analysis = engine.play_level(game, *elo, self.seed, &Limits::new());
                let text = analysis.best_move().ok_or(BotError::NoMove)?.to_uci(variant);
                let line = &analysis.lines[0];
                Ok(GoResult { text, score: Some(line.score), depth: Some(line.depth as i32) })
            }
        }
    }

    fn launch(&self) -> Result<Player, Unfit> {
        match (&self.entrant.kind, self.entrant.settings.first()) {
            (Kind::Engine(program), _) => self.launch_engine(program),
            (_, Some(setting)) => Err(Unfit::UnknownOption(setting.name.clone())),
            (Kind::Bot(program), None) => {
                let timeout = Duration::from_millis(self.host.options.bot_timeout.into());
                let bot = BotPlayer::start(program, timeout, self.host.supervision(&self.label))?;
                Ok(Player::Bot(bot.into()))
            }
            (&Kind::Level(elo), None) => {
                let engine = Engine::with_hash(1).expect("out of memory").into();
                Ok(Player::Level { engine, elo })
            }
        }
    }

    fn launch_engine(&self, program: &Program) -> Result<Player, Unfit> {
        let options = self.host.options;
        let mut engine = match UciClient::start(program, self.host.supervision(&self.label)) {
            Err(error @ BotError::Start(_)) => return Err(error.into()),
            started => started.map_err(Unfit::IgnoresUci)?,
        };
        let chess960 = OptionValue { name: "UCI_Chess960".to_owned(), value: "true".to_owned() };
        let for_variant = Some(&chess960).filter(|_| options.variant() == Variant::Chess960);
        let settings = options.option.iter().chain(&self.entrant.settings).chain(for_variant);
        for OptionValue { name, value } in settings {
            let name =
                engine.find_option(name).ok_or_else(|| Unfit::UnknownOption(name.clone()))?;
            engine.set_option(&name, value)?;
        }
        match engine.synchronize()? {
            Some(error) => Err(Unfit::RefusedOption(error)),
            None => Ok(Player::Engine(engine).for_new_game()?),
        }
    }
}

impl Player {
    fn for_new_game(mut self) -> Result<Self, BotError> {
        match &mut self {
            Self::Engine(engine) => engine.new_game()?,
            Self::Bot(bot) => bot.new_game()?,
            Self::Level { .. } => {}
        }
        Ok(self)
    }
}
