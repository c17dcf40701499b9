use crosier::rating::{Crosstable, GameResult, Rating, RatingEstimate};
use fastrand::Rng;

/// The percent that each level from 600 up scored against the one 200 below, in one measurement.
/// Its noise makes this ladder more uneven than the real one.
const STEPS: [f64; 13] = [84., 84., 76., 70., 68., 79., 66., 74., 84., 76., 95., 93., 83.];

/// The log-odds of a rating against level 400, on that ladder. Its end steps go on for ever.
fn strength(rating: i32) -> f64 {
    let log_odds = STEPS.map(|percent| (percent / (100.0 - percent)).ln());
    let steps = f64::from(rating - 400) / 200.0;
    let whole = (steps as usize).min(STEPS.len() - 1);
    log_odds[..whole].iter().sum::<f64>() + (steps - whole as f64) * log_odds[whole]
}

/// A game in which the player has these log-odds, and even games are drawn one time in ten.
fn play(log_odds: f64, random: &mut Rng) -> GameResult {
    let expected = 1.0 / (1.0 + (-log_odds).exp());
    let draws = 0.4 * expected * (1.0 - expected);
    match random.f64() {
        lot if lot < draws => GameResult::Draw,
        lot if lot < expected + draws / 2.0 => GameResult::Win,
        _ => GameResult::Loss,
    }
}

/// The rating that a simulated player gets, and the games that it takes.
fn rate(truth: i32, random: &mut Rng) -> (Rating, u32) {
    let (mut estimate, mut games) = (RatingEstimate::default(), 0);
    while games < 100
        && let Some(level) = estimate.next_level()
    {
        assert!((400..=3000).contains(&level) && level % RatingEstimate::LEVEL_STEP == 0);
        estimate.count(level, play(strength(truth) - strength(level), random));
        games += 1;
    }
    (estimate.rating(), games)
}

#[test]
fn a_hundred_games_find_a_rating_on_an_uneven_ladder() {
    let mut random = Rng::with_seed(1);
    for truth in [450, 600, 1200, 1800, 2400, 2900] {
        let (mut near, mut covered) = (0, 0);
        for _ in 0..200 {
            if let (Rating::Between { rating, low, high }, _) = rate(truth, &mut random) {
                near += u32::from((rating - truth).abs() <= 100);
                covered += u32::from((low..=high).contains(&truth));
            }
        }
        println!("{truth}: of 200 runs, {near} are within 100, and {covered} intervals cover it");
        assert!(near >= 180 && covered >= 180, "{truth}: {near} {covered}");
    }
}

#[test]
fn a_player_far_beyond_the_levels_is_told_so_early() {
    let mut random = Rng::with_seed(2);
    for (truth, expected) in [(-500, Rating::Below(400)), (4000, Rating::Above(3000))] {
        let (rating, games) = rate(truth, &mut random);
        assert!(rating == expected && games < 30, "{rating} after {games}");
    }
}

#[test]
fn two_players_stand_as_the_elo_formula_says() {
    let mut crosstable = Crosstable::new(2);
    for (result, games) in
        [(GameResult::Win, 700), (GameResult::Draw, 100), (GameResult::Loss, 200)]
    {
        (0..games).for_each(|_| crosstable.count(1, 0, result));
    }
    let [first, second] = crosstable.standings(&[(0, 800.0)])[..] else { panic!() };
    // A score of 75% is a lead of 400 log10(3), whose error is 400 / ln(10) / sqrt(n p q).
    assert_eq!((first.player, first.results.to_string().as_str()), (1, "+700 =100 -200"));
    assert!((first.rating - 990.85).abs() < 0.1 && (first.margin - 24.87).abs() < 0.1);
    assert!((second.rating - 800.0).abs() < 1e-6 && second.margin < 0.01);
}

#[test]
fn the_standings_intervals_cover_the_true_ratings() {
    let (truths, mut random) = ([-250.0, -100.0, 0.0, 50.0, 300.0_f64], Rng::with_seed(3));
    let mut covered = 0;
    for _ in 0..200 {
        let mut crosstable = Crosstable::new(truths.len());
        for (one, other) in (0..5).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let log_odds = (truths[one] - truths[other]) / 400.0 * 10_f64.ln();
            (0..20).for_each(|_| crosstable.count(one, other, play(log_odds, &mut random)));
        }
        let standings = crosstable.standings(&[]);
        assert!(standings.iter().rev().is_sorted_by_key(|row| row.results.points()));
        covered += standings
            .iter()
            .filter(|row| (row.rating - truths[row.player]).abs() <= row.margin)
            .count();
    }
    assert!((935..985).contains(&covered), "{covered} of 1000");
}

#[test]
fn perfect_scores_and_players_with_no_games_get_finite_ratings() {
    let mut crosstable = Crosstable::new(6);
    for winner in 0..4 {
        (0..10_000).for_each(|_| crosstable.count(winner, winner + 1, GameResult::Win));
    }
    let standings = crosstable.standings(&[]);
    assert!(standings.iter().all(|row| row.rating.abs() < 1e4 && row.margin.is_finite()));
    assert!(standings.iter().map(|row| row.player).filter(|&player| player < 5).eq(0..5));
}
