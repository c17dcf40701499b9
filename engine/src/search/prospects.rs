//! A quiet move's prospects: how likely it is to beat alpha where the earlier moves have not.

use super::node::{Candidate, Node, NodeType};
use super::reductions::log2;
use super::tunable::tunables;

/// A chance is a number of these parts.
pub const CERTAIN: i32 = 4096;
/// The logits in `CHANCES` lie this far apart, and the last is this many steps above zero.
const LOGIT_STEP: i32 = 125;
const STEPS_ABOVE_ZERO: usize = 32;

tunables! {
    /// How far below zero the logit of a first move with no points is.
    first_move_logit = 2600, 400;
    frontier_logit = 400;
    evasion_logit = 1200;
    /// What the logit loses for each doubling of the move's number, and for each further move.
    lateness_logit = 440;
    linear_lateness_logit = 50;
    /// The most that the logit loses when the position is below alpha, and the shortfall that costs
    /// half of that. A deep search can make up for more, so that grows with the depth's square.
    shortfall_logit = 7300;
    half_shortfall = 180;
    half_shortfall_growth = 3, 2;
    /// The most that it gains when the position is above alpha, and the lead that gains half.
    lead_logit = 3500;
    half_lead = 90;
    new_cut_node_logit = 380;
    improving_logit = 500;
}

/// The logistic function, as a table.
static CHANCES: [i16; 128] = {
    const STEP_FACTOR: f64 = 1.133_148_453;
    let (mut table, mut odds, mut index) = ([0; 128], 54.598_15, 128);
    while index > 0 {
        index -= 1;
        odds /= STEP_FACTOR;
        table[index] = (CERTAIN as f64 * odds / (1.0 + odds) + 0.5) as i16;
    }
    table
};

/// The log-odds, in thousandths.
#[inline]
pub fn cutoff_logit(node: &Node, candidate: Candidate) -> i32 {
    let shortfall = node.shortfall();
    let (most, half) = match shortfall > 0 {
        true => (shortfall_logit(), half_shortfall() + half_shortfall_growth() * node.depth.pow(2)),
        false => (lead_logit(), half_lead()),
    };
    let is_new_cut_node = node.expected == NodeType::Cut && node.tt.best_move.is_none();
    candidate.rating
        - first_move_logit()
        - lateness_logit() * log2(node.moves_seen) / 64
        - linear_lateness_logit() * node.moves_seen
        - most * shortfall / (shortfall.abs() + half)
        + frontier_logit() * i32::from(node.depth == 1)
        + evasion_logit() * i32::from(node.in_check)
        + new_cut_node_logit() * i32::from(is_new_cut_node)
        + improving_logit() * i32::from(node.improving)
}

#[inline]
pub fn chance(logit: i32) -> i32 {
    let zero = (CHANCES.len() - STEPS_ABOVE_ZERO) as i32;
    let index = (logit + zero * LOGIT_STEP + LOGIT_STEP / 2) / LOGIT_STEP;
    CHANCES[index.clamp(0, CHANCES.len() as i32 - 1) as usize].into()
}

#[test]
fn a_chance_is_the_logistic_function_of_its_logit() {
    for logit in (-15_000..3900).step_by(125) {
        let exact = f64::from(CERTAIN) / (1.0 + (-f64::from(logit) / 1000.0).exp());
        assert!((f64::from(chance(logit)) - exact).abs() < 1.0, "{logit}");
    }
}
