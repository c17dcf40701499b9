//! Counting a match's games, saving them, and telling how it stands.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;

use indicatif::{ProgressBar, ProgressStyle};

use super::game::{Ending, Offence, Played};
use super::options::Limit;
use super::statistics::{Elo, Pairs, Sprt};
use super::{MatchError, MatchOptions};
use crate::chess::{Color, Outcome, Variant};
use crate::pgn::{Record, Tags};

/// Where no bar can be drawn, a line is logged this often.
const GAMES_PER_LOG_LINE: u32 = 50;

pub struct Scoreboard<'a> {
    options: &'a MatchOptions,
    names: [String; 2],
    /// The first side's losses, draws and wins.
    results: [u32; 3],
    pairs: Pairs,
    /// The first side's half-points, for each pair of which only one game has finished.
    half_pairs: HashMap<usize, usize>,
    /// The number of forfeits, by side and offence.
    forfeits: BTreeMap<(usize, Offence), u32>,
    /// A hash of the start and the moves of each game.
    distinct_games: HashSet<u64>,
    pgn: Option<File>,
    bar: ProgressBar,
}

impl<'a> Scoreboard<'a> {
    pub fn new(options: &'a MatchOptions, mut names: [String; 2]) -> Result<Self, MatchError> {
        if names[0] == names[1] {
            names = [format!("{} (first)", names[0]), format!("{} (second)", names[1])];
        }
        let open = |path| File::options().create(true).append(true).open(path);
        let pgn = options
            .pgn
            .as_ref()
            .map(open)
            .transpose()
            .map_err(|cause| pgn_error(options, cause))?;
        let style = ProgressStyle::with_template("{bar:20} {pos}/{len} {msg}, {eta} left");
        let bar = ProgressBar::new(options.games.into())
            .with_style(style.expect("the template is valid"));
        let (half_pairs, forfeits) = Default::default();
        Ok(Self {
            options,
            names,
            results: [0; 3],
            pairs: Pairs::default(),
            half_pairs,
            forfeits,
            distinct_games: HashSet::new(),
            pgn,
            bar,
        })
    }

    pub fn record_until_decided(
        &mut self,
        games: impl IntoIterator<Item = (usize, Played)>,
    ) -> Result<(), MatchError> {
        for (number, played) in games {
            self.count(number, &played.ending);
            self.distinct_games.insert(hash_of_moves(&played.record));
            self.show_progress();
            let record = self.with_tags(number, played);
            if let Some(pgn) = &mut self.pgn {
                pgn.write_all(record.to_string().as_bytes())
                    .map_err(|cause| pgn_error(self.options, cause))?;
            }
            if self.options.sprt.is_some_and(|sprt| sprt.decision(self.pairs).is_some()) {
                break;
            }
        }
        self.bar.finish_and_clear();
        Ok(())
    }

    pub fn summary(&self) -> String {
        let ([first, second], [losses, draws, wins]) = (&self.names, self.results);
        let (games, pairs) = (self.games(), self.pairs.0);
        let percent = 50.0 * f64::from(2 * wins + draws) / f64::from(games.max(1));
        let mut lines = vec![
            format!("{first} against {second}"),
            format!("Games: {games} (+{wins} ={draws} -{losses}), {percent:.1}%"),
            format!("Pairs by points, from 0 to 2: {pairs:?}"),
        ];
        lines.extend(self.pairs.elo().map(|elo| format!("Elo: {elo}")));
        lines.extend(self.options.sprt.map(|sprt| self.describe(sprt)));
        lines.extend(self.describe_repeats());
        for (&(side, offence), count) in &self.forfeits {
            lines.push(format!("Lost {} by {}: {count}", offence.how(), self.names[side]));
        }
        lines.extend(self.forfeits.is_empty().then(|| "No game was forfeited".to_owned()));
        lines.join("\n")
    }

