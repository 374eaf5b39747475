//! What one player has earned at the sites.

use std::collections::BTreeSet;

use quarry_protocol::{SiteId, Timestamp};
use quarry_structure::site::Archetype;
use serde::{Deserialize, Serialize};

use super::book::Page;
use super::writ::Writs;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Digger {
    /// As an Archaeologist.
    pub xp: u64,
    pub last_sense: Option<Timestamp>,
    /// Of the codex, by archetype and stratum.
    pub chapters: BTreeSet<(Archetype, u8)>,
    pub known_sites: BTreeSet<SiteId>,
    pub strata_reached: BTreeSet<(SiteId, u8)>,
    pub writs: Writs,
}

impl Page for Digger {
    const KIND: &'static str = "digger";
}
