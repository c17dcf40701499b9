//! What the search knows of a node and of its moves, and how it finds that out.

use super::Search;
use super::correction::corrected;
use super::score::{self, DRAW, Depth, INFINITE, MAX_DEPTH, MAX_PLY, Score, mated_at};
use super::table::{Bound, Entry};
use crate::chess::{Control, Move};

/// A hash score that is not a mate is used only if the fifty-move rule is this many plies away.
const FIFTY_MOVE_MARGIN: i32 = 10;
const CLEAR_LEAD: Score = 45;

/// What a node is expected to be: a PV-node, a cut-node or an all-node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeType {
    /// On the principal variation, and searched with an open window.
    Pv,
    /// One move will reach beta.
    Cut,
    /// No move will pass alpha.
    All,
}

impl NodeType {
    /// What the first child is then expected to be.
    pub fn of_first_child(self) -> Self {
        match self {
            Self::Pv => Self::Pv,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

/// The arguments of a search of one position.
#[derive(Clone, Copy)]
pub struct Query {
    pub alpha: Score,
    pub beta: Score,
    pub depth: Depth,
    pub expected: NodeType,
    /// A move to leave out, to see how good the others are.
    pub excluded: Option<Move>,
}

impl Query {
    pub fn pv(alpha: Score, beta: Score, depth: Depth) -> Self {
        Self { alpha, beta, depth, expected: NodeType::Pv, excluded: None }
    }

    /// A null window, which asks only whether the score reaches `beta`.
    pub fn reaches(beta: Score, depth: Depth, expected: NodeType) -> Self {
        Self { alpha: beta - 1, beta, depth, expected, excluded: None }
    }
}

#[allow(clippy::struct_excessive_bools, reason = "they are separate facts, not one state")]
pub struct Node {
    pub alpha: Score,
    pub beta: Score,
    pub depth: Depth,
    pub expected: NodeType,
    pub excluded: Option<Move>,
    pub in_check: bool,
    /// The entry of the transposition table.
    pub tt: Entry,
    /// Whether the position is on the principal variation, or once was.
    pub was_pv: bool,
    pub raw_eval: Option<Score>,
    /// The corrected static score, or `-INFINITE` in check.
    pub eval: Score,
    /// The size of the correction, which shows how hard the position is to judge.
    pub uncertainty: Score,
    /// The static score, or the hash score where its bound shows it to be more accurate.
    pub estimate: Score,
    /// Whether the static score has risen since the mover's last turn, or is well above beta.
    pub improving: bool,
    /// How much the opponent's last move lowered their static score, including the tempo.
    pub opponents_loss: Option<Score>,
    /// Whether the hash move has proved far better than the others.
    pub is_singular: bool,
    /// How many moves the picker has given, pruned ones included.
    pub moves_seen: i32,
    pub moves_searched: i32,
    pub best_score: Score,
    /// The best move, if it passed alpha.
    pub best_move: Option<Move>,
}

impl Node {
    pub fn is_pv(&self) -> bool {
        self.expected == NodeType::Pv
    }

    /// How far the position's score is below alpha. It is zero in check, where there is no score,
    /// and where a mate is sought, of which the score says nothing.
    pub fn shortfall(&self) -> Score {
        if self.in_check || score::is_win(self.alpha) {
            0
        } else {
            self.alpha - (2 * self.estimate + self.eval) / 3
        }
    }

    pub fn bound(&self) -> Bound {
        match self.best_move {
            _ if self.best_score >= self.beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        }
    }

    /// Moves the score of a cutoff towards beta. A shallower search is less reliable, so its score
    /// moves further.
    pub fn temper_cutoff(&mut self) {
        if !score::is_mate(self.best_score) && !score::is_mate(self.beta) {
            self.best_score -= (self.best_score - self.beta).max(0) / (self.depth + 1);
        }
    }

    /// The table's entry for this node, given a result.
    pub fn entry(
        &self,
        best_move: Option<Move>,
        score: Score,
        bound: Bound,
        depth: Depth,
    ) -> Entry {
        Entry { best_move, score, bound, depth, raw_eval: self.raw_eval, was_pv: self.was_pv }
    }
}

/// A move that is about to be pruned or searched.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub mv: Move,
    pub is_quiet: bool,
    /// A quiet move's points in the move order, or a noisy one's history.
    pub rating: i32,
}

impl Search<'_> {
    /// The score of a draw, or of a node that mate distance pruning ends. It also narrows the
    /// window to the scores that are still possible.
    #[inline(always)]
    pub(super) fn forced_score(&mut self, query: &mut Query) -> Option<Score> {
        let ply = self.stack.ply();
        self.seldepth = self.seldepth.max(ply);
        if self.stack.is_draw() || ply >= MAX_PLY - 1 {
            return Some(DRAW);
        }
        if query.alpha < DRAW && query.excluded.is_none() && self.stack.can_repeat() {
            query.alpha = DRAW;
        }
        // Mate distance pruning: no line from here beats a mate that is known to come sooner.
        query.alpha = query.alpha.max(mated_at(ply));
        query.beta = query.beta.min(-mated_at(ply + 1));
        (query.alpha >= query.beta).then_some(query.alpha)
    }

    /// Probes the hash table, and reads the correction history for `static_eval` at the same time.
    /// Wasm cannot prefetch, and loads that are issued together wait for memory only once.
    #[inline(always)]
    pub(super) fn probe_tt(&mut self) -> Entry {
        self.stack.here_mut().correction = self.corrections.correction(self.stack);
        self.probe()
    }

    #[inline(always)]
    pub(super) fn probe(&self) -> Entry {
        self.table.probe(self.stack.position().key(), self.stack.ply())
    }

    #[inline]
    pub(super) fn store(&self, entry: Entry) {
        self.table.store(self.stack.position().key(), self.stack.ply(), entry);
    }

    /// A TT cutoff: an earlier search was deep enough to give the score. PV-nodes are searched
    /// anyway, so that the principal variation comes out whole.
    #[inline(always)]
    pub(super) fn table_cutoff(&self, query: &Query, tt: &Entry) -> Option<Score> {
        let is_deep_enough = tt.depth >= query.depth || tt.proves_mate();
        let is_answer = tt.settles(query.beta) && is_deep_enough;
        let may_cut = query.expected != NodeType::Pv && query.excluded.is_none();
        (is_answer && may_cut && self.fits_fifty_moves(tt.score)).then_some(tt.score)
    }

    /// The hash key ignores the halfmove clock, so a stored score holds only if the fifty-move rule
    /// leaves enough plies for it.
    #[inline]
    pub(super) fn fits_fifty_moves(&self, score: Score) -> bool {
        let needed = score::plies_to_mate(score)
            .map_or(FIFTY_MOVE_MARGIN, |plies| plies - i32::from(self.stack.ply()));
        i32::from(self.stack.position().halfmove_clock()) + needed <= 100
    }

    /// Evaluates the position, and builds its node.
    #[inline(always)]
    pub(super) fn static_eval(&mut self, query: Query, tt: Entry) -> Node {
        let Query { alpha, beta, depth, expected, excluded } = query;
        let in_check = self.stack.position().in_check();
        let correction = if in_check { 0 } else { self.stack.here().correction };
        let raw_eval = (!in_check).then(|| tt.raw_eval.unwrap_or_else(|| self.stack.evaluate()));
        let eval = raw_eval.map(|raw_eval| corrected(self.stack.position(), raw_eval, correction));
        self.stack.here_mut().eval = eval;

        let eval = eval.unwrap_or(-INFINITE);
        let table_knows_better = !in_check && tt.settles(eval) && !score::is_mate(tt.score);
        let earlier_eval = self.stack.back(2).eval.or(self.stack.back(4).eval);
        Node {
            alpha,
            beta,
            depth: depth.min(MAX_DEPTH),
            expected,
            excluded,
            in_check,
            tt,
            was_pv: expected == NodeType::Pv || tt.was_pv,
            raw_eval,
            eval,
            uncertainty: correction.abs(),
            estimate: if table_knows_better { tt.score } else { eval },
            improving: earlier_eval.is_some_and(|earlier| eval > earlier)
                || eval >= beta + CLEAR_LEAD,
            opponents_loss: self
                .stack
                .back(1)
                .eval
                .filter(|_| !in_check)
                .map(|before| before + eval),
            is_singular: false,
            moves_seen: 0,
            moves_searched: 0,
            best_score: -INFINITE,
            best_move: None,
        }
    }

    /// Finds the opponent's threats, and resets what this node's descendants keep on the stack.
    #[inline]
    pub(super) fn prepare_for_moves(&mut self) {
        let here = self.stack.here_mut();
        here.threats = Control::of(&here.position, !here.position.turn());
        self.stack.ahead_mut(1).killer = None;
        self.stack.ahead_mut(2).cutoffs = 0;
    }

    #[inline]
    pub(super) fn picker(&mut self) -> &mut super::Picker {
        &mut self.pickers[self.stack.ply()]
    }

    #[inline]
    pub(super) fn next_move(&mut self) -> Option<Move> {
        self.pickers[self.stack.ply()].next(self.stack, self.history)
    }

    #[inline(always)]
    pub(super) fn candidate(&self, mv: Move) -> Candidate {
        let position = self.stack.position();
        let is_quiet = position.is_quiet(mv);
        let rating = match is_quiet {
            true => self.pickers[self.stack.ply()].quiet_points(),
            false => self.history.rate_noisy(position, mv),
        };
        Candidate { mv, is_quiet, rating }
    }

    #[inline]
    pub(super) fn play(&mut self, mv: Move) {
        #[cfg(target_arch = "x86_64")]
        self.table.prefetch(self.stack.position().likely_key_after(mv));
        self.stack.play(mv);
    }

    /// Records a move's score in the node, and says whether it is a beta cutoff.
    #[inline]
    pub(super) fn is_cutoff(&mut self, node: &mut Node, mv: Move, score: Score) -> bool {
        node.best_score = node.best_score.max(score);
        let mut failed = Some(mv);
        if score > node.alpha {
            node.alpha = score;
            failed = node.best_move.replace(mv);
            if node.is_pv() {
                self.stack.extend_pv(mv);
            }
        }
        if let Some(failed) = failed.filter(|&mv| !self.stack.position().is_quiet(mv)) {
            _ = self.picker().failed.try_push(failed);
        }
        score >= node.beta
    }
}
