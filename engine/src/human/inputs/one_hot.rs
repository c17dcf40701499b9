//! One-hot features: each input is one of some classes, and each class has a row of weights.

use std::ops::Mul;

use crate::chess::{Bitboard, Role, Square};

/// One of `count` classes, or none of them.
#[derive(Clone, Copy)]
pub struct OneHot {
    index: Option<u16>,
    count: u16,
}

impl OneHot {
    pub fn maybe(index: Option<usize>, count: usize) -> Self {
        Self { index: index.map(|index| index.min(count - 1) as u16), count: count as u16 }
    }

    /// Class `index` of `count`. The last class takes all higher numbers too.
    pub fn of(index: impl Into<usize>, count: usize) -> Self {
        Self::maybe(Some(index.into()), count)
    }

    /// A single class, which holds or does not.
    pub fn when(holds: bool) -> Self {
        Self::maybe(holds.then_some(0), 1)
    }

    pub fn either(holds: bool) -> Self {
        Self::of(holds, 2)
    }

    pub fn role(role: impl Into<Option<Role>>) -> Self {
        Self::maybe(role.into().map(Role::index), Role::ALL.len())
    }

    pub fn size(squares: Bitboard, count: usize) -> Self {
        Self::of(squares.count() as usize, count)
    }

    /// How many of the rising `edges` the number reaches.
    pub fn range(number: i32, edges: &[i32]) -> Self {
        Self::of(edges.iter().filter(|&&edge| number >= edge).count(), edges.len() + 1)
    }

    /// The distance in king moves, or no class if there is no square `to`.
    pub fn distance(from: Square, to: impl Into<Option<Square>>, count: usize) -> Self {
        Self::maybe(to.into().map(|to| from.distance(to).into()), count)
    }

    /// Gives "none" a class of its own.
    pub fn or_none(self) -> Self {
        Self { index: self.index.or(Some(self.count)), count: self.count + 1 }
    }
}

/// The product has a class for each pair of classes.
impl Mul for OneHot {
    type Output = Self;

    #[allow(clippy::suspicious_arithmetic_impl, reason = "a pair is numbered as two digits are")]
    fn mul(self, other: Self) -> Self {
        let index = self.index.zip(other.index).map(|(own, its)| own * other.count + its);
        Self { index, count: self.count * other.count }
    }
}

/// Collects the selected rows. Each input's rows follow those of the one before, so no input may be
/// skipped.
pub struct Rows<'a> {
    pub list: &'a mut Vec<u16>,
    pub next: u16,
}

impl Rows<'_> {
    pub fn add(&mut self, one_hot: OneHot) {
        self.add_each([()], |()| one_hot);
    }

    pub fn add_each<T: Default>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        one_hot: impl Fn(T) -> OneHot,
    ) {
        for index in items.into_iter().filter_map(|item| one_hot(item).index) {
            self.list.push(self.next + index);
        }
        self.next += one_hot(T::default()).count;
    }
}
