//! The text of a lease: `1:<database>:a<anchor>:<slot>:<epoch>`. The 1 is the format's version.

use quarry_protocol::{AnchorId, Lease};

use crate::Identity;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Terms {
    pub anchor: AnchorId,
    pub slot: u32,
    pub epoch: u32,
}

impl Terms {
    /// No member has an entity in epoch 0, so these terms never match one.
    pub const fn of_extra(anchor: AnchorId) -> Self {
        Self { anchor, slot: 0, epoch: 0 }
    }

    pub fn write(self, identity: Identity) -> Lease {
        Lease(format!("1:{}:a{}:{}:{}", identity.tag(), self.anchor, self.slot, self.epoch))
    }

    /// `None` for a lease that another database wrote.
    pub fn read(lease: &Lease, identity: Identity) -> Option<Self> {
        let fields: Vec<&str> = lease.0.split(':').collect();
        let ["1", database, owner, slot, epoch] = fields[..] else { return None };
        let anchor = AnchorId(owner.strip_prefix('a')?.parse().ok()?);
        let terms = Self { anchor, slot: slot.parse().ok()?, epoch: epoch.parse().ok()? };
        (database == identity.tag()).then_some(terms)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OURS: Identity = Identity { id: 0xbeef, seed: 0 };

    #[test]
    fn the_format_is_pinned() {
        let terms = Terms { anchor: AnchorId(7), slot: 2, epoch: 3 };
        let lease = Lease("1:000000000000beef:a7:2:3".to_owned());
        assert_eq!(terms.write(OURS), lease);
        assert_eq!(Terms::read(&lease, OURS), Some(terms));
    }

    #[test]
    fn foreign_and_broken_leases_have_no_terms() {
        for text in ["", "1:0000000000000bad:a7:2:3", "1:000000000000beef:a7:2", "2:x:a7:2:3"] {
            assert_eq!(Terms::read(&Lease(text.to_owned()), OURS), None, "{text}");
        }
    }
}
