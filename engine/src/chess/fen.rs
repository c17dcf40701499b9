//! Forsyth-Edwards Notation: read as people paste it, and written in one canonical form.

use std::fmt::{self, Write};

use super::castling::Castling;
use super::{Bitboard, Color, ImpossiblePosition, Piece, Position, Role, Setup, Square, Variant};
use crate::text::Excerpt;

/// Leaves room for the annotations of an EPD line.
const MAX_FEN_BYTES: usize = 4096;

/// The EPD operations that people write without their closing semicolon.
const COMMON_OPERATIONS: [&str; 8] = ["bm", "am", "dm", "sm", "pv", "ce", "id", "c0"];

/// Why a text is not the FEN of a position. It displays the cause in a player's words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct FenError(Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("the FEN is empty")]
    Empty,
    #[error("the FEN is longer than {MAX_FEN_BYTES} bytes")]
    TooLong,
    #[error("the text holds more than one position")]
    SeveralPositions,
    #[error("the FEN has pieces in hand, as in Crazyhouse, which is not supported")]
    PiecesInHand,
    #[error("the FEN's board should have 8 ranks, but has {0}")]
    RankCount(usize),
    #[error("rank {rank} should have 8 squares, but has {squares}")]
    RankLength { rank: u8, squares: usize },
    #[error("{0} is not a piece")]
    Piece(Excerpt),
    #[error("the side to move should be w or b, not {0}")]
    Turn(Excerpt),
    #[error("the castling rights should be letters such as KQkq, or -, not {0}")]
    Castling(Excerpt),
    #[error("the en passant square should be on rank 3 or 6, or -, not {0}")]
    EnPassant(Excerpt),
    #[error("the halfmove clock should be a number from 0 to 65535, not {0}")]
    HalfmoveClock(Excerpt),
    #[error("the move number should be a number from 0 to 65535, not {0}")]
    MoveNumber(Excerpt),
    #[error("{0} follows the FEN's last field")]
    Trailing(Excerpt),
    #[error(transparent)]
    Impossible(#[from] ImpossiblePosition),
}

impl Position {
    /// Reads a FEN, X-FEN, Shredder-FEN or EPD line. Fields after the board may be left off.
    ///
    /// The variant decides only what `KQkq` means: the corner rooks of a king on the e-file, or in
    /// Chess960 the outermost rooks.
    pub fn from_fen(text: &str, variant: Variant) -> Result<Self, FenError> {
        Self::read_fen(text, variant).map_err(FenError)
    }

    fn read_fen(text: &str, variant: Variant) -> Result<Self, Fault> {
        if text.len() > MAX_FEN_BYTES {
            return Err(Fault::TooLong);
        }
        let text = plain_characters(text);
        let (fields, operations) = split_fields(unwrap(&text))?;
        let field = |index: usize| fields.get(index).copied();

        let mut setup = Setup::default();
        read_board(field(0).ok_or(Fault::Empty)?, &mut setup)?;
        setup.turn = read_turn(field(1).unwrap_or("w"))?;
        setup.castling = read_castling(field(2).unwrap_or("-"), &setup, variant)?;
        setup.en_passant = read_en_passant(field(3).unwrap_or("-"))?;
        if let Some(clock) = field(4).or_else(|| operand(operations, "hmvc")) {
            setup.halfmove_clock = read_counter(clock, Fault::HalfmoveClock)?;
        }
        if let Some(number) = field(5).or_else(|| operand(operations, "fmvn")) {
            setup.fullmove_number = read_counter(number, Fault::MoveNumber)?;
        }
        match field(6) {
            Some(extra) => Err(Fault::Trailing(extra.into())),
            None => Ok(setup.validate()?),
        }
    }
}

#[doc(hidden)]
impl Position {
    /// Whether a side may castle from squares that standard chess does not allow.
    pub fn needs_chess960(&self) -> bool {
        let rooks = self.to_setup().castling;
        Color::ALL.into_iter().any(|color| {
            let is_standard = |rook| Castling::new(self.king(color), rook).is_standard();
            !(rooks & self.side(color)).into_iter().all(is_standard)
        })
    }
}

