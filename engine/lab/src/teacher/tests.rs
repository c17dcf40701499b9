//! Reads files that are written here from the format's description, with a few weights set.

use crosier::{Position, Variant};

use super::reader::Reader;
use super::{Labeller, Teacher};

/// Signed LEB128 for 0, -1, 63, 64, -64, -65, 32,767 and -32,768.
const NUMBERS: &[u8] =
    &[0, 0x7f, 0x3f, 0xc0, 0, 0x40, 0xbf, 0x7f, 0xff, 0xff, 0x01, 0x80, 0x80, 0x7e];

fn block(bytes: &[u8]) -> Vec<u8> {
    [b"COMPRESSED_LEB128", &(bytes.len() as u32).to_le_bytes()[..], bytes].concat()
}

/// A packed block of `count` numbers, all zero but those given by rising index.
fn packed(count: usize, numbers: &[(usize, i64)]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut written = 0;
    for &(index, number) in numbers {
        bytes.resize(bytes.len() + index - written, 0);
        leb128::write::signed(&mut bytes, number).unwrap();
        written = index + 1;
    }
    bytes.resize(bytes.len() + count - written, 0);
    block(&bytes)
}

fn plain(count: usize, numbers: &[(usize, i8)]) -> Vec<u8> {
    let mut bytes = vec![0; count];
    for &(index, number) in numbers {
        bytes[index] = number as u8;
    }
    bytes
}

/// Only the first head, which scores up to four pieces, has weights.
fn teacher_file() -> Vec<u8> {
    // The rows that White's view selects with its king on e1 and its pawns on a2 and b2. For pieces
    // it is not mirrored. For pairs it is, which makes the pawns' numbers 7 and 6.
    let pawn_on_a2 = 704 * (4 * 7 + 3) + 8;
    let pair = 7 * 6 / 2 + 6;
    let mut parts = vec![
        [0x6A44_8AFA_u32, 0, 4].map(u32::to_le_bytes).concat(),
        b"text\0\0\0\0".to_vec(),
        packed(1024, &[(512, 128)]),
        plain(59_808 * 1024, &[]),
        packed(59_808 * 8, &[]),
        plain(4560 * 1024, &[(pair * 1024, -40)]),
        packed(4560 * 8, &[(pair * 8, -640)]),
        packed(22_528 * 1024, &[(pawn_on_a2 * 1024, 200)]),
        packed(22_528 * 8, &[(pawn_on_a2 * 8, 3200)]),
    ];
    for is_first in (0..8).map(|head| head == 0) {
        // Neuron 30 goes straight to the output. It weighs the mover's first input.
        let first_layer = plain(32 * 1024, &[(30 * 1024, if is_first { 64 } else { 0 })]);
        let output_bias: i32 = if is_first { 4096 } else { 0 };
        parts.extend([vec![0; 4 + 32 * 4], first_layer, vec![0; 32 * 4 + 32 * 64]]);
        parts.extend([output_bias.to_le_bytes().to_vec(), vec![0; 128]]);
    }
    parts.concat()
}

#[test]
fn a_file_gives_the_scores_that_its_weights_work_out_to() {
    let teacher = Teacher::parse(Reader::new(&teacher_file())).unwrap();
    let mut labeller = Labeller::new(&teacher);
    let expected = [
        // The output's bias alone: 4096 * 9600 / 16384 / 16.
        ("4k3/8/8/8/8/8/8/4K3 w", 150),
        // The input is 200 * 128 >> 9 = 50, the output 4096 + 64 * 50, and the material 3200 / 32.
        ("4k3/8/8/8/8/8/P7/4K3 w", 267 + 100),
        // The pair takes 40 off the sum and 640 off the material.
        ("4k3/8/8/8/8/8/PP6/4K3 w", 243 + 80),
        // With colours swapped, Black's view selects the same rows.
        ("4k3/pp6/8/8/8/8/8/4K3 b", 243 + 80),
        // The other side's input has no weight, and its material counts against the mover.
        ("4k3/8/8/8/8/8/P7/4K3 b", 150 - 100),
        // Five pieces take the second head.
        ("4k3/8/8/8/8/8/PP5P/4K3 w", 0),
    ];
    for (fen, score) in expected {
        let position = Position::from_fen(fen, Variant::Standard).unwrap();
        assert_eq!(labeller.score(&position), score, "{fen}");
    }
}

#[test]
fn packed_numbers_keep_their_signs_and_fill_rows() {
    let file = [block(NUMBERS), vec![0x34, 0x12]].concat();
    let mut reader = Reader::new(&file);
    let rows = reader.packed::<i16, [i16; 4]>().unwrap();
    assert_eq!(rows, [[0, -1, 63, 64], [-64, -65, 32_767, -32_768]]);
    assert_eq!(reader.one::<u16>().unwrap(), 0x1234);
}

#[test]
fn a_damaged_block_is_refused_with_its_cause() {
    let error = |file: &[u8]| Reader::new(file).packed::<i16, i16>().unwrap_err().to_string();
    let whole = block(NUMBERS);
    for length in 0..whole.len() {
        assert_eq!(error(&whole[..length]), "it is cut short");
    }
    assert_eq!(error(&whole[1..]), "a packed block is missing");
    assert_eq!(error(&packed(1, &[(0, 32_768)])), "a weight is too large");
}

#[test]
fn another_network_is_refused_by_its_hash() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let error = Teacher::load(file.path()).err().unwrap();
    assert!(format!("{error:#}").contains("it is not nn-1a298aa575a0.nnue"), "{error:#}");
}
