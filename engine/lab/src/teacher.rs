//! The network that labels our positions: Stockfish 15.1's, which its authors release under CC0.
//!
//! Only its scores are used. `docs/training.md` tells how to export its file.

use std::path::Path;
use std::{array, fs};

use anyhow::{Context, Result, ensure};
use arrayvec::ArrayVec;
use bytemuck::{Pod, cast};
use crosier::internal::chess::{Bitboard, Color, Piece, Position, Role, Square};
use wide::{i16x32, i32x8, i32x16};

const FILE_VERSION: u32 = 0x7AF3_2F20;
const WIDTH: usize = 1024;
const ROWS_PER_KING_SQUARE: usize = 11 * 64;
const ROWS: usize = 32 * ROWS_PER_KING_SQUARE;
const HEADS: usize = 8;
const VECTORS: usize = WIDTH / 32;

type Row = [i16x32; VECTORS];

/// The teacher's weights.
pub struct Teacher {
    bias: Row,
    rows: Vec<Row>,
    material: Vec<i32x8>,
    heads: Vec<Head>,
}

/// Reads little-endian numbers off the front of the file.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn many<T: Pod>(&mut self, count: usize) -> Result<Vec<T>> {
        let bytes = self.0.split_off(..count * size_of::<T>()).context("the file is cut short")?;
        Ok(bytemuck::pod_collect_to_vec(bytes))
    }

    fn one<T: Pod>(&mut self) -> Result<T> {
        Ok(self.many(1)?[0])
    }
}

impl Teacher {
    pub fn load(path: &Path) -> Result<Self> {
        let read = || Self::parse(Reader(&fs::read(path)?));
        read().with_context(|| format!("cannot read the teacher {}", path.display()))
    }

    fn parse(mut file: Reader) -> Result<Self> {
        let [version, _hash, description_length] = file.one::<[u32; 3]>()?;
        ensure!(version == FILE_VERSION, "it is not the network of Stockfish 15.1");
        file.many::<u8>(description_length as usize + size_of::<u32>())?;
        let teacher = Self {
            bias: file.one()?,
            rows: file.many(ROWS)?,
            material: file.many(ROWS)?,
            heads: (0..HEADS).map(|_| Head::parse(&mut file)).collect::<Result<_>>()?,
        };
        ensure!(file.0.is_empty(), "it is longer than the network of Stockfish 15.1");
        Ok(teacher)
    }
}

/// A dense layer with `16 * SIXTEENS` outputs. Most inputs are zero, so its weights lie by pair of
/// inputs, and a pair of zeros is skipped.
struct Layer<const SIXTEENS: usize> {
    biases: [i32x16; SIXTEENS],
    by_pair: Vec<[i16x32; SIXTEENS]>,
}

impl<const SIXTEENS: usize> Layer<SIXTEENS> {
    fn parse(file: &mut Reader, inputs: usize) -> Result<Self> {
        let biases = file.one()?;
        let weights = file.many::<i8>(16 * SIXTEENS * inputs)?;
        let gather = |pair: usize, sixteen: usize| {
            let weight =
                |lane: usize| weights[(16 * sixteen + lane / 2) * inputs + 2 * pair + lane % 2];
            i16x32::from_array(array::from_fn(|lane| weight(lane).into()))
        };
        let by_pair = (0..inputs / 2).map(|pair| array::from_fn(|sixteen| gather(pair, sixteen)));
        Ok(Self { biases, by_pair: by_pair.collect() })
    }

    fn apply(&self, inputs: &[i16x32]) -> [i32x16; SIXTEENS] {
        let mut outputs = self.biases;
        for (inputs, weights) in inputs.chunks(4).zip(self.by_pair.chunks(64)) {
            let zeros = inputs.iter().rev().fold(!0, |zeros, &pairs| {
                let is_zero = cast::<_, i32x16>(pairs).simd_eq(i32x16::ZERO);
                zeros << 16 | u64::from(is_zero.to_bitmask())
            });
            let pairs: &[i32] = bytemuck::cast_slice(inputs);
            for pair in Bitboard(!zeros).into_iter().map(Square::index) {
                for (output, &weights) in outputs.iter_mut().zip(&weights[pair]) {
                    *output += weights.dot(cast(i32x16::splat(pairs[pair])));
                }
            }
        }
        outputs
    }
}

struct Head {
    first: Layer<1>,
    second: Layer<2>,
    bias: i32,
    weights: [i8; 32],
}

impl Head {
    fn parse(file: &mut Reader) -> Result<Self> {
        let _hash: u32 = file.one()?;
        let (first, second) = (Layer::parse(file, WIDTH)?, Layer::parse(file, 32)?);
        Ok(Self { first, second, bias: file.one()?, weights: file.one()? })
    }

