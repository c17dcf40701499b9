//! The shape of the tree: how wide and how deep the search is at each kind of node. It is counted
//! only with the feature `shape`.

use super::node::Node;

/// A quantity that is averaged for each type of node and each depth.
#[derive(Clone, Copy)]
pub enum Measure {
    /// How many moves a node searched, if none reached beta.
    MovesSearched,
    /// Whether the first move was the one that reached beta.
    FirstMoveCutoff,
    /// The plies that a move after the first lost.
    Reduction,
    /// The plies that a singular move gained.
    SingularExtension,
    /// Whether reverse futility pruning ended a node.
    ReverseFutility,
    /// Whether a node that survived reverse futility pruning tried a null move.
    NullMove,
}

/// Records a node whose moves have been searched.
#[inline(always)]
pub fn note_result(node: &Node) {
    match node.best_score >= node.beta {
        true => note(node, Measure::FirstMoveCutoff, node.moves_searched == 1),
        false => note(node, Measure::MovesSearched, node.moves_searched),
    }
}

#[inline(always)]
#[cfg(not(feature = "shape"))]
pub fn note(_: &Node, _: Measure, _: impl Into<i32>) {}

#[cfg(feature = "shape")]
pub use self::counts::{note, take_table};

#[cfg(feature = "shape")]
mod counts {
    use std::sync::atomic::AtomicI64;
    use std::sync::atomic::Ordering::Relaxed;

    use super::{Measure, Node};

    const MEASURES: [&str; 6] = [
        "Moves searched with no cutoff",
        "Cutoffs by the first move",
        "Reduction of a later move",
        "Singular extension",
        "Ended by reverse futility",
        "Null move tried",
    ];
    const NODE_TYPES: [&str; 3] = ["PV", "Cut", "All"];
    /// The least depth of each column.
    const DEPTHS: [i32; 6] = [1, 2, 3, 5, 8, 12];

    /// A sum, and the number of its terms.
    type Mean = [AtomicI64; 2];

    static MEANS: [[[Mean; DEPTHS.len()]; MEASURES.len()]; NODE_TYPES.len()] = bytemuck::zeroed();

    pub fn note(node: &Node, measure: Measure, value: impl Into<i32>) {
        let column = DEPTHS[1..].partition_point(|&least| least <= node.depth);
        let [sum, count] = &MEANS[node.expected as usize][measure as usize][column];
        sum.fetch_add(value.into().into(), Relaxed);
        count.fetch_add(1, Relaxed);
    }

    /// The rows of a table of what all searches have counted. The counts then start again.
    pub fn take_table() -> Vec<String> {
        let heading = DEPTHS.map(|depth| format!("{depth:>7}")).concat();
        let mut rows = vec![format!("{:34}{heading}", "From depth")];
        for (node_type, means) in NODE_TYPES.iter().zip(&MEANS) {
            for (measure, means) in MEASURES.iter().zip(means) {
                let cells = means.each_ref().map(take_cell).concat();
                rows.push(format!("{node_type:4}{measure:30}{cells}"));
            }
        }
        rows
    }

    fn take_cell(mean: &Mean) -> String {
        match mean.each_ref().map(|part| part.swap(0, Relaxed)) {
            [_, 0] => format!("{:>7}", "-"),
            [sum, count] => format!("{:7.2}", sum as f64 / count as f64),
        }
    }
}
