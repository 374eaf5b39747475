//! An amount of money.

use std::fmt;
use std::ops::{Add, Sub};

use quarry_protocol::Currency;
use serde::{Deserialize, Serialize};

/// In hundredths. Sums stop at zero and at an amount that a `double` still holds exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Money(pub u64);

impl Money {
    pub const ZERO: Self = Self(0);
    const MOST: u64 = 1 << 53;

    /// To the nearest hundredth. Zero for what is negative or no number.
    pub fn of(coins: f64) -> Self {
        Self(((coins * 100.0).round() as u64).min(Self::MOST))
    }

    pub fn times(self, count: u32) -> Self {
        Self(self.0.saturating_mul(count.into()).min(Self::MOST))
    }

    /// A fraction from 0 to 1 of it, rounded down.
    pub fn share(self, fraction: f64) -> Self {
        let millionths = (fraction.clamp(0.0, 1.0) * 1e6).round() as u128;
        Self((u128::from(self.0) * millionths / 1_000_000) as u64)
    }

    pub(super) fn signed(self) -> i64 {
        self.0.min(Self::MOST).cast_signed()
    }

    pub(super) const fn payable_in(self, currency: &Currency) -> Self {
        if matches!(currency, Currency::PlayerPoints) { Self(self.0 / 100 * 100) } else { self }
    }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0).min(Self::MOST))
    }
}

impl Sub for Money {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// `1,500` or `142.50`.
impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = (self.0 / 100).to_string();
        for (index, digit) in digits.chars().enumerate() {
            let starts_group = index > 0 && (digits.len() - index).is_multiple_of(3);
            write!(f, "{}{digit}", if starts_group { "," } else { "" })?;
        }
        match self.0 % 100 {
            0 => Ok(()),
            hundredths => write!(f, ".{hundredths:02}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_exact_where_a_float_is_not() {
        assert_eq!(Money(100).share(0.29), Money(29));
        assert_eq!(Money(15_001).share(0.05), Money(750));
        assert_eq!(Money(7).share(1.0), Money(7));
    }

    #[test]
    fn amounts_are_written_in_groups() {
        let written = [0, 5, 14_250, 150_000, 123_456_700].map(|it| Money(it).to_string());
        assert_eq!(written, ["0", "0.05", "142.50", "1,500", "1,234,567"]);
    }
}
