use std::fs;

use crosier::internal::eval::{Network, NetworkError};
use fastrand::Rng;
use tempfile::NamedTempFile;

use crate::eval::noise;
use crate::support::{case_path, run};

const HEADER: usize = 16;

fn shown_by(network: &[u8], fen: &str) -> String {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, network).unwrap();
    let option = format!("setoption name EvalFile value {}", file.path().display());
    let answers = run(&[&option, &format!("position fen {fen}"), "eval"]);
    answers[0].split(' ').nth(2).unwrap().to_owned()
}

fn with_checksum(mut file: Vec<u8>) -> Vec<u8> {
    let checksum = adler2::adler32_slice(&file[HEADER..]);
    file[HEADER - 4..HEADER].copy_from_slice(&checksum.to_le_bytes());
    file
}

#[test]
fn version_1_scores_as_the_release_that_wrote_it_did() {
    let old = fs::read(case_path("networks/version-1.nnue")).unwrap();
    let converted = Network::from_file(&old).unwrap().to_file();
    for (fen, score) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", "+0.27"),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq", "-1.96"),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w", "+0.21"),
        ("2kr3r/pp3ppp/2n5/8/3N4/8/PP3PKP/R4R2 b", "-3.11"),
        ("8/1K3p2/6p1/8/1P6/3k4/8/8 w", "-1.17"),
        ("8/3k2p1/2n5/8/8/2B5/5PP1/5K2 b", "+0.36"),
    ] {
        assert_eq!([shown_by(&old, fen), shown_by(&converted, fen)], [score; 2], "{fen}");
    }
}

#[test]
fn version_2_scores_as_the_release_that_wrote_it_did() {
    let old = fs::read(case_path("networks/version-2.nnue")).unwrap();
    let converted = Network::from_file(&old).unwrap().to_file();
    for (fen, score) in [
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq", "-1.20"),
        ("2kr3r/pp3ppp/2n5/8/3N4/8/PP3PKP/R4R2 b", "-2.62"),
        ("8/1K3p2/6p1/8/1P6/3k4/8/8 w", "-1.06"),
    ] {
        assert_eq!([shown_by(&old, fen), shown_by(&converted, fen)], [score; 2], "{fen}");
    }
}

/// The file is written from the manual's format. Its one neuron sees an own rook on a1.
#[test]
fn version_2_brings_its_own_shape_and_scale() {
    let (width, rook, plane) = (128, 6, 128 * 64);
    let mut planes = vec![0; 12 * plane];
    planes[rook * plane] = 64;
    let mut pools = vec![0; 8 * 2 * 4 * width];
    pools[0] = 100;
    let mut heads = vec![0; 8 * 69 * 32];
    heads[66 * 32] = 64;
    let numbers = [width as u16, 25, 10].map(u16::to_le_bytes).concat();
    let start = b"CROSIER\0\x02\0\0\0\0\0\0\0".to_vec();
    let activity = vec![0; (954 + 8 * 4) * 64];
    let file = [start, numbers, vec![0; 32 * 12], planes, vec![0; width], pools, heads, activity];
    // The pool is 64 × 64 × 100 / 2048 = 200, and the score a quarter of that.
    assert_eq!(shown_by(&with_checksum(file.concat()), "4k3/7p/8/8/8/8/8/R3K3 w"), "+2.00");
}

#[test]
fn a_network_reads_back_whole() {
    let network = noise(256, &mut Rng::with_seed(1));
    let read = Network::from_file(&network.to_file()).unwrap();
    assert!(read.layout == network.layout && read.scale == network.scale);
    assert!(
        bytemuck::cast_slice::<_, u8>(&read.rows) == bytemuck::cast_slice::<_, u8>(&network.rows)
    );
    assert!(bytemuck::bytes_of(&read.heads) == bytemuck::bytes_of(&network.heads));
    assert!(bytemuck::bytes_of(&*read.activity) == bytemuck::bytes_of(&*network.activity));
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    let file = noise(128, &mut Rng::with_seed(1)).to_file();
    let error = |file: &[u8]| Network::from_file(file).err();
    let with_byte = |at: usize, byte| [&file[..at], &[byte], &file[at + 1..]].concat();
    assert_eq!(error(&with_byte(0, b'X')), Some(NetworkError::NotANetwork));
    assert_eq!(error(&with_byte(8, 4)), Some(NetworkError::Version(4)));
    assert_eq!(error(&with_byte(HEADER, 100)), Some(NetworkError::Width(100)));
    assert_eq!(error(&with_checksum(with_byte(HEADER + 2, 0))), Some(NetworkError::Scale));
    assert_eq!(error(&with_byte(70_000, !file[70_000])), Some(NetworkError::Checksum));
    assert!(matches!(error(&file[..510]), Some(NetworkError::Length { found: 100, .. })));
    assert_eq!(error(&with_checksum(with_byte(HEADER + 6, 255))), Some(NetworkError::Packing));
    let huge = [&file[..HEADER], &[0, 8, 1, 0, 1, 0], &[255; 32 * 12]].concat();
    assert_eq!(error(&huge), Some(NetworkError::Size(12 * 256 * 64 * 2048)));
    assert_eq!(error(&file[..100]), Some(NetworkError::NotANetwork));
}

#[test]
fn packed_weights_that_were_tampered_with_cause_no_panic() {
    let mut random = Rng::with_seed(1);
    let network = noise(128, &mut random);
    let file = network.to_file();
    let packed_bytes = u32::from_le_bytes(file[406..410].try_into().unwrap()) as usize;
    // The distributions come after a byte for each row, and the coder's words after them.
    let distributions = file.len() - packed_bytes + network.layout.rows();
    for reach in [4, 600, 60_000].repeat(30) {
        let mut damaged = file.clone();
        damaged[distributions + random.usize(..reach)] ^= random.u8(1..);
        match Network::from_file(&with_checksum(damaged)) {
            // Damaged words can still be a valid packing of other weights.
            Ok(other) => assert!(reach > 600 && other.to_file() != file),
            Err(cause) => assert_eq!(cause, NetworkError::Packing),
        }
    }
}
