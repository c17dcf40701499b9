//! Games at fixed nodes, which end as soon as both sides agree on the result.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use crosier::internal::bot::{Program, Supervision, UciClient};
use crosier::internal::search::UciScore;
use crosier::{Color, Game, Variant};

/// A game is won once a lead of this many centipawns has lasted this many plies.
const WON: (i32, usize) = (180, 4);
/// A game is drawn once the score has stayed within this many centipawns for this many plies.
const DRAWN: (i32, usize) = (35, 8);
/// With one MiB for this many nodes, the hash table is as full as the default one is at 20+0.2.
const NODES_PER_MEBIBYTE: u64 = 30_000;
const MOVE_TIMEOUT: Duration = Duration::from_mins(10);

pub struct Player {
    client: UciClient,
    nodes: u64,
}

impl Player {
    pub fn start(program: &Program, nodes: u64) -> Result<Self> {
        let mut player = Self { client: UciClient::start(program, Supervision::default())?, nodes };
        player.set(&[("Hash", nodes.div_ceil(NODES_PER_MEBIBYTE) as i32)])?;
        Ok(player)
    }

    pub fn set(&mut self, settings: &[(&str, i32)]) -> Result<()> {
        for (name, value) in settings {
            self.client.set_option(name, &value.to_string())?;
        }
        match self.client.synchronize()? {
            Some(error) => bail!("the engine refused a setting: {error}"),
            None => Ok(()),
        }
    }

    /// Plays a move, and returns its score for White.
    fn play(&mut self, game: &mut Game) -> Result<i32> {
        let side = if game.position().turn() == Color::White { 1 } else { -1 };
        self.client.set_position(game, Variant::Standard)?;
        let choice = self.client.go(&format!("nodes {}", self.nodes), MOVE_TIMEOUT)?;
        game.play_text(&choice.text)?;
        Ok(match choice.score.context("the engine gave no score")? {
            UciScore::Centipawns(centipawns) => side * centipawns,
            UciScore::Mate(moves) => side * moves.signum() * i32::MAX,
        })
    }
}

/// Plays an opening with both colours. Returns the first player's points, and the plies played.
pub fn play_pair(opening: &Game, [first, second]: &mut [Player; 2]) -> Result<(f64, usize)> {
    let (as_white, plies) = play(opening.clone(), [first, second])?;
    let (against_white, more_plies) = play(opening.clone(), [second, first])?;
    Ok((as_white + 1.0 - against_white, plies + more_plies))
}

/// Returns White's points, and the plies played.
fn play(mut game: Game, mut players: [&mut Player; 2]) -> Result<(f64, usize)> {
    for player in &mut players {
        player.client.new_game()?;
    }
    let mut scores = Vec::new();
    loop {
        if let Some(points) = ruled_result(&game).or(agreed_result(&scores)) {
            return Ok((points, scores.len()));
        }
        scores.push(players[game.position().turn().index()].play(&mut game)?);
    }
}

fn ruled_result(game: &Game) -> Option<f64> {
    Some(game.outcome()?.winner().map_or(0.5, |winner| f64::from(winner == Color::White)))
}

fn agreed_result(scores: &[i32]) -> Option<f64> {
    let has_lasted = |plies: usize, holds: &dyn Fn(i32) -> bool| {
        scores.iter().rev().take_while(|&&score| holds(score)).count() >= plies
    };
    let results = [
        (1.0, has_lasted(WON.1, &|score| score >= WON.0)),
        (0.0, has_lasted(WON.1, &|score| score <= -WON.0)),
        (0.5, has_lasted(DRAWN.1, &|score| score.abs() < DRAWN.0)),
    ];
    results.into_iter().find_map(|(points, is_agreed)| is_agreed.then_some(points))
}

#[test]
fn a_game_ends_only_when_both_sides_keep_seeing_one_result() {
    assert_eq!(agreed_result(&[90, 300, 260, 410, 380]), Some(1.0));
    assert_eq!(agreed_result(&[-300, -260, -410, -i32::MAX]), Some(0.0));
    assert_eq!(agreed_result(&[300, 100, 300, 100, 300, 100, 300]), None);
    assert_eq!(agreed_result(&[60, 0, 3, -10, 20, 0, 0, 5, 0]), Some(0.5));
    assert_eq!(agreed_result(&[0, 3, -10, 60, 20, 0, 0, 5, 0]), None);
}
