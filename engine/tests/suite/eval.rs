use std::sync::Arc;

use crosier::internal::eval::features::{Layout, output_bucket};
use crosier::internal::eval::network::{
    ACTIVATION_MAX, GROUPS, HEAD_ACTIVATION_MAX, HEAD_BIAS_STEP, HEAD_SHIFT, HEAD_WIDTH,
    POOL_SHIFT, group_of,
};
use crosier::internal::eval::{Evaluator, Kernel, Network, Scale, activity};
use crosier::internal::search::UciScore;
use crosier::{Color, Piece, Position};
use fastrand::Rng;

use crate::support::{position, random_game};

/// The network's definition, in wide integers and with no shortcut.
fn plain_score(network: &Network, position: &Position) -> i32 {
    let bucket = output_bucket(position.occupied().count());
    let (head, mut pools) = (&network.heads[bucket], [0; HEAD_WIDTH]);
    let weight = |row, neuron: usize| i64::from(bytemuck::cast_slice::<_, i8>(row)[neuron]);
    let activate = |sum: i64| sum.clamp(0, ACTIVATION_MAX.into()).pow(2);
    for (side, color) in [position.turn(), !position.turn()].into_iter().enumerate() {
        let view = network.layout.view(color, position.king(color));
        let row = |square| network.input(view, position.piece_on(square).unwrap(), square);
        let rows: Vec<_> =
            position.occupied().into_iter().map(row).chain([network.bias()]).collect();
        for neuron in 0..network.width() {
            let sum: i64 = rows.iter().map(|row| weight(row, neuron)).sum();
            for (index, row) in network.pools(bucket, side).into_iter().enumerate() {
                pools[index * GROUPS + group_of(neuron)] += activate(sum) * weight(row, neuron);
            }
        }
    }
    let mut selected = activity::Selected::new();
    activity::select(position, &mut selected);
    for neuron in 0..activity::WIDTH {
        let weight = |&row: &u16| i64::from(network.activity.rows[usize::from(row)][neuron]);
        let sum: i64 = selected.iter().map(weight).sum();
        for (index, row) in network.activity.pools[bucket].iter().enumerate() {
            pools[index * GROUPS + group_of(neuron)] += activate(sum) * i64::from(row[neuron]);
        }
    }
    let weigh = |signals: [i64; HEAD_WIDTH], weights: [i8; HEAD_WIDTH]| -> i64 {
        signals.iter().zip(weights).map(|(signal, weight)| signal * i64::from(weight)).sum()
    };
    let mut signals = pools.map(|pool| (pool >> POOL_SHIFT).clamp(-32_768, 32_767));
    let mut total = weigh(signals, head.outputs[0]);
    for (layer, &outputs) in head.layers.iter().zip(&head.outputs[1..]) {
        signals = std::array::from_fn(|n| {
            let sum = weigh(signals, layer.weights.map(|weights| weights[n])) >> HEAD_SHIFT;
            let bias = HEAD_BIAS_STEP * i32::from(layer.bias[n]);
            (sum + i64::from(bias)).clamp(0, HEAD_ACTIVATION_MAX.into())
        });
        total += weigh(signals, outputs);
    }
    (total >> HEAD_SHIFT) as i32
}

/// A network with random weights, and random planes for each square of the king.
pub fn noise(width: usize, random: &mut Rng) -> Box<Network> {
    let layout = Layout::new(&std::array::from_fn(|_| Piece::ALL.map(|_| random.u8(..2))));
    let mut network = Network::empty(width, layout, Scale { even_chance: 200, spread: 50 });
    random.fill(bytemuck::cast_slice_mut(&mut network.rows));
    random.fill(bytemuck::bytes_of_mut(&mut network.heads));
    random.fill(bytemuck::bytes_of_mut(&mut *network.activity));
    network
}

fn score(position: &Position) -> i32 {
    let mut evaluator = Evaluator::new(Network::embedded(), Kernel::best(), 0);
    evaluator.reset(position);
    evaluator.evaluate(position)
}

