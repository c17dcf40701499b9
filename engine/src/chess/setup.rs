//! A position as someone describes it, and the checks that make it a [`Position`].

use super::{Bitboard, Color, Piece, Position, Role, Square, attacks};

/// An arrangement of pieces and rights, which may be impossible.
#[derive(Clone, Debug)]
pub struct Setup {
    pub board: [Option<Piece>; Square::COUNT],
    pub turn: Color,
    /// The rooks that are said to have the right to castle.
    pub castling: Bitboard,
    pub en_passant: Option<Square>,
    pub halfmove_clock: u16,
    pub fullmove_number: u16,
}

/// Why no game can reach a setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImpossiblePosition {
    #[error("{0} has no king")]
    NoKing(Color),
    #[error("{0} has more than one king")]
    SeveralKings(Color),
    #[error("{0} has too many pieces: more than 16")]
    TooManyPieces(Color),
    #[error("{0} has too many pawns: more than 8")]
    TooManyPawns(Color),
    #[error("{0} has more promoted pieces than missing pawns")]
    TooManyPromotions(Color),
    #[error("the pawn on {0} stands on the first or last rank")]
    PawnOnBackRank(Square),
    #[error("the kings stand next to each other")]
    AdjacentKings,
    #[error("{0} is in check, but is not the side to move")]
    WaitingSideInCheck(Color),
    #[error("{0} is in a check that no single move can give")]
    ImpossibleCheck(Color),
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            board: [None; Square::COUNT],
            turn: Color::White,
            castling: Bitboard::EMPTY,
            en_passant: None,
            halfmove_clock: 0,
            fullmove_number: 1,
        }
    }
}

impl Setup {
    /// The Chess960 number of the standard start.
    pub const STANDARD_START: u16 = 518;

    /// The Chess960 start with this number, in Scharnagl's scheme.
    pub fn chess960(number: u16) -> Self {
        let number = usize::from(number % 960);
        let mut roles = vec![Role::Rook, Role::King, Role::Rook];
        let knight_pairs = (0..4).flat_map(|left| (left + 1..5).map(move |right| [left, right]));
        for file in knight_pairs.skip(number / 96).take(1).flatten() {
            roles.insert(file, Role::Knight);
        }
        roles.insert(number / 16 % 6, Role::Queen);
        let (light, dark) = (2 * (number % 4) + 1, 2 * (number / 4 % 4));
        roles.insert(light.min(dark), Role::Bishop);
        roles.insert(light.max(dark), Role::Bishop);

        let mut setup = Self::default();
        for color in Color::ALL {
            for (home, &role) in Bitboard::rank(color.rank(0)).into_iter().zip(&roles) {
                setup.board[home.index()] = Some(Piece::new(color, role));
                setup.board[home.offset(color.forward()).index()] =
                    Some(Piece::new(color, Role::Pawn));
            }
            setup.castling |= setup.pieces(color, Role::Rook);
        }
        setup
    }

    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        let piece = Some(Piece::new(color, role));
        let squares = Bitboard::FULL.into_iter().filter(|at| self.board[at.index()] == piece);
        squares.fold(Bitboard::EMPTY, |set, square| set | square)
    }

    /// Refuses an impossible position. Rights to castle or to capture en passant that the board
    /// contradicts are dropped instead, because editors and programs write them routinely.
    pub fn validate(mut self) -> Result<Position, ImpossiblePosition> {
        for color in Color::ALL {
            self.check_army(color)?;
        }
        self.castling = self.castling_rooks(Color::White) | self.castling_rooks(Color::Black);
        self.en_passant = self.en_passant.filter(|&square| self.was_just_skipped(square));
        let position = Position::from_setup(&self);
        check_checks(&position)?;
        Ok(position)
    }

    fn check_army(&self, color: Color) -> Result<(), ImpossiblePosition> {
        let counts = Role::ALL.map(|role| self.pieces(color, role).count());
        let [pawns, knights, bishops, rooks, queens, kings] = counts;
        let promoted = [(knights, 2), (bishops, 2), (rooks, 2), (queens, 1)]
            .map(|(count, at_start)| count.saturating_sub(at_start));
        if kings == 0 {
            Err(ImpossiblePosition::NoKing(color))
        } else if kings > 1 {
            Err(ImpossiblePosition::SeveralKings(color))
        } else if counts.iter().sum::<u32>() > 16 {
            Err(ImpossiblePosition::TooManyPieces(color))
        } else if pawns > 8 {
            Err(ImpossiblePosition::TooManyPawns(color))
        } else if pawns + promoted.iter().sum::<u32>() > 8 {
            Err(ImpossiblePosition::TooManyPromotions(color))
        } else if let Some(pawn) = (self.pieces(color, Role::Pawn) & Bitboard::BACK_RANKS).first() {
            Err(ImpossiblePosition::PawnOnBackRank(pawn))
        } else {
            Ok(())
        }
    }

    /// The rooks of `color` on its back rank, to the left and to the right of its king there.
    pub(super) fn home_rooks(&self, color: Color) -> [Bitboard; 2] {
        let home = Bitboard::rank(color.rank(0));
        let rooks = self.pieces(color, Role::Rook) & home;
        (self.pieces(color, Role::King) & home).first().map_or_else(Default::default, |king| {
            let right = Bitboard(!0 << king.index());
            [rooks & !right, rooks & right]
        })
    }

    /// The rooks whose castling rights are valid: at most one on each side of a king on its back
    /// rank.
    pub(super) fn castling_rooks(&self, color: Color) -> Bitboard {
        let [left, right] = self.home_rooks(color).map(|rooks| rooks & self.castling);
        left.first().into_iter().chain(right.last()).fold(Bitboard::EMPTY, |set, rook| set | rook)
    }

    /// Whether the last move can have been a pawn's double step over `square`.
    fn was_just_skipped(&self, square: Square) -> bool {
        let them = !self.turn;
        let on = |step| self.board[square.offset(step).index()];
        square.rank() == them.rank(2)
            && on(them.forward()) == Some(Piece::new(them, Role::Pawn))
            && on(0).is_none()
            && on(-them.forward()).is_none()
    }
}

fn check_checks(position: &Position) -> Result<(), ImpossiblePosition> {
    let (us, them) = (position.turn(), !position.turn());
    if attacks::king(position.king(us)).contains(position.king(them)) {
        return Err(ImpossiblePosition::AdjacentKings);
    }
    if (position.attackers(position.king(them), position.occupied()) & position.side(us)).any() {
        return Err(ImpossiblePosition::WaitingSideInCheck(them));
    }
    // A double check uncovers a slider, on another line than that of the piece that moved.
    let checkers = position.checkers();
    let sliders = checkers & (position.diagonal_sliders() | position.straight_sliders());
    let uncovered = |slider| (attacks::line(position.king(us), slider) & checkers).count() == 1;
    match checkers.count() {
        0 | 1 => Ok(()),
        2 if sliders.into_iter().any(uncovered) => Ok(()),
        _ => Err(ImpossiblePosition::ImpossibleCheck(us)),
    }
}
