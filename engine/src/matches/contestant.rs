//! One side of one of a match's concurrent games. A program that fails is restarted for the next
//! game.

use std::time::Duration;

use super::options::OptionValue;
use super::{MatchError, MatchOptions};
use crate::bot::{BotError, BotPlayer, Cancel, GoResult, UciClient};
use crate::chess::{Game, Variant};

/// Why a program cannot play.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error(transparent)]
    Failed(#[from] BotError),
    #[error("it has no option {0}")]
    UnknownOption(String),
    #[error("it refuses an option: {0}")]
    RefusedOption(String),
}

enum Player {
    Engine(UciClient),
    Bot(Box<BotPlayer>),
}

pub struct Contestant<'a> {
    options: &'a MatchOptions,
    side: usize,
    cancel: &'a Cancel,
    player: Option<Player>,
}

impl<'a> Contestant<'a> {
    pub fn start(
        options: &'a MatchOptions,
        side: usize,
        cancel: &'a Cancel,
    ) -> Result<Self, MatchError> {
        let mut contestant = Self { options, side, cancel, player: None };
        match contestant.new_game() {
            Ok(()) => Ok(contestant),
            Err(cause) => Err(MatchError::Contestant { name: contestant.name(), cause }),
        }
    }

    pub fn name(&self) -> String {
        match &self.player {
            Some(Player::Engine(UciClient { name: Some(name), .. })) => name.clone(),
            _ => self.options.entrant(self.side).program.name(),
        }
    }

    pub fn has_clock(&self) -> bool {
        !self.options.entrant(self.side).is_bot
    }

    pub fn new_game(&mut self) -> Result<(), Unfit> {
        let player = self.player.take().and_then(|player| player.for_new_game().ok());
        self.player = Some(match player {
            Some(player) => player,
            None => self.launch()?,
        });
        Ok(())
    }

    pub fn choose(
        &mut self,
        game: &Game,
        limits: &str,
        timeout: Duration,
    ) -> Result<GoResult, BotError> {
        let variant = self.options.variant();
        let choice = match self.player.as_mut().ok_or(BotError::Disconnected)? {
            Player::Engine(engine) => {
                engine.set_position(game, variant).and_then(|()| engine.go(limits, timeout))
            }
            Player::Bot(bot) => {
                bot.choose(game, variant).map(|text| GoResult { text, ..GoResult::default() })
            }
        };
        choice.inspect_err(|_| self.player = None)
    }

    fn launch(&self) -> Result<Player, Unfit> {
        let (entrant, cancel) = (self.options.entrant(self.side), self.cancel.clone());
        let chess960 = OptionValue { name: "UCI_Chess960".to_owned(), value: "true".to_owned() };
        let mut settings = self.options.settings(self.side);
        if entrant.is_bot {
            let timeout = Duration::from_millis(self.options.bot_timeout.into());
            return match settings.next() {
                Some(setting) => Err(Unfit::UnknownOption(setting.name.clone())),
                None => {
                    Ok(Player::Bot(BotPlayer::start(&entrant.program, timeout, cancel)?.into()))
                }
            };
        }
        let mut engine = UciClient::start(&entrant.program, cancel)?;
        let for_variant = Some(&chess960).filter(|_| self.options.variant() == Variant::Chess960);
        for OptionValue { name, value } in settings.chain(for_variant) {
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
        }
        Ok(self)
    }
}
