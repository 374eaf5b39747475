//! `left op right`. The shape is fixed at load, so a placeholder's value is only ever an operand.

use std::cmp::Ordering;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LootCondition {
    pub left: Operand,
    pub comparison: Comparison,
    pub right: Operand,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Operand(pub Vec<OperandPart>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OperandPart {
    Text(String),
    /// `%player_level%`
    Level,
    /// `%player_world%`
    World,
    /// Any other placeholder, with its `%` signs.
    Foreign(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl LootCondition {
    pub fn foreign_placeholders(&self) -> impl Iterator<Item = &str> {
        self.left.0.iter().chain(&self.right.0).filter_map(|part| match part {
            OperandPart::Foreign(placeholder) => Some(placeholder.as_str()),
            _ => None,
        })
    }
}

impl Comparison {
    /// Only numbers have an order: a rank of `none` is not above 5 for coming later in the alphabet.
    pub fn holds(self, left: &str, right: &str) -> bool {
        let (left, right) = (left.trim(), right.trim());
        match number(left).zip(number(right)).and_then(|(left, right)| left.partial_cmp(&right)) {
            Some(order) => self.accepts(order),
            None if self.needs_numbers() => false,
            None => (left.to_lowercase() == right.to_lowercase()) == (self == Self::Equal),
        }
    }

    pub(crate) const fn needs_numbers(self) -> bool {
        !matches!(self, Self::Equal | Self::Unequal)
    }

    const fn accepts(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        }
    }
}

impl Operand {
    /// Whether it is text that no placeholder can turn into a number.
    pub(crate) fn is_word(&self) -> bool {
        match &self.0[..] {
            [] => true,
            [OperandPart::Text(text)] => number(text).is_none(),
            _ => false,
        }
    }
}

/// A player called `Infinity` or `NaN` is no number.
fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}
