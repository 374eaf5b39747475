//! The text of a lease: `1:<database>:<owner>:<slot>:<epoch>`. The 1 is the format's version.

use quarry_protocol::Lease;

use super::Owner;
use crate::Identity;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Terms {
    pub owner: Owner,
    pub slot: u32,
    pub epoch: u32,
}

impl Terms {
    /// No slot has an entity in epoch 0, so these terms never match one.
    pub const fn of_extra(owner: Owner) -> Self {
        Self { owner, slot: 0, epoch: 0 }
    }

    pub fn write(self, identity: Identity) -> Lease {
        Lease(format!("1:{}:{}:{}:{}", identity.tag(), self.owner.code(), self.slot, self.epoch))
    }

    /// `None` for a lease that another database wrote.
    pub fn read(lease: &Lease, identity: Identity) -> Option<Self> {
        let fields: Vec<&str> = lease.0.split(':').collect();
        let ["1", database, owner, slot, epoch] = fields[..] else { return None };
        let owner = Owner::from_code(owner)?;
        let terms = Self { owner, slot: slot.parse().ok()?, epoch: epoch.parse().ok()? };
        (database == identity.tag()).then_some(terms)
    }
}

#[cfg(test)]
mod tests {
    use quarry_protocol::{AnchorId, SiteId};

    use super::*;

    const OURS: Identity = Identity { id: 0xbeef, seed: 0 };

    #[test]
    fn the_format_is_pinned() {
        for (owner, code) in [
            (Owner::Anchor(AnchorId(7)), "a7"),
            (Owner::Realm(AnchorId(7)), "r7"),
            (Owner::Mechanism(AnchorId(7)), "m7"),
            (Owner::Site(SiteId(7)), "d7"),
            (Owner::Curator(7), "n7"),
            (Owner::Spawner(7), "s7"),
            (Owner::Companion(7), "c7"),
        ] {
            let terms = Terms { owner, slot: 2, epoch: 3 };
            let lease = Lease(format!("1:000000000000beef:{code}:2:3"));
            assert_eq!(terms.write(OURS), lease);
            assert_eq!(Terms::read(&lease, OURS), Some(terms));
        }
    }

    #[test]
    fn foreign_and_broken_leases_have_no_terms() {
        for text in [
            "",
            "1:0000000000000bad:a7:2:3",
            "1:000000000000beef:a7:2",
            "1:000000000000beef:é7:2:3",
            "2:x:a7:2:3",
        ] {
            assert_eq!(Terms::read(&Lease(text.to_owned()), OURS), None, "{text}");
        }
    }
}
