//! Singular extensions: searching the hash move more deeply when it is the only good one.

use super::node::{Node, NodeType, Query};
use super::score::{self, Depth, Score};
use super::shape::{self, Measure};
use super::table::Bound;
use super::tunable::tunables;
use super::{Search, Searched};
use crate::chess::Move;
use crate::eval::is_bare_king_hunt;

/// How many plies shallower than this node the hash entry may be.
const SINGULAR_ENTRY_SLACK: Depth = 3;

tunables! {
    /// How far below the hash move's score the other moves must stay, per sixteen plies of depth.
    singular_margin = 15;
    singular_depth = 6, 1;
    /// How far below that bound the others must stay for a second ply, and for a third.
    double_extension_margin = 0, 12;
    triple_extension_margin = 40;
    /// Both margins are wider at a PV-node, and narrower for a quiet move and by sixteenths of the
    /// node's uncertainty.
    pv_double_margin = 60;
    pv_triple_margin = 150;
    quiet_double_discount = 45;
    quiet_triple_discount = 28;
    uncertain_extension_discount = 5, 3;
    /// The plies that a hash move loses if another move is as good.
    negative_extension = 3, 1;
}

/// How the hash move compares with the others.
pub enum Singularity {
    /// Search the hash move this many plies deeper: at most three, and negative to reduce it.
    Extend(Depth),
    /// Multi-cut: another move reaches beta too, so one of them surely holds.
    MultiCut(Score),
}

/// The plies that a singular move gains, if the other moves missed their bound by `lead`.
fn singular_extension(node: &Node, is_quiet: bool, lead: Score) -> Depth {
    let lead = lead + uncertain_extension_discount() * node.uncertainty / 16;
    let (pv, quiet) = (Score::from(node.is_pv()), Score::from(is_quiet));
    let double =
        double_extension_margin() + pv_double_margin() * pv - quiet_double_discount() * quiet;
    let triple =
        triple_extension_margin() + pv_triple_margin() * pv - quiet_triple_discount() * quiet;
    1 + Depth::from(lead > double) + Depth::from(lead > triple)
}

/// The other moves of a node with a singular move are looked at more closely too.
pub fn sibling_extension(node: &Node) -> Depth {
    Depth::from(node.is_singular)
}

impl Search<'_> {
    /// Searches the other moves at half depth, against a bound just under the hash move's score.
    pub(super) async fn singularity(&mut self, node: &mut Node) -> Searched<Singularity> {
        let tt = node.tt;
        let Some(hash_move) = tt.best_move.filter(|_| self.may_be_singular(node)) else {
            return Ok(Singularity::Extend(0));
        };
        let plies = node.depth * (1 + Score::from(node.was_pv && !node.is_pv()));
        let singular_beta = tt.score - singular_margin() * plies / 16;
        let expected = if node.expected == NodeType::Cut { NodeType::Cut } else { NodeType::All };
        let query = Query::reaches(singular_beta, (node.depth - 1) / 2, expected);
        let others = self.negamax(Query { excluded: Some(hash_move), ..query }).await?;

        Ok(if others < singular_beta {
            let is_quiet = self.stack.position().is_quiet(hash_move);
            let plies = singular_extension(node, is_quiet, singular_beta - others);
            node.is_singular = true;
            shape::note(node, Measure::SingularExtension, plies);
            Singularity::Extend(plies)
        } else if others >= node.beta && !node.is_pv() && !score::is_mate(others) {
            Singularity::MultiCut(others)
        } else if tt.score >= node.beta || node.expected == NodeType::Cut {
            Singularity::Extend(-negative_extension())
        } else {
            Singularity::Extend(0)
        })
    }

    /// Keeps a line that the hash table knows from ending in quiescence search, which would cut the
    /// principal variation short.
    pub(super) fn pv_depth(&self, node: &Node, mv: Move, depth: Depth) -> Depth {
        let is_known = Some(mv) == node.tt.best_move && node.tt.depth > 1;
        depth.max(Depth::from(is_known && self.may_extend(node)))
    }

    /// Without a limit, a chain of extensions would never let the iteration end.
    fn may_extend(&self, node: &Node) -> bool {
        node.excluded.is_none() && Depth::from(self.stack.ply()) < 2 * self.root_depth
    }

    /// Whether the singular search is worth making. A bare king nearly always has one best move, so
    /// extending it would only cost depth.
    fn may_be_singular(&self, node: &Node) -> bool {
        let tt = &node.tt;
        node.depth >= singular_depth() + Depth::from(node.was_pv)
            && tt.depth >= node.depth - SINGULAR_ENTRY_SLACK
            && matches!(tt.bound, Bound::Lower | Bound::Exact)
            && !score::is_mate(tt.score.abs() + singular_margin() * node.depth / 8)
            && self.may_extend(node)
            && !is_bare_king_hunt(self.stack.position())
    }
}
