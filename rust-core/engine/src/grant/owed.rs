//! The items that players have yet to receive.

use quarry_protocol::{Item, PlayerId};

use super::{GrantStatus, Grants};

impl Grants {
    pub fn owed(&self) -> impl Iterator<Item = (PlayerId, &Item)> {
        let all = self.entries.values().flatten();
        all.filter(|it| it.charge.is_none() && !matches!(it.status, GrantStatus::Numbered(_)))
            .map(|grant| (grant.player, &grant.item))
    }
}
