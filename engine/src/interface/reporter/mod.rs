//! Putting a search's reports into words.

mod bench;
mod uci;

pub use self::bench::BenchReporter;
pub use self::uci::UciReporter;
use super::Output;
use crate::chess::Variant;
use crate::search::{Finish, SearchReport};

pub trait SearchReporter {
    /// Called as the search starts, which may be long after it was asked for.
    fn begin(&mut self) {}

    fn report(&mut self, report: &SearchReport, output: &mut Output);
}

/// Prints only the move, as the bot protocol asks.
pub struct BotReporter {
    pub variant: Variant,
}

impl SearchReporter for BotReporter {
    fn report(&mut self, report: &SearchReport, output: &mut Output) {
        if let SearchReport::Finish(finish) = report {
            output.reply(best_move(finish, self.variant));
        }
    }
}

pub struct PerftReporter {
    pub variant: Variant,
}

impl SearchReporter for PerftReporter {
    fn report(&mut self, report: &SearchReport, output: &mut Output) {
        match report {
            SearchReport::Subtree { root_move, leaves } => {
                output.reply(format_args!("{}: {leaves}", root_move.to_uci(self.variant)));
            }
            SearchReport::Finish(Finish { leaves: Some(leaves), .. }) => {
                output.reply("");
                output.reply(format_args!("Nodes searched: {leaves}"));
            }
            _ => output.reply("info string perft was stopped before its end"),
        }
    }
}

/// Prints one line, with each move and its chance.
pub struct PredictionReporter {
    pub variant: Variant,
}

impl SearchReporter for PredictionReporter {
    fn report(&mut self, report: &SearchReport, output: &mut Output) {
        let SearchReport::Finish(finish) = report else { return };
        let mut words = vec!["prediction".to_owned()];
        for (mv, chance) in &finish.chances {
            // Whole numbers keep the code that prints floats out of the wasm file.
            let millionths = (chance * 1e6).round() as u32;
            let (whole, fraction) = (millionths / 1_000_000, millionths % 1_000_000);
            words.push(format!("{} {whole}.{fraction:06}", mv.to_uci(self.variant)));
        }
        output.reply(words.join(" "));
    }
}

fn best_move(finish: &Finish, variant: Variant) -> String {
    finish.moves().first().map_or_else(|| "0000".to_owned(), |best| best.to_uci(variant))
}
