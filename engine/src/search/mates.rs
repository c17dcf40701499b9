//! Mates. A search that prunes can miss even a short one, and can lose sight of one that it has found.

use super::node::{Node, Query};
use super::pause::pause;
use super::root::RootMove;
use super::score::{DRAW, Depth, INFINITE, Score, mated_at, plies_to_mate};
use super::table::Bound;
use super::{Search, SearchLimits, Searched};

/// `go mate` tries every line for a mate of up to this many moves. Each further move would cost
/// some forty times as much.
const EXHAUSTIVE_MOVES: u64 = 3;

impl Search<'_> {
    /// Where a short mate is asked for, tries every line of as many plies as this iteration has.
    /// A move that mates goes to the front.
    pub(super) async fn find_short_mate(
        &mut self,
        moves: &mut [RootMove],
        limits: &SearchLimits,
    ) -> Searched<()> {
        let wanted_plies = 2 * limits.mate.unwrap_or(0).min(EXHAUSTIVE_MOVES) as Depth;
        let known = &moves[0].line;
        let mate = known.score.max(-mated_at(self.root_depth as u8));
        // A mate from the hash table may come without the moves that lead to it.
        let is_shown =
            plies_to_mate(mate) == Some(known.moves.len() as Depth) && known.score == mate;
        if self.root_depth % 2 == 0 || self.root_depth > wanted_plies || is_shown {
            return Ok(());
        }
        for index in 0..moves.len() {
            let mv = moves[index].mv();
            self.play(mv);
            let score = -self.search_every_line(Query::pv(-INFINITE, 1 - mate, 0)).await?;
            self.stack.take_back();
            if score >= mate {
                self.stack.extend_pv(mv);
                moves[index].line = self.line(score, Bound::Exact);
                moves[..=index].rotate_right(1);
                break;
            }
        }
        Ok(())
    }

    /// Plain alpha-beta. Its window is one of mates, so mate distance pruning ends each line.
    async fn search_every_line(&mut self, mut query: Query) -> Searched {
        self.meter.count_node()?;
        if let Some(score) = self.forced_score(&mut query) {
            return Ok(score);
        }
        if self.meter.take_pause() {
            pause().await;
            self.meter.check_signals()?;
        }
        let moves = self.stack.position().legal_moves();
        if moves.is_empty() {
            let in_check = self.stack.position().in_check();
            return Ok(if in_check { mated_at(self.stack.ply()) } else { DRAW });
        }
        for mv in moves {
            self.stack.play(mv);
            let reply = Query::pv(-query.beta, -query.alpha, 0);
            let score = -Box::pin(self.search_every_line(reply)).await?;
            self.stack.take_back();
            if score > query.alpha {
                query.alpha = score;
                self.stack.extend_pv(mv);
            }
            if score >= query.beta {
                break;
            }
        }
        Ok(query.alpha)
    }

    /// The mate in the hash entry, if this node's search has missed it. A stored mate is proven, so
    /// a search that disagrees was too shallow.
    #[inline]
    pub(super) fn overlooked_mate(&mut self, node: &Node) -> Option<Score> {
        let mate = node.tt.score;
        let falls_short = if mate > DRAW { node.best_score < mate } else { node.best_score > mate };
        let is_overlooked = node.tt.proves_mate() && falls_short;
        if !is_overlooked || node.excluded.is_some() || !self.fits_fifty_moves(mate) {
            return None;
        }
        self.stack.here_mut().reversed_pv.clear();
        Some(mate)
    }
}