#[doc(hidden)]
impl Variant {
    /// The variant that a FEN implies by its castling rights. An editor may leave a stale `KQkq`,
    /// so that implies Chess960 only if both sides' kings and rooks face each other.
    pub fn shown_by(fen: &str) -> Self {
        let read = |variant| Position::from_fen(fen, variant).ok().filter(Position::needs_chess960);
        let is_mirrored = |position: Position| {
            let homes = position.to_setup().castling | position.role(Role::King);
            homes.count() == 6 && homes.0 == homes.0.swap_bytes()
        };
        let names_files = read(Self::Standard).is_some();
        Self::chess960_if(names_files || read(Self::Chess960).is_some_and(is_mirrored))
    }
}

/// Undoes what web pages, address bars and word processors do to spaces, dashes and quotes.
fn plain_characters(text: &str) -> String {
    let plain = |character| match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{2018}'..='\u{201f}' | '\'' | '`' => Some('"'),
        '_' => Some(' '),
        other => Some(other),
    };
    text.replace("%20", " ").chars().filter_map(plain).collect()
}

/// Takes off a PGN tag, a `FEN:` label and quotes.
fn unwrap(text: &str) -> &str {
    let mut text = text.trim();
    text = text.strip_prefix('[').and_then(|tag| tag.strip_suffix(']')).unwrap_or(text).trim();
    if text.get(..3).is_some_and(|label| label.eq_ignore_ascii_case("fen")) {
        text = text[3..].trim_start_matches(':').trim();
    }
    text.strip_prefix('"').and_then(|quoted| quoted.strip_suffix('"')).unwrap_or(text)
}

/// Separates the fields from any EPD operations after them.
fn split_fields(text: &str) -> Result<(Vec<&str>, &str), Fault> {
    if text.split_whitespace().filter(|word| word.matches('/').count() >= 7).count() > 1 {
        return Err(Fault::SeveralPositions);
    }
    let mut fields = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() && !rest.starts_with(';') {
        let end = rest.find(|c: char| c.is_whitespace() || c == ';').unwrap_or(rest.len());
        let word = &rest[..end];
        let is_operation = COMMON_OPERATIONS.contains(&word)
            || word != "moves" && word.starts_with(char::is_alphabetic) && rest.contains(';');
        if fields.len() >= 4 && is_operation {
            break;
        }
        fields.push(word);
        rest = rest[end..].trim_start();
    }
    Ok((fields, rest))
}

fn operand<'a>(operations: &'a str, opcode: &str) -> Option<&'a str> {
    operations.split(';').find_map(|operation| operation.trim().strip_prefix(opcode)).map(str::trim)
}

fn read_board(field: &str, setup: &mut Setup) -> Result<(), Fault> {
    // Some bot hosts end the last rank with a slash too.
    let ranks: Vec<&str> = field.strip_suffix('/').unwrap_or(field).split('/').collect();
    if ranks.len() == 8 && ranks[7].contains('[') {
        return Err(Fault::PiecesInHand);
    }
    if ranks.len() != 8 {
        return Err(Fault::RankCount(ranks.len()));
    }
    for (rank, text) in (0..8).rev().zip(ranks) {
        let mut squares = Vec::new();
        for letter in text.chars() {
            match (letter, Piece::from_letter(letter)) {
                ('1'..='9', _) => squares.extend(('1'..=letter).map(|_| None)),
                (_, Some(piece)) => squares.push(Some(piece)),
                _ => return Err(Fault::Piece(letter.to_string().as_str().into())),
            }
        }
        if squares.len() != 8 {
            return Err(Fault::RankLength { rank: rank + 1, squares: squares.len() });
        }
        setup.board[Square::new(0, rank).index()..][..8].copy_from_slice(&squares);
    }
    Ok(())
}