    fn apply(&self, inputs: &Row) -> i32 {
        let clip = |sum: i32| (sum >> 6).clamp(0, 127);
        let first: [i32; 16] = cast(self.first.apply(inputs));
        let mut activated = [0_i16; 32];
        activated[..16]
            .copy_from_slice(&first.map(|y| (y.clamp(-8192, 8192).pow(2) >> 19).min(127) as i16));
        activated[15..31].copy_from_slice(&first.map(|y| clip(y) as i16));
        activated[30] = 0;
        let second: [i32; 32] = cast(self.second.apply(&cast::<_, [i16x32; 1]>(activated)));
        let products = second.iter().zip(self.weights).map(|(&y, w)| clip(y) * i32::from(w));
        self.bias + products.sum::<i32>() + (i64::from(first[15]) * 9600 / 8128) as i32
    }
}

/// The sums of one side's view, for the pieces that it last saw.
#[derive(Clone)]
struct View {
    sums: Row,
    material: i32x8,
    pieces: [Bitboard; Piece::COUNT],
}

/// Scores positions with a [`Teacher`], quickly when each is close to an earlier one.
pub struct Labeller<'a> {
    teacher: &'a Teacher,
    /// By colour and king square.
    views: Vec<View>,
}

impl<'a> Labeller<'a> {
    pub fn new(teacher: &'a Teacher) -> Self {
        let empty = View { sums: teacher.bias, material: i32x8::ZERO, pieces: Default::default() };
        Self { teacher, views: vec![empty; 2 * Square::COUNT] }
    }

    /// The static score for the mover.
    pub fn score(&mut self, position: &Position) -> i32 {
        let head = (position.occupied().count() as usize - 1) / 4;
        let mut inputs = [i16x32::ZERO; VECTORS];
        let mut material = 0;
        let clip = |sums: i16x32| sums.max(i16x32::ZERO).min(i16x32::splat(127));
        let sides = [(position.turn(), 1), (!position.turn(), -1)];
        for ((color, sign), half) in sides.into_iter().zip(inputs.chunks_exact_mut(VECTORS / 2)) {
            let view = self.view(position, color);
            let (low, high) = view.sums.split_at(VECTORS / 2);
            for ((input, &low), &high) in half.iter_mut().zip(low).zip(high) {
                *input = (clip(low) * clip(high)) >> 7;
            }
            material += sign * view.material.to_array()[head];
        }
        (self.teacher.heads[head].apply(&inputs) + material / 2) / 16
    }

    fn view(&mut self, position: &Position, color: Color) -> &View {
        let king = position.king(color);
        let view = &mut self.views[color.index() * Square::COUNT + king.index()];
        let (mut added, mut removed) = (ArrayVec::<_, 32>::new(), ArrayVec::<_, 32>::new());
        for piece in Piece::ALL {
            let now = position.pieces(piece.color(), piece.role());
            let before = std::mem::replace(&mut view.pieces[piece.index()], now);
            for square in now ^ before {
                let rows = if now.contains(square) { &mut added } else { &mut removed };
                rows.push(row(color, king, piece, square));
            }
        }
        view.update(self.teacher, &added, &removed);
        view
    }
}

impl View {
    fn update(&mut self, teacher: &Teacher, added: &[usize], removed: &[usize]) {
        // Eight vectors at a time stay in registers while every row passes.
        for (index, sums) in self.sums.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let part = |row: usize| &teacher.rows[row].as_chunks::<8>().0[index];
            let with = added.iter().fold(*sums, |s, &row| array::from_fn(|i| s[i] + part(row)[i]));
            *sums = removed.iter().fold(with, |s, &row| array::from_fn(|i| s[i] - part(row)[i]));
        }
        let material =
            |rows: &[usize]| rows.iter().map(|&row| teacher.material[row]).sum::<i32x8>();
        self.material += material(added) - material(removed);
    }
}

fn row(side: Color, king: Square, piece: Piece, square: Square) -> usize {
    let orient = |square: Square| {
        let square = if side == Color::Black { square.flip_rank() } else { square };
        if king.file() < 4 { square.flip_file() } else { square }
    };
    let king_index = usize::from(4 * (7 - orient(king).rank()) + 7 - orient(king).file());
    let is_enemy = piece.color() != side && piece.role() != Role::King;
    let plane = 2 * piece.role().index() + usize::from(is_enemy);
    ROWS_PER_KING_SQUARE * king_index + 64 * plane + orient(square).index()
}
