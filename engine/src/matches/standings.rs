//! The table that ends a tournament: the standings, with the crosstable to their right.

use super::entrant::Entrant;
use crate::rating::{Crosstable, Standing};

const HEADINGS: [&str; 6] = ["#", "Player", "Rating", "95%", "Points", "Games"];
const NAME_COLUMN: usize = 1;

/// The levels that have played anchor the ratings. With none, each is a lead over the average.
pub fn table(crosstable: &Crosstable, entrants: &[Entrant]) -> Vec<String> {
    let has_played =
        |player| (0..entrants.len()).any(|other| crosstable.between(player, other).games() > 0);
    let anchor = |player: usize| Some((player, f64::from(entrants[player].elo()?)));
    let players = (0..entrants.len()).filter(|&player| has_played(player));
    let anchors: Vec<_> = players.filter_map(anchor).collect();
    let standings = crosstable.standings(&anchors);
    let row = |(rank, standing): (usize, &Standing)| {
        let rating = standing.rating.round() as i32;
        let figures = [
            rank.to_string(),
            entrants[standing.player].name.clone(),
            if anchors.is_empty() { format!("{rating:+}") } else { rating.to_string() },
            format!("±{:.0}", standing.margin),
            format!("{:.1}", standing.results.points()),
            standing.results.games().to_string(),
        ];
        let meetings = standings.iter().map(|opponent| {
            let results = crosstable.between(standing.player, opponent.player);
            match results.games() {
                0 => "-".to_owned(),
                games => format!("{}/{games}", results.points()),
            }
        });
        figures.into_iter().chain(meetings).collect()
    };
    let opponents = (1..=standings.len()).map(|rank| format!("v {rank}"));
    let mut rows = vec![HEADINGS.map(str::to_owned).into_iter().chain(opponents).collect()];
    rows.extend((1..).zip(&standings).map(row));
    align(&rows)
}

fn align(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<_> = (0..rows[0].len()).filter_map(width).collect();
    let pad = |(column, cell): (usize, &String)| match (column, widths[column]) {
        (NAME_COLUMN, width) => format!("{cell:<width$}"),
        (_, width) => format!("{cell:>width$}"),
    };
    rows.iter().map(|row| row.iter().enumerate().map(pad).collect::<Vec<_>>().join("  ")).collect()
}
