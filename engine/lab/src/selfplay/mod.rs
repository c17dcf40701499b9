//! Quick games between the student and its teacher, which yield the positions to learn from.
//!
//! The student lists the best few moves at each turn. One side then chooses by the teacher's
//! scores, and the other by the student's, so a game drifts to where the two disagree. Most of the
//! positions kept are quiet and follow a good move, like those that decide a deep search.

mod removal;
mod shortlist;
mod style;

use crosier::internal::chess::Selection;
use crosier::internal::search::wins_at_least;
use crosier::{Color, Position};
use fastrand::Rng;

use self::removal::with_fewer_pieces;
use self::shortlist::{ScoredMove, Shortlister};
use self::style::Style;
use crate::book::Book;
use crate::sample::{self, Family, Sample};

const BOOK_SHARE: f32 = 0.95;
/// The share of Chess960 among the games that do not start from the book.
const CHESS960_SHARE: f32 = 0.4;
const MAX_PLIES: usize = 120;
const MAX_PLIES_WITHOUT_PROGRESS: u16 = 24;
/// The first plies are not labelled: so many games share them that the student would overfit.
const UNLABELLED_PLIES: usize = 2;

/// The share of the student's own turns whose candidates are labelled too.
const STUDENT_TURN_SHARE: f32 = 0.3;
/// A search scores many bad moves too, so this share of turns also labels a random one.
const STRAY_SHARE: f32 = 0.45;
/// The share that is kept of positions in which a capture wins material. The search plays such a
/// capture, so their static score hardly matters.
const NOISY_WEIGHT: f32 = 0.2;
const LOPSIDED: i32 = 350;
const LOPSIDED_WEIGHT: f32 = 0.6;

/// A game teaches little once both networks score it as won or as a dead draw, so it is then ended
/// with these chances at each ply.
const WON: i32 = 600;
const DEAD: i32 = 12;
const WON_ENDING_RATE: f32 = 0.25;
const DEAD_ENDING_RATE: f32 = 0.1;
/// This share of games is played out regardless, or the student would never see a huge lead.
const PLAYED_OUT_SHARE: f32 = 0.02;

/// The student's and the teacher's scores of a move, for its mover.
#[derive(Clone, Copy, Default)]
struct Scores {
    student: i32,
    teacher: i32,
}

impl Scores {
    fn for_opponent(self) -> Self {
        Self { student: -self.student, teacher: -self.teacher }
    }

    fn ending_rate(self) -> f32 {
        let [student, teacher] = [self.student, self.teacher].map(i32::abs);
        if student.min(teacher) > WON {
            WON_ENDING_RATE
        } else if student.max(teacher) < DEAD {
            DEAD_ENDING_RATE
        } else {
            0.0
        }
    }
}

pub struct SelfPlay<'a, Teacher> {
    book: &'a Book,
    teacher: Teacher,
    shortlister: Shortlister,
    random: Rng,
    /// The samples of the current game.
    samples: Vec<Sample>,
}

impl<'a, Teacher: FnMut(&Position) -> i32> SelfPlay<'a, Teacher> {
    pub fn new(seed: u64, book: &'a Book, teacher: Teacher) -> Self {
        let (shortlister, random) = (Shortlister::new(), Rng::with_seed(seed));
        Self { book, teacher, shortlister, random, samples: Vec::new() }
    }

    pub fn fill(mut self, shard: &mut [Family]) {
        let mut places = shard.iter_mut();
        while places.len() > 0 {
            self.samples.clear();
            self.play_game();
            for (family, place) in sample::families(&self.samples).zip(&mut places) {
                *place = family;
            }
        }
    }

