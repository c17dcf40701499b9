//! Endgame tables in Syzygy's format, and the option `SyzygyPath`.

use std::env;
use std::error::Error;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use pyrrhic_rs::{DtzProbeValue, EngineAdapter, TableBases, WdlProbeResult};

use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};
use crate::interface::{CommandError, OptionKind, UciEngine, UciOption};
use crate::search::{Fate, Prospect, Tablebase};

pub const OPTION: UciOption = UciOption { name: "SyzygyPath", kind: OptionKind::Text(set) };

/// The extension and the first bytes of the tables of results, and of those of distances.
const KINDS: [(&str, [u8; 4]); 2] =
    [("rtbw", [0x71, 0xe8, 0x23, 0x5d]), ("rtbz", [0xd7, 0x66, 0x0c, 0xa5])];
/// A table is whole blocks, and then a checksum.
const BLOCK_BYTES: u64 = 64;
const CHECKSUM_BYTES: u64 = 16;

fn set(engine: &mut UciEngine, path: &str) -> Result<(), CommandError> {
    let folders: Vec<_> = env::split_paths(path).filter(|folder| folder != Path::new("")).collect();
    let max_pieces = inspect(&folders)?;
    // The prober keeps its tables in globals, so the old ones must go first.
    engine.tablebase = None;
    engine.forget_searches();
    if let Some(max_pieces) = max_pieces {
        let folders: Vec<_> = folders.iter().map(|folder| folder.to_string_lossy()).collect();
        let tables = TableBases::new(folders.join(":"))
            .map_err(|_| refusal(path.as_ref(), "another engine in this process has tables"))?;
        engine.tablebase = Some(Arc::new(Syzygy { tables, max_pieces, root_turn: Mutex::new(()) }));
    }
    Ok(())
}

fn refusal(path: &Path, cause: impl Into<Box<dyn Error>>) -> CommandError {
    CommandError::File { path: (*path.to_string_lossy()).into(), cause: cause.into().to_string() }
}

/// The most pieces of any table. The prober trusts its files, so each is looked at first.
fn inspect(folders: &[PathBuf]) -> Result<Option<u32>, CommandError> {
    let mut max_pieces = None;
    for folder in folders {
        let mut most_here = None;
        for entry in fs::read_dir(folder).map_err(|cause| refusal(folder, cause))? {
            let file = entry.map_err(|cause| refusal(folder, cause))?.path();
            most_here = most_here.max(pieces_in(&file).map_err(|cause| refusal(&file, cause))?);
        }
        most_here.ok_or_else(|| refusal(folder, "it holds no Syzygy table"))?;
        max_pieces = max_pieces.max(most_here);
    }
    Ok(max_pieces)
}

/// How many pieces a table is for, if the file is named as one.
fn pieces_in(file: &Path) -> Result<Option<u32>, Box<dyn Error>> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let Some((pieces, extension)) = name.split_once('.') else { return Ok(None) };
    let Some((_, magic)) = KINDS.iter().find(|kind| kind.0 == extension) else { return Ok(None) };
    let length = fs::metadata(file)?.len();
    if length < BLOCK_BYTES || length % BLOCK_BYTES != CHECKSUM_BYTES {
        return Err("it is cut short".into());
    }
    let mut start = [0; 4];
    File::open(file)?.read_exact(&mut start)?;
    if start != *magic {
        return Err("it is damaged, or is not a Syzygy table".into());
    }
    Ok(Some(pieces.chars().filter_map(Role::from_letter).count() as u32))
}

struct Syzygy {
    tables: TableBases<Attacks>,
    max_pieces: u32,
    /// Only one thread at a time may ask for distances.
    root_turn: Mutex<()>,
}

impl Tablebase for Syzygy {
    fn max_pieces(&self) -> u32 {
        self.max_pieces
    }

    fn fate(&self, position: &Position) -> Option<Fate> {
        let ([white, black, pawns, knights, bishops, rooks, queens, kings], en_passant, turn) =
            parts_of(position);
        self.tables
            .probe_wdl(
                white, black, kings, queens, rooks, bishops, knights, pawns, en_passant, turn,
            )
            .ok()
            .map(fate_of)
    }

    fn prospects(&self, position: &Position) -> Option<Vec<Prospect>> {
        let ([white, black, pawns, knights, bishops, rooks, queens, kings], en_passant, turn) =
            parts_of(position);
        let clock = position.halfmove_clock().min(100).into();
        let _turn = self.root_turn.lock();
        let root = self.tables.probe_root(
            white, black, kings, queens, rooks, bishops, knights, pawns, clock, en_passant, turn,
        );
        let (root, legal_moves) = (root.ok()?, position.legal_moves());
        let prospect = |value: &DtzProbeValue| {
            let DtzProbeValue::DtzResult(result) = value else { return None };
            let named = [result.from_square, result.to_square, result.promotion as u8];
            let legal = *legal_moves.iter().find(|legal| {
                let promotion = legal.promotion().map_or(0, Role::index);
                [legal.from().index(), legal.to().index(), promotion] == named.map(usize::from)
            })?;
            Some(Prospect { legal, fate: fate_of(result.wdl), plies: result.dtz })
        };
        root.moves[..root.num_moves].iter().map(prospect).collect()
    }
}

/// The squares of each colour and role, the en passant square, and whether White is to move.
fn parts_of(position: &Position) -> ([u64; 8], u32, bool) {
    let [white, black] = Color::ALL.map(|color| position.side(color).0);
    let [pawns, knights, bishops, rooks, queens, kings] =
        Role::ALL.map(|role| position.role(role).0);
    let en_passant = position.en_passant().map_or(0, Square::index) as u32;
    (
        [white, black, pawns, knights, bishops, rooks, queens, kings],
        en_passant,
        position.turn() == Color::White,
    )
}

fn fate_of(result: WdlProbeResult) -> Fate {
    match result {
        WdlProbeResult::Loss => Fate::Loss,
        WdlProbeResult::BlessedLoss => Fate::Reprieve,
        WdlProbeResult::Draw => Fate::Draw,
        WdlProbeResult::CursedWin => Fate::SpoiltWin,
        WdlProbeResult::Win => Fate::Win,
    }
}

/// Our attack tables, for the prober's own move generator.
#[derive(Clone)]
struct Attacks;

fn square(index: u64) -> Square {
    Square::from_index(index as usize)
}

impl EngineAdapter for Attacks {
    fn pawn_attacks(color: pyrrhic_rs::Color, from: u64) -> u64 {
        let color = if color == pyrrhic_rs::Color::White { Color::White } else { Color::Black };
        attacks::pawn(color, square(from)).0
    }

    fn knight_attacks(from: u64) -> u64 {
        attacks::knight(square(from)).0
    }

    fn bishop_attacks(from: u64, occupied: u64) -> u64 {
        attacks::bishop(square(from), Bitboard(occupied)).0
    }

    fn rook_attacks(from: u64, occupied: u64) -> u64 {
        attacks::rook(square(from), Bitboard(occupied)).0
    }

    fn queen_attacks(from: u64, occupied: u64) -> u64 {
        Self::bishop_attacks(from, occupied) | Self::rook_attacks(from, occupied)
    }

    fn king_attacks(from: u64) -> u64 {
        attacks::king(square(from)).0
    }
}
