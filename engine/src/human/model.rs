//! The policy network, which gives each move a logit for how likely a person is to play it.
//! `docs/levels.md` has its format.

use std::array;

use bytemuck::{Pod, Zeroable, bytes_of, cast_slice};

use super::Inputs;
use super::first_moves::{self, FirstMoves, STEPS_PER_NAT, band};
use crate::chess::Position;
use crate::search::NAT;

const MAGIC: [u8; 8] = *b"CROSIERP";
const VERSION: u32 = 1;
const CREDIT: &[u8] = b"Learned from rated games of Lichess's players, which are under CC0.\n";

/// The neurons of each of the two layers.
pub const WIDTH: usize = 64;
/// The second layer's weights are in 64ths.
pub const HIDDEN_SHIFT: u32 = 6;
/// The output is shifted right by this many bits, to be a logit in the units of `NAT`.
pub const OUTPUT_SHIFT: u32 = 3;

/// The anchors: the ratings that have weights of their own. Those between blend the two nearest.
pub const ANCHORS: [i32; 4] = [800, 1400, 2000, 2600];
pub const ANCHOR_STEP: i32 = ANCHORS[1] - ANCHORS[0];

pub type Row = [i8; WIDTH];

/// The weights that depend on the rating.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Anchor {
    pub biases: [Row; 2],
    pub output: Row,
    /// The `policy_weight` and `value_weight` of `LevelParams`, each with the low byte first.
    pub params: [[u8; 2]; 2],
}

#[derive(Clone, Copy)]
pub struct Model<'a> {
    pub first_moves: &'a FirstMoves,
    pub anchors: &'a [Anchor; ANCHORS.len()],
    /// The second layer's weights, by neuron of the first layer.
    pub hidden: &'a [Row; WIDTH],
    pub inputs: &'a [Row],
}

/// The share of each anchor in a rating, out of `ANCHOR_STEP`. Ratings below the first anchor are
/// extrapolated, and those above the last are not.
pub fn blend(elo: i32) -> [i32; ANCHORS.len()] {
    let elo = elo.min(ANCHORS[ANCHORS.len() - 1]);
    let above = ANCHORS.partition_point(|&anchor| anchor < elo).max(1);
    let mut shares = [0; ANCHORS.len()];
    (shares[above - 1], shares[above]) = (ANCHORS[above] - elo, elo - ANCHORS[above - 1]);
    shares
}

impl<'a> Model<'a> {
    pub fn embedded() -> Self {
        Self::from_file(include_bytes!("../../nets/people.model")).expect("it is a model")
    }

    pub fn from_file(file: &'a [u8]) -> Option<Self> {
        let mut rest = file.strip_prefix(&MAGIC)?.strip_prefix(&VERSION.to_le_bytes())?;
        rest.split_off(..=rest.iter().position(|&byte| byte == b'\n')?)?;
        let (first_moves, anchors, hidden) = (take(&mut rest)?, take(&mut rest)?, take(&mut rest)?);
        Some(Self { first_moves, anchors, hidden, inputs: bytemuck::try_cast_slice(rest).ok()? })
    }

    pub fn to_file(&self) -> Vec<u8> {
        let weights = [
            bytes_of(self.first_moves),
            bytes_of(self.anchors),
            bytes_of(self.hidden),
            cast_slice(self.inputs),
        ];
        [&MAGIC[..], &VERSION.to_le_bytes(), CREDIT, &weights.concat()].concat()
    }

    /// Blends one of the anchors' numbers for a rating.
    pub fn at(&self, elo: i32, number: impl Fn(&Anchor) -> i32) -> i32 {
        let parts =
            self.anchors.iter().zip(blend(elo)).map(|(anchor, share)| share * number(anchor));
        (parts.sum::<i32>() + ANCHOR_STEP / 2).div_euclid(ANCHOR_STEP)
    }

    /// One logit for each legal move, if this is a side's first move.
    pub fn opening_prior(&self, position: &Position, elo: i32) -> Option<Vec<i64>> {
        let logits = &self.first_moves[band(elo)][first_moves::position_index(position)?];
        let logit =
            |mv| i64::from(logits[first_moves::move_index(position, mv)]) * NAT / STEPS_PER_NAT;
        Some(position.legal_moves().into_iter().map(logit).collect())
    }

    /// One logit for each legal move.
    pub fn policy_logits(&self, inputs: &Inputs, elo: i32) -> Vec<i64> {
        // The blended rows keep `HIDDEN_SHIFT` fractional bits, as the second layer's sums do.
        let blended = |row: fn(&Anchor) -> &Row| -> [i32; WIDTH] {
            array::from_fn(|i| self.at(elo, |anchor| i32::from(row(anchor)[i]) << HIDDEN_SHIFT))
        };
        let first_bias = blended(|anchor| &anchor.biases[0]).map(rounded);
        let (second_bias, output) =
            (blended(|anchor| &anchor.biases[1]), blended(|anchor| &anchor.output));
        let sum = |start, rows: &[u16]| {
            rows.iter().fold(start, |sums, &row| add(sums, &self.inputs[usize::from(row)], 1))
        };
        let shared = sum(first_bias, inputs.of_position());
        let logit = |rows| {
            let first = sum(shared, rows).into_iter().zip(self.hidden);
            let second = first.fold(second_bias, |sums, (sum, row)| add(sums, row, sum.max(0)));
            let terms = second
                .iter()
                .zip(output)
                .map(|(&sum, weight)| i64::from(sum.max(0)) * i64::from(weight));
            terms.sum::<i64>() >> (2 * HIDDEN_SHIFT + OUTPUT_SHIFT)
        };
        inputs.of_moves().map(logit).collect()
    }
}

fn add(sums: [i32; WIDTH], row: &Row, factor: i32) -> [i32; WIDTH] {
    array::from_fn(|i| sums[i] + factor * i32::from(row[i]))
}

fn rounded(number: i32) -> i32 {
    (number + (1 << (HIDDEN_SHIFT - 1))) >> HIDDEN_SHIFT
}

fn take<'a, T: Pod>(bytes: &mut &'a [u8]) -> Option<&'a T> {
    bytes.split_off(..size_of::<T>()).map(bytemuck::from_bytes)
}
