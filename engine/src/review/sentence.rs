//! The values that a sentence states, and the English that is made from them alone.

use super::Kind;
use super::motifs::Step;
use crate::chess::{Color, Piece, Position, Role, Square};

const ROLES: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];
/// The params whose values are the keys of phrases.
const KEYS: [&str; 7] = ["tactic", "pattern", "kind", "side", "opponent", "mover", "occasion"];

/// A value that a sentence states.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize), serde(untagged))]
pub enum Param {
    /// Moves in SAN, a square, a side, roles or a key. Spaces part the items of a list.
    Text(String),
    /// A count.
    Number(usize),
}

macro_rules! params_from {
    ($($value:ident: $kind:ty => $param:expr,)*) => {
        $(#[doc(hidden)]
        impl From<$kind> for Param {
            fn from($value: $kind) -> Self {
                $param
            }
        })*
    };
}

params_from! {
    count: usize => Self::Number(count),
    text: &str => Self::Text(text.into()),
    square: Square => Self::Text(square.to_string()),
    role: Role => ROLES[role.index()].into(),
    side: Color => ["white", "black"][side.index()].into(),
    kind: Kind => ["allowed", "missed"][kind as usize].into(),
    step: &Step => Self::Text(step.san()),
    line: &[Step] => Self::Text(line.iter().map(Step::san).collect::<Vec<_>>().join(" ")),
    roles: &[Role] => {
        Self::Text(roles.iter().map(|role| ROLES[role.index()]).collect::<Vec<_>>().join(" "))
    },
}

/// Values by name. A later one replaces an earlier one.
#[derive(Default, PartialEq)]
pub struct Params(Vec<(&'static str, Param)>);

impl Params {
    /// The `piece` on a `square`.
    pub fn piece(position: &Position, square: Square) -> Self {
        let role = position.piece_on(square).map(Piece::role);
        Self::default().with_some("piece", role).with("square", square)
    }

    pub fn with(self, name: &'static str, value: impl Into<Param>) -> Self {
        self.with_some(name, Some(value))
    }

    pub fn with_some(mut self, name: &'static str, value: Option<impl Into<Param>>) -> Self {
        self.0.extend(value.map(|value| (name, value.into())));
        self
    }

    pub fn with_all(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    fn get(&self, name: &str) -> Option<&(&'static str, Param)> {
        self.0.iter().rfind(|(given, _)| *given == name)
    }
}

/// The sentence of the wording with this key and template, and the params that it states.
pub fn write(key: &str, template: &str, params: &Params) -> (String, Vec<(&'static str, Param)>) {
    let mut stated = vec![("wording", key.into())];
    let text = fill(template, params, &mut stated);
    (text + ".", stated)
}

/// Fills in each `{name}` of a template. A clause in square brackets is left out if it lacks a value.
fn fill(template: &str, params: &Params, stated: &mut Vec<(&'static str, Param)>) -> String {
    let mut text = String::new();
    for (index, clause) in template.split(['[', ']']).enumerate() {
        let parts = clause.split(['{', '}']);
        let is_complete = parts.clone().skip(1).step_by(2).all(|name| params.get(name).is_some());
        debug_assert!(is_complete || index % 2 == 1, "a value of {template:?} is missing");
        for (index, part) in parts.enumerate().filter(|_| is_complete) {
            let Some(entry) = params.get(part).filter(|_| index % 2 == 1) else {
                text += part;
                continue;
            };
            if !stated.contains(entry) {
                stated.push(entry.clone());
            }
            text += &match entry {
                (_, Param::Number(number)) => number.to_string(),
                (name, Param::Text(key)) if KEYS.contains(name) => {
                    fill(phrase(key), params, stated)
                }
                ("won" | "given", Param::Text(roles)) => listed(roles, "a"),
                ("targets", Param::Text(roles)) => listed(roles, "the"),
                (_, Param::Text(plain)) => plain.clone(),
            };
        }
    }
    text
}

/// The template for a param whose value is a key.
fn phrase(key: &str) -> &'static str {
    match key {
        "white" => "White",
        "black" => "Black",
        "allowed" => "allows",
        "missed" => "misses",
        "backRankMate" => "back-rank",
        "smotheredMate" => "smothered",
        "hangingPiece" => "takes the undefended {piece}",
        "doubleCheck" => "gives double check",
        "fork" => "forks {targets}",
        "skewer" => "skewers the {piece} and the {target}",
        "discoveredAttack" => "uncovers an attack on the {target}",
        "trappedPiece" => "leaves the {piece} trapped",
        "capturingDefender" => "removes the defender of {square}",
        "deflection" => "draws the {piece} away from {square}",
        "pin" => "exploits the pinned {piece} on {square}",
        "promotion" => "promotes",
        "mateThreat" => "threatens {mate}",
        "doubleAttack" => "attacks both the {target} on {post} and the {piece} on {square}",
        "checkAndAttack" => "gives check and attacks the {piece} on {square}",
        "pinning" => "pins the {piece} on {square} to the {target}",
        "attack" => "attacks the {piece} on {square}",
        "afterError" => "after {mover}'s {move} on move {number}",
        "aroundMove" => "around move {number}",
        _ => unreachable!("{key} has no phrase"),
    }
}

/// Lists pieces with the most valuable first, as in "a rook and two pawns".
fn listed(roles: &str, article: &str) -> String {
    let counted = |name: &str| match roles.split(' ').filter(|role| *role == name).count() {
        0 => None,
        1 => Some(format!("{article} {name}")),
        2 => Some(format!("two {name}s")),
        3 => Some(format!("three {name}s")),
        count => Some(format!("{count} {name}s")),
    };
    let items: Vec<_> = ROLES.into_iter().rev().filter_map(counted).collect();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
