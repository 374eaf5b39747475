//! The in-game editor of blueprints.
//!
//! A *draft* is the text of one template's blueprint with an admin's changes. It is stored after
//! each of them, and reaches the file only when it is saved. Its positions count from the
//! structure's corner, and a ruin of that template shows where they are in the world.

mod brush;
mod command;
mod complete;
mod desk;
mod draft;
mod entry;
mod history;
mod list;
mod markers;
mod mech;
mod model;
mod open;
mod overlay;
mod points;
mod route;
mod save;
mod stages;
mod wand;

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{AnchorId, PlayerId, TaskId};

pub(crate) use self::command::{editor, offers};
use self::draft::Draft;
pub(crate) use self::overlay::Overlay;
use self::overlay::Overlays;
use self::save::Writing;
pub(crate) use self::stages::with_stages_to;
pub(crate) use self::wand::{item, item_kinds};

#[derive(Debug, Default)]
pub(crate) struct Editors {
    /// By who edits each. No two have the same template.
    drafts: BTreeMap<PlayerId, Draft>,
    /// Whose drafts are stored at the end of this call.
    unstored: BTreeSet<PlayerId>,
    /// Whose markers are out of date.
    undrawn: BTreeSet<PlayerId>,
    /// The ruins that are being drawn up for a draft that has none.
    placing: BTreeMap<TaskId, PlayerId>,
    writing: BTreeMap<TaskId, Writing>,
    /// The ruins that go on ignoring who saved until the reload, or they would wake as they were.
    reloading: BTreeMap<PlayerId, AnchorId>,
    overlays: Overlays,
}

impl Editors {
    fn touch(&mut self, player: PlayerId) {
        self.unstored.insert(player);
        self.undrawn.insert(player);
    }

    fn draft_of(&self, template: &str) -> Option<&Draft> {
        self.drafts.values().find(|draft| draft.template == template)
    }
}
