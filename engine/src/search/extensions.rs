//! Singular extensions: searching the hash move more deeply when it is the only good one.

use super::node::{Node, NodeType, Query};
use super::score::{self, Depth, Score};
use super::shape::{self, Measure};
use super::table::Bound;
use super::tunable::tunables;
use super::{Search, Searched};
use crate::eval::is_bare_king_hunt;

const SINGULAR_DEPTH: Depth = 6;
/// How many plies shallower than this node the hash entry may be.
const SINGULAR_ENTRY_SLACK: Depth = 3;

tunables! {
    /// How far below the hash move's score the other moves must stay, per sixteen plies of depth.
    singular_margin = 15;
    /// The further margins for extending by two and three plies. A quiet move is extended by two
    /// with no margin, and only a quiet move by three.
    double_extension_margin = 10;
    triple_extension_margin = 20;
}

/// How the hash move compares with the others.
pub enum Singularity {
    /// Search the hash move this many plies deeper: at most three, and negative to reduce it.
    Extend(Depth),
    /// Multi-cut: another move reaches beta too, so one of them surely holds.
    MultiCut(Score),
}

impl Search<'_> {
    /// Searches the other moves at half depth, against a bound just under the hash move's score.
    pub(super) async fn singularity(&mut self, node: &Node) -> Searched<Singularity> {
        let tt = node.tt;
        let Some(hash_move) = tt.best_move.filter(|_| self.may_be_singular(node)) else {
            return Ok(Singularity::Extend(self.recapture_extension(node)));
        };
        let plies = node.depth * (1 + Score::from(node.was_pv && !node.is_pv()));
        let singular_beta = tt.score - singular_margin() * plies / 16;
        let expected = if node.expected == NodeType::Cut { NodeType::Cut } else { NodeType::All };
        let query = Query::reaches(singular_beta, (node.depth - 1) / 2, expected);
        let others = self.negamax(Query { excluded: Some(hash_move), ..query }).await?;

        Ok(if others < singular_beta {
            let margin = double_extension_margin() - node.uncertainty / 3;
            let is_quiet = self.stack.position().is_quiet(hash_move);
            let is_double = !node.is_pv() && (is_quiet || others < singular_beta - margin);
            let is_triple =
                is_double && is_quiet && others < singular_beta - triple_extension_margin();
            let plies = 1 + Depth::from(is_double) + Depth::from(is_triple);
            shape::note(node, Measure::SingularExtension, plies);
            Singularity::Extend(plies)
        } else if others >= node.beta && !node.is_pv() && !score::is_mate(others) {
            Singularity::MultiCut(others)
        } else if tt.score >= node.beta || node.expected == NodeType::Cut {
            Singularity::Extend(-2)
        } else {
            Singularity::Extend(0)
        })
    }

    /// A recapture on the principal variation is extended, so that the exchange is seen to its end.
    fn recapture_extension(&self, node: &Node) -> Depth {
        let moves = node.tt.best_move.zip(self.stack.back(1).step);
        let is_recapture = node.is_pv()
            && moves.is_some_and(|(reply, step)| !step.is_quiet && step.mv.to() == reply.to());
        Depth::from(is_recapture && self.may_extend(node))
    }

    /// Without a limit, a chain of extensions would never let the iteration end.
    fn may_extend(&self, node: &Node) -> bool {
        node.excluded.is_none() && Depth::from(self.stack.ply()) < 2 * self.root_depth
    }

    /// Whether the singular search is worth making. A bare king nearly always has one best move, so
    /// extending it would only cost depth.
    fn may_be_singular(&self, node: &Node) -> bool {
        let tt = &node.tt;
        node.depth >= SINGULAR_DEPTH
            && tt.depth >= node.depth - SINGULAR_ENTRY_SLACK
            && matches!(tt.bound, Bound::Lower | Bound::Exact)
            && !score::is_mate(tt.score.abs() + singular_margin() * node.depth / 8)
            && self.may_extend(node)
            && !is_bare_king_hunt(self.stack.position())
    }
}