#[test]
fn every_kernel_follows_moves_and_takebacks_to_the_plain_score() {
    let mut random = Rng::with_seed(1);
    let [narrow, wide] = [128, 768].map(|width| Arc::from(noise(width, &mut random)));
    for network in [Network::embedded(), narrow, wide] {
        for kernel in Kernel::all() {
            let mut evaluator = Evaluator::new(network.clone(), kernel, 300);
            for plies in 0..30 {
                let mut line = vec![random_game(&mut random, plies).position().clone()];
                evaluator.reset(&line[0]);
                for _ in 0..300 {
                    let here = line.last().unwrap();
                    if random.u8(..3) == 0 {
                        assert_eq!(
                            evaluator.network_score(here),
                            plain_score(&network, here),
                            "{kernel:?} {here}"
                        );
                    }
                    if let Some(mv) =
                        random.choice(here.legal_moves()).filter(|_| random.u8(..4) > 0)
                    {
                        evaluator.push(here, mv);
                        line.push(here.after(mv));
                    } else if line.len() > 1 {
                        evaluator.pop();
                        line.pop();
                    }
                }
            }
        }
    }
}

/// The rows are worked out by hand, from the manual's table. Black's start at 477.
#[test]
fn the_activity_rows_are_those_of_the_manual() {
    let mut selected = activity::Selected::new();
    activity::select(&position("6k1/5pp1/2p5/3n4/8/1B6/8/3R2K1 w"), &mut selected);
    selected.sort_unstable();
    let white = [
        // A pawn guards d5, which leaves the bishop four safe moves and the rook eight.
        (16 + 4) * 4,
        (2 * 16 + 8) * 4,
        // Nothing can check the king, or reaches it.
        356,
        437,
    ];
    let black = [
        // The knight has eight moves, and e3 is not yet near the king.
        8 * 4,
        // A minor piece attacks it; it is defended, but attacked twice.
        256 + ((5 + 1) * 2 + 1) * 2 + 1,
        // It blocks both checks.
        356,
        437,
    ];
    assert_eq!(selected[..], [white, black.map(|row| 477 + row)].concat());

    selected.clear();
    activity::select(&position("6k1/5pp1/8/8/8/1B6/5Q2/3R2K1 b"), &mut selected);
    // The rook has a safe check, and so do bishop and queen on f7, which is weak and attacked twice.
    let (checks, siege) = (356 + (2 * 3 + 2) * 3 + 2, 437 + (4 + 1) * 2 + 1);
    assert!(selected.contains(&checks) && selected.contains(&siege), "{selected:?}");
}

#[test]
fn the_squares_near_a_king_end_at_the_edge_of_the_board() {
    // The knight has five moves, one of them to e8, which is as far from the king as can be.
    let mut selected = activity::Selected::new();
    activity::select(&position("K7/2N5/8/8/8/8/4k3/8 w"), &mut selected);
    assert_eq!(selected[0], 5 * 4);
}

#[test]
fn swapping_the_colours_or_the_wings_changes_nothing() {
    let mut random = Rng::with_seed(2);
    for plies in 0..200 {
        let original = random_game(&mut random, plies).position().clone();
        let mut setup = original.to_setup();
        setup.board.reverse();
        setup.board =
            setup.board.map(|on| on.map(|piece| Piece::new(!piece.color(), piece.role())));
        setup.turn = if setup.turn == Color::White { Color::Black } else { Color::White };
        assert_eq!(score(&setup.validate().unwrap()), score(&original), "{original}");
    }
}

#[test]
fn more_material_is_better() {
    let black_ranks =
        ["rnbqkbnr/pppppppp", "rnbqkbnr/ppppp1pp", "r1bqkbnr/pppppppp", "rnb1kbnr/pppppppp"];
    let scores =
        black_ranks.map(|black| score(&position(&format!("{black}/8/8/8/8/PPPPPPPP/RNBQKBNR w"))));
    assert!(scores.is_sorted_by(|less, more| less < more), "{scores:?}");
}

#[test]
fn a_bare_king_loses_by_about_the_material_against_it() {
    let centipawns = ["1NB1K3", "R3K3", "3QK3", "R3K2R"].map(|pieces| {
        let score = score(&position(&format!("8/8/8/4k3/8/8/8/{pieces} w - -")));
        UciScore::centipawns(score, Network::embedded().scale)
    });
    assert!(centipawns.is_sorted(), "{centipawns:?}");
    for (ours, material) in centipawns[1..].iter().zip([500, 900, 1000]) {
        assert!((2 * material / 3..3 * material / 2).contains(ours), "{centipawns:?}");
    }
}
