//! The root, which differs from other nodes: it prunes nothing, and keeps a line for each move.

use std::cmp::Reverse;
use std::time::Duration;

use super::node::Query;
use super::score::{self, Depth, Score};
use super::table::{Bound, Entry};
use super::{Line, Search, SearchReport, Searched};
use crate::chess::{Game, Move, MoveList};

/// Progress within an iteration is reported only after this long. Until then, iterations end so
/// quickly that it would be noise.
pub const LONG_SEARCH: Duration = Duration::from_secs(3);

pub struct RootMove {
    pub line: Line,
    /// The nodes spent on it.
    pub effort: u64,
}

impl RootMove {
    pub fn mv(&self) -> Move {
        self.line.moves[0]
    }
}

impl Search<'_> {
    /// The moves to choose from.
    pub(super) fn root_moves(&mut self, game: &Game, allowed: &[Move]) -> Vec<RootMove> {
        let mut moves = self.allowed_moves(allowed);
        self.keep_best_probed_moves(game, &mut moves);
        let hash_move = self.probe().best_move;
        moves.sort_by_key(|&mv| Reverse(Some(mv) == hash_move));
        self.unsearched(&moves)
    }

    /// The legal moves among `allowed`, or all if that is empty.
    pub(super) fn allowed_moves(&self, allowed: &[Move]) -> MoveList {
        let mut moves = self.stack.position().legal_moves();
        moves.retain(|mv| allowed.is_empty() || allowed.contains(mv));
        moves
    }

    /// Root moves that have the static score until they are searched.
    pub(super) fn unsearched(&mut self, moves: &[Move]) -> Vec<RootMove> {
        let score = self.stack.evaluate();
        let line = |mv| self.unsearched_line(vec![mv], score);
        moves.iter().map(|&mv| RootMove { line: line(mv), effort: 0 }).collect()
    }

    /// Searches the moves from index `first` on, and moves the best of them to that index.
    pub(super) async fn search_root(
        &mut self,
        moves: &mut [RootMove],
        first: usize,
        query: Query,
        report: &mut dyn FnMut(SearchReport),
    ) -> Searched {
        let moves = &mut moves[first..];
        let known = Entry { best_move: Some(moves[0].mv()), ..self.probe_tt() };
        let mut node = self.static_eval(query, known);
        let is_long = self.meter.elapsed() >= LONG_SEARCH;
        self.prepare_for_moves();
        self.picker().start(known.best_move, 0);
        while let Some(mv) = self.next_move() {
            let Some(index) = moves.iter().position(|root| root.mv() == mv) else { continue };
            node.moves_seen += 1;
            if is_long {
                let (depth, number) = (self.root_depth, first + node.moves_seen as usize);
                report(SearchReport::CurrentMove { depth, root_move: mv, number });
            }
            let nodes_before = self.meter.nodes.total;
            let score = self.search_move(&node, self.candidate(mv), node.depth - 1).await?;
            moves[index].effort += self.meter.nodes.total - nodes_before;

            let is_cutoff = self.is_cutoff(&mut node, mv, score);
            if node.best_move == Some(mv) {
                moves[index].line = self.line(score, node.bound());
                moves[..=index].rotate_right(1);
                self.best_move_changes += 16 * i32::from(first == 0 && index > 0);
            }
            if is_cutoff {
                break;
            }
        }
        // The best of only some moves is not the position's score, so it is not stored.
        if moves.len() == self.stack.position().count_moves() as usize {
            self.learn_from_result(&node);
        }
        Ok(node.best_score)
    }

    pub(super) fn line(&self, score: Score, bound: Bound) -> Line {
        let mut moves = self.stack.here().reversed_pv.iter().rev().copied().collect();
        match score::plies_to_mate(score) {
            Some(plies) => self.continue_from_table(&mut moves, plies),
            None if bound != Bound::Exact => self.continue_from_table(&mut moves, self.root_depth),
            None => {}
        }
        Line {
            bound,
            depth: self.root_depth,
            seldepth: self.seldepth,
            ..self.unsearched_line(moves, score)
        }
    }

    pub(super) fn unsearched_line(&self, moves: Vec<Move>, score: Score) -> Line {
        Line { moves, score, scale: self.stack.scale(), bound: Bound::Exact, depth: 0, seldepth: 0 }
    }

    /// Extends a line with hash moves. A line is cut short if its search ended outside the window,
    /// or at a mate that was in the hash table.
    fn continue_from_table(&self, moves: &mut Vec<Move>, plies: Depth) {
        let mut game = Game::from(self.stack.position().clone());
        for &mv in moves.iter() {
            game.play(mv);
        }
        while moves.len() < plies as usize
            && game.outcome().is_none()
            && let Some(next) = self.table.probe(game.position().key(), 0).best_move
            && game.position().is_legal(next)
        {
            game.play(next);
            moves.push(next);
        }
    }
}
