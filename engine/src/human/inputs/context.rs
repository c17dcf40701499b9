//! The inputs that all moves of a position share.

use super::Speed;
use super::attack_map::AttackMap;
use super::checks::threatened_check;
use super::one_hot::{OneHot, Rows};
use crate::chess::{Bitboard, Color, Game, Move, Piece, Position, Role, Square};
use crate::human::MoveEval;
use crate::search::exchange::value;

/// The edges of the ranges of scores, in centipawns, from lost to mating.
pub const STANDINGS: [i32; 11] =
    [-800, -400, -200, -80, -25, 25, 80, 200, 400, 800, MoveEval::MATE];
/// Up to this `development`, scores are left out of the inputs, since people play from memory.
const OPENING_DEVELOPMENT: u32 = 4;

/// How many squares differ from the start in the colour that stands on them. This tells the opening
/// better than the move number, which a FEN may leave at 1.
pub fn development(position: &Position) -> u32 {
    let home = |color: Color| Bitboard::rank(color.rank(0)) | Bitboard::rank(color.rank(1));
    Color::ALL.map(|color| (position.side(color) ^ home(color)).count()).iter().sum()
}

/// One of the last moves, and the position that it was played in.
pub struct Past {
    pub before: Position,
    pub played: Move,
}

pub struct PositionContext<'a> {
    pub game: &'a Game,
    pub position: &'a Position,
    pub us: Color,
    pub ours: AttackMap,
    pub theirs: AttackMap,
    /// The last moves, the latest first, so they are the opponent's and the mover's in turn.
    pub past: [Option<Past>; 4],
    pub move_evals: &'a [MoveEval],
    /// The highest quiescence score of any move.
    pub best: i32,
    /// The check that the opponent threatens.
    pub danger: OneHot,
    /// This holds once the opening is over. The inputs that use scores are multiplied by it.
    pub uses_scores: OneHot,
}

impl<'a> PositionContext<'a> {
    pub fn new(game: &'a Game, move_evals: &'a [MoveEval]) -> Self {
        let (position, us) = (game.position(), game.position().turn());
        let (mut before, mut past) = (game.start().clone(), [const { None }; 4]);
        for (&played, age) in game.moves().iter().zip((0..game.moves().len()).rev()) {
            if let Some(slot) = past.get_mut(age) {
                *slot = Some(Past { before: before.clone(), played });
            }
            before.play(played);
        }
        let [ours, theirs] = AttackMap::of_both(position, us);
        Self {
            game,
            position,
            us,
            ours,
            theirs,
            past,
            move_evals,
            best: move_evals.iter().map(|move_eval| move_eval.qsearch).max().unwrap_or(0).into(),
            danger: threatened_check(position),
            uses_scores: OneHot::when(development(position) > OPENING_DEVELOPMENT),
        }
    }

    pub fn describe(&self, speed: Speed, rows: &mut Rows) {
        let Self { position, us, .. } = *self;
        let halves: [u8; 2] = match speed {
            Speed::Bullet => [0, 0],
            Speed::Blitz => [1, 1],
            Speed::Usual => [1, 2],
            Speed::Slow => [2, 2],
        };
        rows.add_each(halves, |half| OneHot::of(half, 3));
        rows.add_each(position.occupied(), |square| {
            OneHot::either(position.side(us).contains(square))
                * role_on(position, square)
                * self.square(square)
        });
        rows.add(OneHot::either(us == Color::White));
        rows.add(OneHot::range(development(position) as i32, &[1, 3, 5, 9, 13, 18, 24, 30]));
        rows.add(OneHot::range(position.halfmove_clock().into(), &[4, 10, 30]));
        rows.add(OneHot::size(position.castling() & position.side(us), 3));
        rows.add(OneHot::when(position.in_check()));

        let [own, other] = [us, !us].map(|color| self.material(color));
        rows.add(OneHot::range(own, &[1, 600, 1200, 2000, 3000]));
        rows.add(OneHot::range(other, &[1, 600, 1200, 2000, 3000]));
        rows.add(OneHot::range(own - other, &[-700, -350, -150, -50, 50, 150, 350, 700]));
        rows.add(OneHot::range(self.best, &STANDINGS) * self.uses_scores);
        rows.add(self.danger);
        rows.add(most_valuable(position, self.ours.en_prise));
        rows.add(most_valuable(position, self.theirs.en_prise));

        rows.add(OneHot::of(self.past.iter().flatten().count(), 3));
        for past in &self.past[..2] {
            let past = past.as_ref();
            let victim = OneHot::role(past.and_then(|past| past.before.victim(past.played)));
            rows.add(OneHot::role(past.map(|past| past.before.mover(past.played).role())));
            rows.add(victim);
        }
        rows.add_each(self.past_move(0).map(Move::to), |square| self.square(square));
    }

    pub fn past_move(&self, age: usize) -> Option<Move> {
        self.past[age].as_ref().map(|past| past.played)
    }

    pub fn square(&self, square: Square) -> OneHot {
        OneHot::of(self.rank(square), 8) * OneHot::of(square.file(), 8)
    }

    pub fn rank(&self, square: Square) -> u8 {
        self.us.rank(square.rank())
    }

    fn material(&self, color: Color) -> i32 {
        let of_role = |role| value(role) * self.position.pieces(color, role).count() as i32;
        Role::ALL.map(of_role).iter().sum()
    }
}

pub fn role_on(position: &Position, square: Square) -> OneHot {
    OneHot::role(position.piece_on(square).map(Piece::role))
}

/// The role of the most valuable piece on these squares.
pub fn most_valuable(position: &Position, squares: Bitboard) -> OneHot {
    OneHot::role(Role::ALL.into_iter().rev().find(|&role| (position.role(role) & squares).any()))
}
