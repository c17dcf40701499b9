//! A bot that is kept in step with a game.

use std::time::Duration;

use super::{BotConnector, BotError, Program, Supervision};
use crate::chess::{Game, Variant};

pub struct BotPlayer {
    pub bot: BotConnector,
    /// What the bot has been told so far.
    told: Option<Game>,
}

impl BotPlayer {
    pub fn start(
        program: &Program,
        timeout: Duration,
        supervision: Supervision,
    ) -> Result<Self, BotError> {
        let mut bot = BotConnector::supervised(program.command(), supervision)?;
        bot.forgives_start = true;
        bot.set_timeout(timeout);
        Ok(Self { bot, told: None })
    }

    pub fn new_game(&mut self) -> Result<(), BotError> {
        self.told = None;
        if self.bot.is_connected() { Ok(()) } else { Err(BotError::Disconnected) }
    }

    /// Asks for a move. The bot is sent the moves, not just the position, so that it knows of
    /// repetitions.
    pub fn choose(&mut self, game: &Game, variant: Variant) -> Result<String, BotError> {
        let leads_here =
            |told: &Game| told.start() == game.start() && game.moves().starts_with(told.moves());
        let known_moves = self.told.take().filter(leads_here).map(|told| told.moves().len());
        if known_moves.is_none() {
            self.bot.set_fen(&game.start().to_string())?;
        }
        for mv in &game.moves()[known_moves.unwrap_or(0)..] {
            self.bot.play_move(&mv.to_uci(variant))?;
        }
        self.told = Some(game.clone());
        self.bot.best_move()
    }
}
