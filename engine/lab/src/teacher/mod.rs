//! The network that labels our positions: Stockfish 19's, which its authors release under CC0.
//!
//! Only its scores are used. `docs/training.md` tells how to get its file.

mod head;
mod labeller;
mod links;
mod reader;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use wide::{i8x32, i16x32, i32x8};

use self::head::Head;
pub use self::labeller::Labeller;
use self::links::{PAWN_PAIR_ROWS, THREAT_ROWS};
use self::reader::Reader;

const SHA256: &str = "1a298aa575a085434d29027978dc36867fe9c5bcea9376654b7a8eba1e52dfc2";
const WIDTH: usize = 1024;
const VECTORS: usize = WIDTH / 32;
const PIECE_ROWS_PER_KING_SQUARE: usize = 11 * 64;
const PIECE_ROWS: usize = 32 * PIECE_ROWS_PER_KING_SQUARE;
const HEADS: usize = 8;

/// Converts a teacher's score to the scale that the search's margins are made for. The teacher
/// squeezes drawish scores towards zero, where the student's errors would drown them, so this
/// stretches them again. It also stretches won scores, so that a queen shows as about nine pawns.
pub fn points(units: i32) -> i32 {
    let units = units as f32;
    let past_won = units - units.clamp(-1800.0, 1800.0);
    (0.287 * units + 65.0 * (units / 171.0).tanh() + 0.5 * past_won).round() as i32
}

/// The inputs of one kind. Each has a row of weights, and a material term for each head.
struct Inputs<Weights> {
    rows: Vec<[Weights; VECTORS]>,
    material: Vec<i32x8>,
}

/// The teacher's weights.
pub struct Teacher {
    bias: [i16x32; VECTORS],
    /// The inputs for threats, and then those for pairs of pawns.
    links: Inputs<i8x32>,
    pieces: Inputs<i16x32>,
    heads: Vec<Head>,
}

impl Teacher {
    pub fn load(path: &Path) -> Result<Self> {
        let read = || {
            let file = fs::read(path)?;
            let is_known = format!("{:x}", Sha256::digest(&file)) == SHA256;
            ensure!(is_known, "it is not nn-{}.nnue, Stockfish 19's network", &SHA256[..12]);
            Self::parse(Reader::new(&file))
        };
        read().with_context(|| format!("cannot read the teacher {}", path.display()))
    }

    fn parse(mut file: Reader) -> Result<Self> {
        let [_version, _hash, description_length] = file.one::<[u32; 3]>()?;
        file.many::<u8>(description_length as usize + size_of::<u32>())?;
        let bias = file.packed::<i16, _>()?[0];
        let mut links = Inputs { rows: Vec::new(), material: Vec::new() };
        links.rows.reserve_exact(THREAT_ROWS + PAWN_PAIR_ROWS);
        for count in [THREAT_ROWS, PAWN_PAIR_ROWS] {
            links.rows.append(&mut file.many(count)?);
            links.material.append(&mut file.packed::<i32, _>()?);
        }
        let pieces = Inputs { rows: file.packed::<i16, _>()?, material: file.packed::<i32, _>()? };
        ensure!(pieces.rows.len() == PIECE_ROWS, "it has another shape");
        let heads = (0..HEADS).map(|_| Head::parse(&mut file)).collect::<Result<_>>()?;
        Ok(Self { bias, links, pieces, heads })
    }
}

#[cfg(test)]
mod tests;
