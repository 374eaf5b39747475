//! Why a ruin did not grow at a spot.

use quarry_protocol::Objection;

use crate::context::Context;
use crate::text::{self, Key};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Refusal {
    reason: Key,
    /// The structure or the plugin, where there is one.
    name: String,
}

impl Refusal {
    pub fn text(&self, cx: &Context) -> String {
        cx.text(self.reason, &[("name", &self.name)])
    }

    /// Whether a spot a few blocks away might do.
    pub const fn is_local(&self) -> bool {
        !matches!(self.reason, Key::ReasonDensity | Key::ReasonChance | Key::ReasonNotLoaded)
    }
}

impl From<Key> for Refusal {
    fn from(reason: Key) -> Self {
        Self { reason, name: String::new() }
    }
}

impl From<&Objection> for Refusal {
    fn from(objection: &Objection) -> Self {
        let (reason, name) = match objection {
            Objection::Border => (Key::ReasonBorder, ""),
            Objection::Structure { name } => (Key::ReasonStructure, text::vanilla(name)),
            Objection::Claim { by } => (Key::ReasonClaim, by.as_str()),
            Objection::HookFailed { by, .. } => (Key::ReasonHookFailed, by.as_str()),
        };
        Self { reason, name: text::quoted(name) }
    }
}

pub(crate) fn require(holds: bool, reason: Key) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(reason.into()) }
}
