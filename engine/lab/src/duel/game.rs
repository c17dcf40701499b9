//! A game that ends as soon as both sides agree on its result.

use anyhow::Result;
use crosier::{Color, Game};

use super::player::Player;

/// A game is won once a lead of this many centipawns has lasted this many plies.
const WON: (i32, usize) = (180, 4);
/// A game is drawn once the score has stayed within this many centipawns for this many plies.
const DRAWN: (i32, usize) = (35, 8);

/// Returns White's points, and the plies played.
pub fn play(mut game: Game, mut players: [&mut Player; 2]) -> Result<(f64, usize)> {
    for player in &mut players {
        player.new_game()?;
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
