//! Extensions: searching forced moves more deeply, above all a hash move that is the only good one.

use super::node::{Node, NodeType, Query};
use super::score::{self, Depth, Score};
use super::table::Bound;
use super::tunable::tunables;
use super::{Search, Searched};

const SINGULAR_DEPTH: Depth = 6;
/// How much shallower than this node the table's result may be.
const SINGULAR_ENTRY_SLACK: Depth = 3;

tunables! {
    /// For sixteen plies.
    singular_margin = 17;
    /// A quiet move needs no margin for a double extension, and only it gets a triple one.
    double_extension_margin = 8;
    triple_extension_margin = 22;
    /// How far below alpha the static score must be for a shallow hash move to count as singular.
    shallow_singular_margin = 20;
}

/// How the hash move compares with the others.
pub enum Singularity {
    /// Search it this much deeper: up to a triple extension, or a negative one.
    Extend(Depth),
    /// Multi-cut: another move reaches beta too, so one of them surely holds.
    MultiCut(Score),
}

impl Search<'_> {
    /// Searches the other moves at under half the depth, against a bar just under the hash move's score.
    pub(super) async fn singularity(&mut self, node: &Node) -> Searched<Singularity> {
        let tt = node.tt;
        let Some(hash_move) = tt.best_move.filter(|_| self.may_be_singular(node)) else {
            let is_forced = self.is_pv_recapture(node) || seems_singular(node);
            return Ok(Singularity::Extend(Depth::from(is_forced && self.may_extend(node))));
        };
        let plies = node.depth * (1 + Score::from(node.was_pv && !node.is_pv()));
        let bar = tt.score - singular_margin() * plies / 16;
        let expected = if node.expected == NodeType::Cut { NodeType::Cut } else { NodeType::All };
        let query = Query::reaches(bar, (node.depth - 1) * 7 / 16, expected);
        let others = self.negamax(Query { excluded: Some(hash_move), ..query }).await?;

        Ok(if others < bar {
            let margin = double_extension_margin() - node.uncertainty / 3;
            let is_quiet = self.path.position().is_quiet(hash_move);
            let is_double = !node.is_pv() && (is_quiet || others < bar - margin);
            let is_triple = is_double && is_quiet && others < bar - triple_extension_margin();
            Singularity::Extend(1 + Depth::from(is_double) + Depth::from(is_triple))
        } else if others >= node.beta && !node.is_pv() && !score::is_mate(others) {
            Singularity::MultiCut(score::halfway(others, node.beta))
        } else if tt.score >= node.beta || node.expected == NodeType::Cut {
            Singularity::Extend(-2)
        } else {
            Singularity::Extend(0)
        })
    }

    /// An exchange on the principal variation is seen through to its end.
    fn is_pv_recapture(&self, node: &Node) -> bool {
        let moves = node.tt.best_move.zip(self.path.back(1).step);
        node.is_pv()
            && moves.is_some_and(|(reply, step)| !step.is_quiet && step.mv.to() == reply.to())
    }

    /// A check extension, only at the last ply, where the checking side would get no quiet move
    /// after the reply.
    #[inline]
    pub(super) fn check_extension(&self, node: &Node) -> Depth {
        let is_last_chance = node.in_check && node.depth == 1 && node.expected != NodeType::Cut;
        Depth::from(is_last_chance && 2 * Depth::from(self.path.ply()) < 3 * self.root_depth)
    }

    /// Without a limit, a chain of extensions would never let the iteration end.
    fn may_extend(&self, node: &Node) -> bool {
        node.excluded.is_none() && Depth::from(self.path.ply()) < 2 * self.root_depth
    }

    fn may_be_singular(&self, node: &Node) -> bool {
        let tt = &node.tt;
        node.depth >= SINGULAR_DEPTH
            && tt.depth >= node.depth - SINGULAR_ENTRY_SLACK
            && matches!(tt.bound, Bound::Lower | Bound::Exact)
            && !score::is_mate(tt.score.abs() + singular_margin() * node.depth / 8)
            && self.may_extend(node)
    }
}

/// Too shallow for a search of the others: a move that cuts off where the position looks too poor
/// for that is probably the only one.
fn seems_singular(node: &Node) -> bool {
    node.depth < SINGULAR_DEPTH
        && node.expected == NodeType::Cut
        && node.tt.bound == Bound::Lower
        && !node.in_check
        && node.eval + shallow_singular_margin() <= node.alpha
}
