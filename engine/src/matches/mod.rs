//! `crosier match`: plays two engines or bots against each other.

mod adjudication;
mod book;
mod contestant;
mod error;
mod game;
mod options;
mod scoreboard;
mod statistics;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use self::book::Book;
use self::contestant::Contestant;
pub use self::error::MatchError;
use self::game::{Played, play};
pub use self::options::MatchOptions;
use self::scoreboard::Scoreboard;
use crate::bot::Cancel;

/// Plays until all games are done, the SPRT decides or `cancel` is set, and returns the summary.
pub fn run(options: &MatchOptions, cancel: &Cancel) -> Result<String, MatchError> {
    let book = Book::load(options)?;
    let start_both =
        |_| Ok([Contestant::start(options, 0, cancel)?, Contestant::start(options, 1, cancel)?]);
    let tables = (0..options.games.min(options.concurrency.into())).map(start_both);
    let tables = tables.collect::<Result<Vec<_>, MatchError>>()?;
    let mut scoreboard = Scoreboard::new(options, tables[0].each_ref().map(Contestant::name))?;

    let schedule = Schedule { options, book, cancel, next_game: AtomicUsize::new(0) };
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for contestants in tables {
            let (schedule, sender) = (&schedule, sender.clone());
            scope.spawn(move || schedule.play_at_table(contestants, &sender));
        }
        drop(sender);
        let recorded = scoreboard.record_until_decided(results);
        cancel.set();
        recorded.map(|()| scoreboard.summary())
    })
}

struct Schedule<'a> {
    options: &'a MatchOptions,
    book: Book,
    cancel: &'a Cancel,
    next_game: AtomicUsize,
}

impl Schedule<'_> {
    /// Plays games until none are left. Each opening is played twice in a row, with the colours
    /// swapped.
    fn play_at_table(
        &self,
        [mut first, mut second]: [Contestant; 2],
        results: &Sender<(usize, Played)>,
    ) {
        loop {
            let number = self.next_game.fetch_add(1, Ordering::Relaxed);
            if number >= self.options.games as usize {
                return;
            }
            let sides = if number.is_multiple_of(2) {
                [&mut first, &mut second]
            } else {
                [&mut second, &mut first]
            };
            let played = play(self.options, &self.book.opening(number / 2), sides);
            // A game that was cut short counts for nothing.
            if self.cancel.is_set() || results.send((number, played)).is_err() {
                return;
            }
        }
    }
}