    fn play_game(&mut self) {
        let mut position = self.opening();
        let teachers_side = Color::ALL[self.random.usize(..2)];
        let style = Style::random(&mut self.random);
        let is_played_out = self.chance(PLAYED_OUT_SHARE);
        let mut standing = Scores::default();
        self.shortlister.forget();
        for ply in 0..MAX_PLIES {
            let is_teachers_turn = position.turn() == teachers_side;
            let is_labelled =
                ply >= UNLABELLED_PLIES && (is_teachers_turn || self.chance(STUDENT_TURN_SHARE));
            let lead = standing.student.midpoint(standing.teacher);
            let effort = style.effort(position.turn(), lead, is_labelled);
            let candidates = self.shortlister.shortlist(&position, effort, &mut self.random);
            let judged = candidates.into_iter().map(|candidate| {
                let scores = self.judge(&position, candidate, standing, is_labelled);
                let score = if is_teachers_turn { scores.teacher } else { scores.student };
                (score + style.bonus(&position, candidate.mv, &mut self.random), candidate, scores)
            });
            let Some((_, chosen, scores)) = judged.max_by_key(|&(score, ..)| score) else {
                return;
            };
            if ply >= UNLABELLED_PLIES && self.chance(STRAY_SHARE) {
                self.label_stray(&position);
            }
            position.play(chosen.mv);
            position = with_fewer_pieces(&position, &mut self.random).unwrap_or(position);
            standing = scores.for_opponent();
            if position.halfmove_clock() > MAX_PLIES_WITHOUT_PROGRESS
                || position.has_insufficient_material()
                || !is_played_out && self.chance(standing.ending_rate())
            {
                return;
            }
        }
    }

    fn opening(&mut self) -> Position {
        match self.book.draw(&mut self.random) {
            Some(position) if self.chance(BOOK_SHARE) => position,
            _ if self.chance(CHESS960_SHARE) => Position::chess960(self.random.u16(..960)),
            _ => Position::default(),
        }
    }

    /// Scores a move by both networks. Where the teacher is not asked, it is taken to differ from
    /// the student by as much as it did before.
    fn judge(
        &mut self,
        position: &Position,
        candidate: ScoredMove,
        before: Scores,
        is_labelled: bool,
    ) -> Scores {
        let teacher = match is_labelled && candidate.is_calm {
            true => -self.label(&position.after(candidate.mv)),
            false => candidate.score + before.teacher - before.student,
        };
        Scores { student: candidate.score, teacher }
    }

    fn label_stray(&mut self, position: &Position) {
        let Some(mv) = self.random.choice(position.legal_moves()) else { return };
        let stray = position.after(mv);
        if !stray.in_check() && (self.chance(NOISY_WEIGHT) || !has_winning_capture(&stray)) {
            self.label(&stray);
        }
    }

    fn label(&mut self, position: &Position) -> i32 {
        let score = (self.teacher)(position);
        if score.abs() < LOPSIDED || self.chance(LOPSIDED_WEIGHT) {
            self.samples.push(Sample::new(position, score));
        }
        score
    }

    fn chance(&mut self, probability: f32) -> bool {
        self.random.f32() < probability
    }
}

fn has_winning_capture(position: &Position) -> bool {
    let mut wins = false;
    position.for_each_move(Selection::Noisy, |mv| wins = wins || wins_at_least(position, mv, 1));
    wins
}

#[test]
fn samples_are_mostly_calm_and_close_and_of_all_phases() {
    let families =
        crate::datagen::families(5000, 1, &Book::default(), || crate::datagen::tests::material);
    let samples = families.as_flattened();
    let share = |is_counted: &dyn Fn(&Sample) -> bool| {
        100 * samples.iter().filter(|sample| is_counted(sample)).count() / samples.len()
    };
    assert_eq!(samples.iter().find(|sample| sample.position().in_check()), None);
    assert!(share(&|sample| has_winning_capture(&sample.position())) < 20);
    assert!(share(&|sample| sample.score().abs() <= 300) > 75);
    for pieces in [2..=16, 17..=24, 25..=32] {
        assert!(share(&|sample| pieces.contains(&sample.piece_count())) > 10, "{pieces:?}");
    }
}
