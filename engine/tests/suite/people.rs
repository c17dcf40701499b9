use std::time::Duration;

use crosier::internal::eval::{Kernel, Network};
use crosier::internal::human::{self, Inputs, Level, Model, Speed, move_evals};
use crosier::internal::search::{
    SearchJob, SearchLimits, SearchStack, Searcher, Table, run_to_end,
};
use crosier::{Color, Game, Move, Outcome};
use fastrand::Rng;

use crate::support::{START, game, random_game};

fn job(game: &Game, nodes: Option<u64>) -> SearchJob {
    let limits = SearchLimits { nodes, ..SearchLimits::default() };
    SearchJob::new(game.clone(), limits, Table::new(1).unwrap().into(), || Duration::ZERO)
}

fn predict(game: &Game, elo: i32) -> Vec<(Move, f64)> {
    run_to_end(human::predict(&mut Searcher::default(), &job(game, None), elo))
}

fn chance(game: &Game, elo: i32, san: &str) -> f64 {
    let wanted = game.position().parse_san(san).unwrap();
    predict(game, elo).into_iter().find(|&(mv, _)| mv == wanted).unwrap().1
}

fn play(searcher: &mut Searcher, game: &Game, elo: i32, seed: u64) -> Move {
    run_to_end(Level { elo, seed }.play(searcher, &job(game, None), &mut drop)).moves()[0]
}

#[test]
fn the_model_has_a_row_for_each_input_and_no_other_version_is_read() {
    let (model, mut stack) =
        (Model::embedded(), SearchStack::new(Network::embedded(), Kernel::best()));
    stack.start(&Game::default());
    let inputs = Inputs::new(&Game::default(), Speed::Usual, &move_evals(&mut stack));
    assert_eq!(model.inputs.len(), usize::from(inputs.row_count));
    let mut file = model.to_file();
    assert_eq!(file, include_bytes!("../../nets/people.model"));
    file[8] += 1;
    assert!(Model::from_file(&file).is_none());
}

#[test]
fn every_legal_move_has_a_chance_and_the_likeliest_comes_first() {
    let mut random = Rng::with_seed(1);
    let crowded = [
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
        "k7/rb6/qqqqqqqq/8/8/QQQQQQQQ/6BR/7K w - - 0 1",
    ];
    let mut games: Vec<_> = (0..100).map(|round| random_game(&mut random, 3 * round)).collect();
    games.extend(crowded.map(|fen| game(fen, "")).into_iter().chain([game(START, "f3 e5 g4 Qh4")]));
    for game in games {
        let (mut moves, chances): (Vec<_>, Vec<_>) =
            predict(&game, random.i32(Level::ELO)).into_iter().unzip();
        assert!(chances.is_sorted_by(|one, next| one >= next && *next > 0.0));
        assert!(moves.is_empty() || (chances.iter().sum::<f64>() - 1.0).abs() < 1e-9);
        let mut mv = game.position().legal_moves().to_vec();
        for list in [&mut moves, &mut mv] {
            list.sort_by_key(|one| one.bits());
        }
        assert_eq!(moves, mv);
    }
}

#[test]
fn people_open_with_the_kings_pawn_and_take_back_a_queen() {
    for elo in [600, 1100, 1500, 1900] {
        assert!((0.35..0.8).contains(&chance(&game(START, ""), elo, "e4")), "{elo}");
        assert!(chance(&game(START, "d4"), elo, "d5") > 0.3, "{elo}");
        let traded = game(START, "e4 d5 exd5 Qxd5 Qf3 Qxf3");
        assert!(chance(&traded, elo, "Nxf3") + chance(&traded, elo, "gxf3") > 0.85, "{elo}");
    }
}

#[test]
fn stronger_people_find_more_and_overlook_less() {
    let legal_mate = game(START, "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1");
    let scholars_mate = game(START, "e4 e5 Bc4 Nc6 Qh5");
    let ratings = [600, 1400, 2200];
    assert!(ratings.map(|elo| chance(&legal_mate, elo, "Bxf7+")).is_sorted());
    assert!(ratings.map(|elo| -chance(&scholars_mate, elo, "Nf6")).is_sorted());
}

#[test]
fn a_level_draws_its_moves_by_peoples_chances() {
    let (game, mut searcher) = (game(START, "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Nf6"), Searcher::default());
    let drawn: Vec<_> = (0..400).map(|seed| play(&mut searcher, &game, 1100, seed)).collect();
    for (mv, chance) in predict(&game, 1100) {
        let share = drawn.iter().filter(|&&one| one == mv).count() as f64 / 400.0;
        assert!((share - chance).abs() < 0.08, "{share} for {chance}");
    }
}

#[test]
fn levels_that_have_learned_how_mate_a_bare_king() {
    let mut searcher = Searcher::default();
    for (piece, elo) in [('Q', 1000), ('R', 1400)] {
        for seed in 0..3 {
            let mut game = game(&format!("8/8/8/4k3/8/8/8/K{piece}6 w - - 0 1"), "");
            while game.outcome().is_none() {
                let elo = if game.position().turn() == Color::White { elo } else { 2200 };
                game.play(play(&mut searcher, &game, elo, seed));
            }
            assert_eq!(game.outcome(), Some(Outcome::Checkmate { winner: Color::White }));
        }
    }
}

/// The policy alone knows no theory, so this fails if the book's keys no longer fit the positions.
#[test]
fn strong_people_know_their_openings_by_heart() {
    let known = [
        ("e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5", "Ng3", 0.6),
        ("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3", "a6", 0.4),
        ("d4 Nf6 c4 e6 Nc3", "Bb4", 0.5),
    ];
    for (moves, san, least) in known {
        assert!(chance(&game(START, moves), 2200, san) > least, "{san}");
    }
}