fn read_turn(field: &str) -> Result<Color, Fault> {
    match field {
        "w" | "W" => Ok(Color::White),
        "b" | "B" => Ok(Color::Black),
        _ => Err(Fault::Turn(field.into())),
    }
}

fn read_castling(field: &str, setup: &Setup, variant: Variant) -> Result<Bitboard, Fault> {
    let mut rooks = Bitboard::EMPTY;
    for letter in field.chars().filter(|&letter| letter != '-') {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        let [left, right] = setup.home_rooks(color);
        let king = setup.pieces(color, Role::King).first().unwrap_or_default();
        let allowed = |&rook: &Square| {
            variant == Variant::Chess960 || Castling::new(king, rook).is_standard()
        };
        let rook = match letter.to_ascii_lowercase() {
            'k' => right.last().filter(allowed),
            'q' => left.first().filter(allowed),
            file @ 'a'..='h' => Some(Square::new(file as u8 - b'a', color.rank(0))),
            _ => return Err(Fault::Castling(field.into())),
        };
        rooks |= rook.map_or(Bitboard::EMPTY, Bitboard::from);
    }
    Ok(rooks)
}

impl Setup {
    /// The castling that a FEN's letter names on a board, if the king and a rook stand there for it.
    /// The position as a whole may be impossible.
    pub fn castling_named(board: &str, letter: &str, variant: Variant) -> Option<Castling> {
        let mut setup = Self::default();
        read_board(board, &mut setup).ok()?;
        setup.castling = read_castling(letter, &setup, variant).ok()?;
        let castling = Color::ALL.into_iter().find_map(|color| {
            let king = setup.pieces(color, Role::King).first()?;
            Some(Castling::new(king, setup.castling_rooks(color).first()?))
        });
        castling.filter(|castling| variant == Variant::Chess960 || castling.is_standard())
    }
}

fn read_en_passant(field: &str) -> Result<Option<Square>, Fault> {
    match Square::parse(field) {
        Some(square) if matches!(square.rank(), 2 | 5) => Ok(Some(square)),
        None if field == "-" => Ok(None),
        _ => Err(Fault::EnPassant(field.into())),
    }
}

fn read_counter(field: &str, error: fn(Excerpt) -> Fault) -> Result<u16, Fault> {
    field.parse().map_err(|_| error(field.into()))
}

/// Writes the canonical FEN: six fields, X-FEN castling, and en passant only where it is legal.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let setup = self.to_setup();
        f.write_str(&setup.board_field())?;
        f.write_str(if self.turn() == Color::White { " w " } else { " b " })?;
        write_castling(f, &setup)?;
        match self.en_passant() {
            Some(square) => write!(f, " {square}")?,
            None => f.write_str(" -")?,
        }
        write!(f, " {} {}", self.halfmove_clock(), self.fullmove_number())
    }
}

impl Setup {
    /// The first field of a FEN, which places the pieces.
    pub fn board_field(&self) -> String {
        let mut field = Vec::with_capacity(Square::COUNT + 8);
        for rank in self.board.chunks(8).rev() {
            for piece in rank {
                match (piece, field.last_mut()) {
                    (None, Some(empty @ b'1'..=b'7')) => *empty += 1,
                    (None, _) => field.push(b'1'),
                    (Some(piece), _) => field.push(piece.letter() as u8),
                }
            }
            field.push(b'/');
        }
        field.pop();
        String::from_utf8(field).expect("it is ASCII")
    }
}

fn write_castling(f: &mut fmt::Formatter, setup: &Setup) -> fmt::Result {
    if setup.castling.is_empty() {
        return f.write_char('-');
    }
    for color in Color::ALL {
        let [left, right] = setup.home_rooks(color);
        for (rooks, outermost, wing) in [(right, right.last(), 'k'), (left, left.first(), 'q')] {
            for rook in rooks & setup.castling {
                let letter = if Some(rook) == outermost { wing } else { rook.file_letter() };
                let is_white = color == Color::White;
                f.write_char(if is_white { letter.to_ascii_uppercase() } else { letter })?;
            }
        }
    }
    Ok(())
}
