//! One checker for each invariant.

pub(super) mod creatures;
pub(super) mod land;
pub(super) mod lock;
pub(super) mod owed_lost;
pub(super) mod paid_twice;
pub(super) mod same_actions;
pub(super) mod stuck;

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checker {
    PaidTwice,
    OwedLost,
    Creatures,
    Stuck,
    Lock,
    Land,
    SameActions,
    /// The simulated server's own checks, which every test has: the protocol, and no panic.
    Contract,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub checker: Checker,
    pub what: String,
}

pub(super) type Checked = Result<(), Finding>;

impl Checker {
    pub const fn name(self) -> &'static str {
        match self {
            Self::PaidTwice => "paid-twice",
            Self::OwedLost => "owed-lost",
            Self::Creatures => "creatures",
            Self::Stuck => "stuck",
            Self::Lock => "lock",
            Self::Land => "land",
            Self::SameActions => "same-actions",
            Self::Contract => "contract",
        }
    }

    pub(super) const fn finds(self, what: String) -> Finding {
        Finding { checker: self, what }
    }

    fn requires(self, holds: bool, otherwise: impl FnOnce() -> String) -> Checked {
        if holds { Ok(()) } else { Err(self.finds(otherwise())) }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.checker.name(), self.what)
    }
}
