//! Endgame tables in Syzygy's format, and their options.

use std::collections::HashSet;
use std::env;
use std::error::Error;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use pyrrhic_rs::{DtzProbeValue, EngineAdapter, TableBases, WdlProbeResult};

use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};
use crate::interface::{CommandError, OptionKind, UciEngine, UciOption};
use crate::search::{ProbedMove, Tablebase, Wdl};

pub const PATH: UciOption = UciOption { name: "SyzygyPath", kind: OptionKind::Text(set) };
pub const PROBE_LIMIT: UciOption =
    UciOption::spin("SyzygyProbeLimit", 7, 0, 7, |engine, pieces| {
        engine.settings.probing.max_pieces = pieces as u32;
        Ok(())
    });
pub const PROBE_DEPTH: UciOption =
    UciOption::spin("SyzygyProbeDepth", 1, 1, 100, |engine, depth| {
        engine.settings.probing.min_depth = depth as i32;
        Ok(())
    });
pub const FIFTY_MOVE_RULE: UciOption = UciOption {
    name: "Syzygy50MoveRule",
    kind: OptionKind::Check {
        default: true,
        set: |settings, on| settings.probing.counts_fifty_moves = on,
    },
};

/// The extension and the first bytes of the tables of results, and of those of distances.
const KINDS: [(&str, [u8; 4]); 2] =
    [("rtbw", [0x71, 0xe8, 0x23, 0x5d]), ("rtbz", [0xd7, 0x66, 0x0c, 0xa5])];
const MAX_PIECES: u32 = 7;
/// A table is whole blocks, and then a checksum.
const BLOCK_BYTES: u64 = 64;
const CHECKSUM_BYTES: u64 = 16;

fn set(engine: &mut UciEngine, path: &str) -> Result<(), CommandError> {
    replace(&mut engine.tablebase, path.as_ref())?;
    engine.forget_searches();
    Ok(())
}

/// Puts the tables of these folders, which are separated as in `PATH`, in place of the present
/// ones. Those stay if a folder or a file is refused.
pub fn replace(tables: &mut Option<Arc<dyn Tablebase>>, path: &OsStr) -> Result<(), CommandError> {
    let folders: Vec<_> = env::split_paths(path).filter(|folder| folder != Path::new("")).collect();
    let files = inspect(&folders)?;
    let names = names_for_prober(&folders)?;
    // The prober keeps its tables in globals, so the old ones must go first.
    *tables = None;
    if !folders.is_empty() {
        *tables = Some(Arc::new(Syzygy::new(&names, files)?));
    }
    Ok(())
}

/// The tables in one folder, for the lab.
pub fn open_tables(folder: &Path) -> Result<Box<dyn Tablebase>, CommandError> {
    let folders = [folder.to_owned()];
    Ok(Box::new(Syzygy::new(&names_for_prober(&folders)?, inspect(&folders)?)?))
}

fn names_for_prober(folders: &[PathBuf]) -> Result<String, CommandError> {
    let names: Result<Vec<_>, _> = folders.iter().map(|folder| name_for_prober(folder)).collect();
    Ok(names?.join(":"))
}

/// The prober cuts its list of folders at each colon, so a Windows path must do without its drive.
fn name_for_prober(folder: &Path) -> Result<String, CommandError> {
    let path = folder.to_string_lossy();
    let name = path.rsplit(':').next().unwrap_or_default();
    if fs::canonicalize(name).ok() != fs::canonicalize(folder).ok() {
        let advice =
            "it is not on the current drive; start the engine there, or link to it with mklink /J";
        return Err(refusal(folder, advice));
    }
    Ok(name.to_owned())
}

fn refusal(path: &Path, cause: impl Into<Box<dyn Error>>) -> CommandError {
    CommandError::File { path: (*path.to_string_lossy()).into(), cause: cause.into().to_string() }
}

/// The names of the tables' files. The prober does not check those files, so each is checked here.
fn inspect(folders: &[PathBuf]) -> Result<HashSet<String>, CommandError> {
    let mut names = HashSet::new();
    for folder in folders {
        let mut names_here = Vec::new();
        for entry in fs::read_dir(folder).map_err(|cause| refusal(folder, cause))? {
            let file = entry.map_err(|cause| refusal(folder, cause))?.path();
            names_here.extend(table_name(&file).map_err(|cause| refusal(&file, cause))?);
        }
        names_here.first().ok_or_else(|| refusal(folder, "it holds no Syzygy table"))?;
        names.extend(names_here);
    }
    // DTZ tables are of no use without WDL tables, so they must not replace tables that work.
    if let Some(folder) = folders.first()
        && !names.iter().any(|name| Path::new(name).extension() == Some("rtbw".as_ref()))
    {
        let cause = "there are only .rtbz files; name the folder of the .rtbw files too";
        return Err(refusal(folder, cause));
    }
    Ok(names)
}

/// The file's name, if it is that of a table.
fn table_name(file: &Path) -> Result<Option<String>, Box<dyn Error>> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let Some((_, extension)) = name.split_once('.').filter(|(stem, _)| names_ending(stem)) else {
        return Ok(None);
    };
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
    Ok(Some(name.into_owned()))
}

