//! Who a creature belongs to.

use std::fmt;

use quarry_protocol::{AnchorId, SiteId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Owner {
    /// A ruin's stored roster.
    Anchor(AnchorId),
    Realm(AnchorId),
    Mechanism(AnchorId),
    Site(SiteId),
    Curator(u64),
    Spawner(u64),
    Companion(u64),
}

impl Owner {
    pub const fn keeps_residents(self) -> bool {
        matches!(self, Self::Spawner(_) | Self::Companion(_))
    }

    pub(super) const fn number(self) -> u64 {
        self.parts().1
    }

    /// As a lease and a stored record name it.
    pub(super) fn code(self) -> String {
        let (letter, number) = self.parts();
        format!("{letter}{number}")
    }

    pub(super) fn from_code(code: &str) -> Option<Self> {
        let (letter, number) = code.split_at_checked(1)?;
        let number = number.parse().ok()?;
        Some(match letter {
            "a" => Self::Anchor(AnchorId(number)),
            "r" => Self::Realm(AnchorId(number)),
            "m" => Self::Mechanism(AnchorId(number)),
            "d" => Self::Site(SiteId(number)),
            "n" => Self::Curator(number),
            "s" => Self::Spawner(number),
            "c" => Self::Companion(number),
            _ => return None,
        })
    }

    const fn parts(self) -> (char, u64) {
        match self {
            Self::Anchor(anchor) => ('a', anchor.0),
            Self::Realm(anchor) => ('r', anchor.0),
            Self::Mechanism(anchor) => ('m', anchor.0),
            Self::Site(site) => ('d', site.0),
            Self::Curator(number) => ('n', number),
            Self::Spawner(number) => ('s', number),
            Self::Companion(number) => ('c', number),
        }
    }
}

/// For the log.
impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self {
            Self::Anchor(_) | Self::Realm(_) | Self::Mechanism(_) => "Ruin",
            Self::Site(_) => "Site",
            Self::Curator(_) => "Curator",
            Self::Spawner(_) => "Spawner",
            Self::Companion(_) => "Companion block",
        };
        write!(f, "{kind} {}", self.number())
    }
}