    fn describe(&self, sprt: Sprt) -> String {
        let decision = match sprt.decision(self.pairs) {
            Some(true) => "H1 accepted",
            Some(false) => "H0 accepted",
            None => "undecided",
        };
        let (ratio, bound) = (sprt.log_likelihood_ratio(self.pairs), Sprt::bound());
        format!(
            "SPRT [{}, {}]: LLR {ratio:.2} (ends at ±{bound:.2}), {decision}",
            sprt.elo0, sprt.elo1
        )
    }

    fn describe_repeats(&self) -> Option<String> {
        let (games, distinct) = (self.games(), self.distinct_games.len());
        let cause = "The sides play alike, or the openings are too few";
        (distinct < games as usize).then(|| {
            format!("Different games: {distinct} of {games}. {cause}; a repeated game is no new evidence")
        })
    }

    fn games(&self) -> u32 {
        self.results.iter().sum()
    }

    fn count(&mut self, number: usize, ending: &Ending) {
        let half_points =
            ending.winner().map_or(1, |winner| 2 * usize::from(side_of(number, winner) == 0));
        self.results[half_points] += 1;
        match self.half_pairs.remove(&(number / 2)) {
            Some(other) => self.pairs.0[other + half_points] += 1,
            None => _ = self.half_pairs.insert(number / 2, half_points),
        }
        if let Ending::Forfeit { loser, offence, .. } = *ending {
            let side = side_of(number, loser);
            *self.forfeits.entry((side, offence)).or_default() += 1;
            self.log(&format!("game {}, {} as {}", number + 1, self.names[side], ending.reason()));
        }
    }

    fn show_progress(&self) {
        let [losses, draws, wins] = self.results;
        let elo = match self.pairs.elo() {
            Some(Elo::Between { lead, .. }) => format!(", Elo {lead:+.0}"),
            _ => String::new(),
        };
        let standing = format!("+{wins} ={draws} -{losses}{elo}");
        if self.bar.is_hidden() && self.games().is_multiple_of(GAMES_PER_LOG_LINE) {
            self.log(&format!("{}/{} {standing}", self.games(), self.options.games));
        }
        self.bar.set_message(standing);
        self.bar.inc(1);
    }

    fn log(&self, line: &str) {
        self.bar.suspend(|| _ = writeln!(std::io::stderr(), "{line}"));
    }

    fn with_tags(&self, number: usize, Played { mut record, ending }: Played) -> Record {
        let [white, black] = Color::ALL.map(|color| &self.names[side_of(number, color)]);
        let mut tags = Tags::default();
        tags.set("Event", "Crosier match");
        tags.set("Date", &jiff::Timestamp::now().strftime("%Y.%m.%d").to_string());
        tags.set("Round", &(number + 1).to_string());
        tags.set("White", white);
        tags.set("Black", black);
        tags.set("Result", Outcome::result_of(ending.winner()));
        tags.set("Termination", ending.termination());
        if let Limit::Clock(control) = self.options.limit() {
            tags.set("TimeControl", &control.to_string());
        }
        if self.options.variant() == Variant::Chess960 {
            tags.set("Variant", "Chess960");
        }
        let last_comment =
            record.moves.last_mut().map_or(&mut record.comment, |ply| &mut ply.comment);
        let earlier = last_comment.take().map(|comment| comment + ", ").unwrap_or_default();
        *last_comment = Some(earlier + &ending.reason());
        Record { tags, ..record }
    }
}

fn hash_of_moves(record: &Record) -> u64 {
    let mut hasher = DefaultHasher::new();
    record.start.key().hash(&mut hasher);
    record.moves.iter().for_each(|ply| ply.played.hash(&mut hasher));
    hasher.finish()
}

/// The first side has White in the even games.
fn side_of(game: usize, color: Color) -> usize {
    (game + color.index()) % 2
}

fn pgn_error(options: &MatchOptions, cause: std::io::Error) -> MatchError {
    MatchError::Pgn { path: options.pgn.clone().unwrap_or_default(), cause }
}
