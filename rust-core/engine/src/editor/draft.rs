//! One admin's unsaved edit of one blueprint, as it is stored.

use quarry_content::Sheet;
use quarry_protocol::{AnchorId, BlockPos, PlayerId};
use serde::{Deserialize, Serialize};

use super::brush::Brush;
use super::history::History;
use super::mech::Rig;
use super::wand::Wave;
use crate::Anchor;
use crate::anchor::Anchors;
use crate::record::Record;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Draft {
    pub template: String,
    pub editor: PlayerId,
    /// For when they are offline.
    pub editor_name: String,
    pub model: Option<Model>,
    /// What the file held when the draft began.
    pub base: Sheet,
    pub sheet: Sheet,
    pub history: History,
    pub brush: Brush,
    pub rig: Option<Rig>,
    /// The blocks that were picked for a mechanism, the oldest first.
    pub picked: Vec<BlockPos>,
    #[serde(skip)]
    pub last_wave: Option<Wave>,
}

/// The ruin that a draft is shown in.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Model {
    pub anchor: AnchorId,
    /// Where in its structure the blueprint's positions count from.
    pub origin: BlockPos,
}

/// Turns a blueprint's positions into the world's, and back.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lens<'a> {
    pub anchor: &'a Anchor,
    pub origin: BlockPos,
}

impl Record for Draft {
    const KIND: &'static str = "editor_draft";

    fn key(&self) -> String {
        self.template.clone()
    }
}

impl Draft {
    pub fn is_changed(&self) -> bool {
        self.sheet.text() != self.base.text()
    }

    /// One step that can be undone.
    pub fn change(&mut self, subject: &str, sheet: Sheet) {
        if sheet.text() != self.sheet.text() {
            self.history.note(subject, self.sheet.text(), sheet.text());
            self.sheet = sheet;
        }
    }

    /// `None` if it has no ruin, or that was removed.
    pub fn lens<'a>(&self, anchors: &'a Anchors) -> Option<Lens<'a>> {
        let Model { anchor, origin } = self.model?;
        Some(Lens { anchor: anchors.get(anchor).filter(|it| it.stands())?, origin })
    }
}

impl Lens<'_> {
    pub fn in_world(self, pos: BlockPos) -> BlockPos {
        self.anchor.project(pos + self.origin)
    }

    pub fn in_blueprint(self, pos: BlockPos) -> BlockPos {
        self.anchor.source_of(pos) - self.origin
    }

    /// For positions that count from `pos`.
    pub fn counting_from(self, pos: BlockPos) -> Self {
        Self { origin: self.origin + pos, ..self }
    }
}
