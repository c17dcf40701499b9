//! Playing a series of games at several boards at once.

use std::sync::Mutex;
use std::thread;

use super::MatchError;
use super::book::Book;
use super::contestant::Contestant;
use super::entrant::Entrant;
use super::game::{Played, play};
use super::host::Host;
use super::options::{Limit, SeriesOptions};
use super::recorder::Recorder;
use crate::chess::Color;
use crate::pgn::Tags;

/// One game to be played.
#[derive(Clone, Copy)]
pub struct Pairing {
    /// The game's place in the series, from 0.
    pub number: usize,
    /// The number of its opening in the book.
    pub opening: usize,
    /// The entrants that have White and Black.
    pub players: [usize; 2],
}

impl Pairing {
    /// Two players' `nth` game with each other, from 0. The first has White in the even ones, and
    /// each opening is played twice.
    pub fn between([first, second]: [usize; 2], nth: usize, number: usize) -> Self {
        let players = if nth.is_multiple_of(2) { [first, second] } else { [second, first] };
        Self { number, opening: nth / 2, players }
    }

    pub fn color_of(self, player: usize) -> Color {
        if self.players[0] == player { Color::White } else { Color::Black }
    }
}

/// Decides who plays next, and keeps the score.
pub trait Schedule: Send {
    fn next_pairing(&mut self) -> Option<Pairing>;

    fn count(&mut self, pairing: Pairing, winner: Option<Color>);

    /// Whether the games that are left, or still in play, are not needed.
    fn is_decided(&self) -> bool;

    /// How things stand, in a few words.
    fn status(&self) -> String;
}

pub struct Series<'a> {
    pub event: &'static str,
    pub options: &'a SeriesOptions,
    pub host: &'a Host<'a>,
    pub entrants: &'a [Entrant],
    pub book: Book,
    /// The most games that there may be.
    pub games: u64,
}

impl Series<'_> {
    /// Plays until the schedule ends or the host is cancelled. Returns the summary's lines on
    /// repeated and forfeited games.
    pub fn play(&self, schedule: &mut dyn Schedule) -> Result<Vec<String>, MatchError> {
        let mut recorder = Recorder::new(self.host, self.entrants, self.games);
        let desk = &Mutex::new((schedule, &mut recorder));
        thread::scope(|scope| {
            let boards = 1..=self.games.min(self.options.concurrency.into());
            let start = |board| {
                scope.spawn(move || {
                    self.play_at_board(board, desk).inspect_err(|_| self.host.cancel.set())
                })
            };
            let threads: Vec<_> = boards.map(start).collect();
            threads.into_iter().try_for_each(|thread| thread.join().expect("no board panics"))
        })?;
        Ok(recorder.remarks())
    }

    fn play_at_board(
        &self,
        board: u64,
        desk: &Mutex<(&mut dyn Schedule, &mut Recorder)>,
    ) -> Result<(), MatchError> {
        let lock = || desk.lock().expect("no board panics");
        let label = |name| match self.options.concurrency {
            1 => String::from(name),
            _ => format!("{name} (board {board})"),
        };
        let seat = |entrant| Contestant::new(self.host, entrant, label(entrant.name.as_str()));
        let mut contestants: Vec<_> = self.entrants.iter().map(seat).collect();
        loop {
            let Some(pairing) = lock().0.next_pairing() else { return Ok(()) };
            let played = self.play_game(pairing, &mut contestants);
            let (schedule, recorder) = &mut *lock();
            // A game that was cut short counts for nothing.
            if self.host.cancel.is_set() {
                return Ok(());
            }
            schedule.count(pairing, played.ending.winner());
            recorder.record(pairing, &played, schedule.status())?;
            if schedule.is_decided() {
                self.host.cancel.set();
                return Ok(());
            }
        }
    }

    /// Only the game's own players stay running, so a large field needs no more memory than two.
    fn play_game(&self, pairing: Pairing, contestants: &mut [Contestant]) -> Played {
        for (player, contestant) in contestants.iter_mut().enumerate() {
            if !pairing.players.contains(&player) {
                contestant.dismiss();
            }
        }
        let sides = contestants.get_disjoint_mut(pairing.players).expect("nobody plays itself");
        let seeds = Color::ALL.map(|side| self.host.seed_for(pairing.number, side));
        play(self.options, &self.book.opening(pairing.opening), self.tags(pairing), sides, seeds)
    }

    fn tags(&self, pairing: Pairing) -> Tags {
        let entrants = pairing.players.map(|player| &self.entrants[player]);
        let mut tags = self.host.tags(self.event, entrants.map(|one| (&*one.name, one.elo())));
        tags.set("Round", &(pairing.number + 1).to_string());
        if let Limit::Clock(control) = self.options.limit() {
            tags.set("TimeControl", &control.to_string());
        }
        tags
    }
}
