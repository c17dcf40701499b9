//! Standard Algebraic Notation, such as `Nbd2`, `exd8=Q+` and `O-O`.

use super::castling::Castling;
use super::{Move, MoveError, MoveKind, Position, Role, Square};

impl Position {
    /// Writes a legal move in SAN.
    ///
    /// # Panics
    ///
    /// May panic if the move is not legal here. Check it with [`Self::is_legal`].
    pub fn to_san(&self, mv: Move) -> String {
        let mut san = match mv.kind() {
            MoveKind::Castle if Castling::of(mv).is_kingside() => "O-O".to_owned(),
            MoveKind::Castle => "O-O-O".to_owned(),
            _ => {
                let capture = if self.victim(mv).is_some() { "x" } else { "" };
                format!("{}{capture}{}", self.name_mover(mv), mv.to())
            }
        };
        if let Some(role) = mv.promotion() {
            san.extend(['=', role.letter()]);
        }
        let next = self.after(mv);
        if next.in_check() {
            san.push(if next.is_checkmate() { '#' } else { '+' });
        }
        san
    }

    /// Writes a series of legal moves in SAN.
    ///
    /// # Panics
    ///
    /// May panic if a move is not legal in its turn.
    pub fn line_to_san(&self, line: &[Move]) -> Vec<String> {
        let mut position = self.clone();
        let write_and_play = |&mv: &Move| {
            let san = position.to_san(mv);
            position.play(mv);
            san
        };
        line.iter().map(write_and_play).collect()
    }
}

#[doc(hidden)]
impl Position {
    /// The piece's letter, and as much of its square as is needed to disambiguate the move.
    fn name_mover(&self, mv: Move) -> String {
        let (mover, from) = (self.mover(mv), mv.from());
        if mover.role() == Role::Pawn {
            return self.victim(mv).map(|_| from.file_letter()).into_iter().collect();
        }
        let letter = mover.role().letter();
        let attackers =
            self.attackers(mv.to(), self.occupied()) & self.pieces(mover.color(), mover.role());
        if !attackers.has_several() {
            return letter.into();
        }
        let mut rivals = self.legal_moves();
        rivals.retain(|&mut other| {
            other != mv && other.to() == mv.to() && self.mover(other) == mover
        });
        if rivals.is_empty() {
            letter.to_string()
        } else if rivals.iter().all(|rival| rival.from().file() != from.file()) {
            format!("{letter}{}", from.file_letter())
        } else if rivals.iter().all(|rival| rival.from().rank() != from.rank()) {
            format!("{letter}{}", from.rank_digit())
        } else {
            format!("{letter}{from}")
        }
    }

    /// Reads SAN or long algebraic notation. Marks such as `x`, `+` and `!` are optional.
    pub fn parse_san(&self, text: &str) -> Result<Move, MoveError> {
        let bare = text.trim_end_matches(['+', '#', '!', '?']).replace(['x', ':', '-', '='], "");
        if matches!(bare.as_str(), "OO" | "00" | "oo" | "OOO" | "000" | "ooo") {
            return self.only_move(text, None, |mv| {
                let kingside = Castling::of(mv).is_kingside();
                mv.kind() == MoveKind::Castle && kingside == (bare.len() == 2)
            });
        }
        let san = San::parse(&bare).ok_or_else(|| MoveError::Unreadable(text.into()))?;
        self.only_move(text, san.promotion, |mv| {
            mv.kind() != MoveKind::Castle
                && mv.to() == san.to
                && self.mover(mv).role() == san.role
                && san.file.is_none_or(|file| file == mv.from().file_letter())
                && san.rank.is_none_or(|rank| rank == mv.from().rank_digit())
        })
    }
}

/// What a written move says, other than castling.
struct San {
    role: Role,
    file: Option<char>,
    rank: Option<char>,
    to: Square,
    promotion: Option<Role>,
}

impl San {
    /// Reads a move from which all but the letters and digits have been removed.
    fn parse(bare: &str) -> Option<Self> {
        let promotion = bare.chars().next_back().and_then(Role::from_letter);
        let bare = &bare[..bare.len() - usize::from(promotion.is_some())];
        let (origin, to) = bare.split_at_checked(bare.len().checked_sub(2)?)?;
        let to = Square::parse(to)?;
        let mut origin = origin.chars().peekable();
        let role = origin.next_if(char::is_ascii_uppercase);
        let role = role.map_or(Some(Role::Pawn), Role::from_letter)?;
        let file = origin.next_if(|file| ('a'..='h').contains(file));
        let rank = origin.next_if(|rank| ('1'..='8').contains(rank));
        // A pawn move that names no file stays on its file.
        let file = file.or((role == Role::Pawn).then_some(to.file_letter()));
        origin.next().is_none().then_some(Self { role, file, rank, to, promotion })
    }
}