/// Whether the prober looks for this name, such as `KRPvKR`: each side's pieces from the king
/// down, with the larger or stronger side first.
fn names_ending(stem: &str) -> bool {
    let values = |side: &str| {
        let pieces = side.strip_prefix('K')?.chars().map(|letter| "PNBRQ".find(letter));
        pieces.collect::<Option<Vec<_>>>().filter(|values| values.iter().rev().is_sorted())
    };
    let sides = stem.split_once('v').and_then(|(first, second)| values(first).zip(values(second)));
    sides.is_some_and(|(first, second)| {
        (3..=MAX_PIECES).contains(&pieces_in(stem))
            && (first.len(), first) >= (second.len(), second)
    })
}

fn pieces_in(table_name: &str) -> u32 {
    table_name.chars().filter(char::is_ascii_uppercase).count() as u32
}

struct Syzygy {
    tables: TableBases<Attacks>,
    files: HashSet<String>,
    max_pieces: u32,
    /// Only one thread at a time may ask for distances.
    root_turn: Mutex<()>,
}

impl Syzygy {
    fn new(folders: &str, files: HashSet<String>) -> Result<Self, CommandError> {
        let max_pieces = files.iter().map(|name| pieces_in(name)).max().unwrap_or(0);
        let tables = TableBases::new(folders)
            .map_err(|_| refusal(folders.as_ref(), "another engine in this process has tables"))?;
        Ok(Self { tables, files, max_pieces, root_turn: Mutex::new(()) })
    }

    fn has_distances(&self, position: &Position) -> bool {
        let [white, black] = Color::ALL.map(|color| {
            let letters =
                |role: Role| position.pieces(color, role).into_iter().map(move |_| role.letter());
            Role::ALL.into_iter().rev().flat_map(letters).collect::<String>()
        });
        let names = [format!("{white}v{black}.rtbz"), format!("{black}v{white}.rtbz")];
        names.iter().any(|name| self.files.contains(name))
    }
}

impl Tablebase for Syzygy {
    fn max_pieces(&self) -> u32 {
        self.max_pieces
    }

    fn probe_wdl(&self, position: &Position) -> Option<Wdl> {
        let ([white, black, pawns, knights, bishops, rooks, queens, kings], en_passant, turn) =
            parts_of(position);
        self.tables
            .probe_wdl(
                white, black, kings, queens, rooks, bishops, knights, pawns, en_passant, turn,
            )
            .ok()
            .map(wdl_of)
    }

    fn probe_root(&self, position: &Position) -> Option<Vec<ProbedMove>> {
        // If it is asked for a DTZ table that it lacks, the prober drops that ending's WDL table
        // too.
        if !self.has_distances(position) {
            return None;
        }
        let ([white, black, pawns, knights, bishops, rooks, queens, kings], en_passant, turn) =
            parts_of(position);
        let clock = position.halfmove_clock().min(100).into();
        let _turn = self.root_turn.lock();
        let root = self.tables.probe_root(
            white, black, kings, queens, rooks, bishops, knights, pawns, clock, en_passant, turn,
        );
        let (root, legal_moves) = (root.ok()?, position.legal_moves());
        let probe = |value: &DtzProbeValue| {
            let DtzProbeValue::DtzResult(result) = value else { return None };
            let named = [result.from_square, result.to_square, result.promotion as u8];
            let mv = *legal_moves.iter().find(|mv| {
                let promotion = mv.promotion().map_or(0, Role::index);
                [mv.from().index(), mv.to().index(), promotion] == named.map(usize::from)
            })?;
            Some(ProbedMove { mv, wdl: wdl_of(result.wdl), plies: result.dtz })
        };
        root.moves[..root.num_moves].iter().map(probe).collect()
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

fn wdl_of(result: WdlProbeResult) -> Wdl {
    match result {
        WdlProbeResult::Loss => Wdl::Loss,
        WdlProbeResult::BlessedLoss => Wdl::BlessedLoss,
        WdlProbeResult::Draw => Wdl::Draw,
        WdlProbeResult::CursedWin => Wdl::CursedWin,
        WdlProbeResult::Win => Wdl::Win,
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_names_of_tables_are_those_that_are_published() {
        let mut sides = vec!["K".to_owned()];
        for _ in 0..3 {
            let longer = sides
                .iter()
                .flat_map(|side| "QRBNP".chars().map(move |piece| format!("{side}{piece}")));
            sides = longer.chain(["K".to_owned()]).collect();
        }
        let names = sides
            .iter()
            .flat_map(|first| sides.iter().map(move |second| format!("{first}v{second}")));
        // There are 145 tables of up to five pieces.
        assert_eq!(names.filter(|name| pieces_in(name) <= 5 && names_ending(name)).count(), 145);
    }

    #[test]
    fn a_folder_that_is_another_without_its_drive_is_refused() {
        let root = tempfile::tempdir().unwrap();
        let on_drive = root.path().join("D:/tables");
        fs::create_dir_all(&on_drive).unwrap();
        assert!(name_for_prober(&on_drive).unwrap_err().to_string().contains("current drive"));
        assert_eq!(Path::new(&name_for_prober(root.path()).unwrap()), root.path());
    }
}
