//! Identifiers and time.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

macro_rules! id {
    ($(#[$doc:meta])* $name:ident($inner:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub struct $name(pub $inner);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

id!(WorldId(Uuid));
id!(PlayerId(Uuid));
id!(EntityId(Uuid));
id!(
    /// One ruin in the world. Counted from 1 and never used twice by a database.
    AnchorId(u64)
);
id!(
    /// One ancient site. Counted from 1 and never used twice by a database.
    SiteId(u64)
);
id!(
    /// One showing of a screen to a player.
    ScreenId(u64)
);
id!(
    /// Pairs an action with the event that answers it.
    TaskId(u64)
);
id!(
    /// Wall-clock time in milliseconds since 1970.
    Timestamp(u64)
);

impl From<PlayerId> for EntityId {
    fn from(player: PlayerId) -> Self {
        Self(player.0)
    }
}

impl Timestamp {
    /// Zero when the clock has been set back past `earlier`.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

/// The two halves of a `java.util.UUID`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Uuid {
    pub high: u64,
    pub low: u64,
}

impl Uuid {
    pub const fn from_u128(bits: u128) -> Self {
        Self { high: (bits >> 64) as u64, low: bits as u64 }
    }

    pub const fn as_u128(self) -> u128 {
        (self.high as u128) << 64 | self.low as u128
    }
}

impl fmt::Display for Uuid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hex = format!("{:032x}", self.as_u128());
        write!(f, "{}-{}-{}-{}-{}", &hex[..8], &hex[8..12], &hex[12..16], &hex[16..20], &hex[20..])
    }
}
