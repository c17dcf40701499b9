//! The rules of chess and Chess960, and nothing else.

pub mod attacks;
mod bitboard;
mod castling;
mod control;
mod fen;
mod game;
mod movegen;
mod moves;
mod notation;
mod perft;
mod piece;
mod position;
mod premoves;
mod san;
mod setup;
mod square;
mod zobrist;

pub use bitboard::Bitboard;
pub use castling::Castling;
pub use control::Control;
pub use fen::FenError;
pub use game::{Game, Outcome};
pub use movegen::{MoveSink, Selection};
pub use moves::{MAX_MOVES, Move, MoveKind, MoveList};
pub use notation::{MoveError, Variant};
pub use perft::perft;
pub use piece::{Color, Piece, Role};
pub use position::Position;
pub use setup::{ImpossiblePosition, Setup};
pub use square::Square;
