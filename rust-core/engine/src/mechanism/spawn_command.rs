//! The commands that a ruin runs once, when it is built.

use std::collections::BTreeMap;
use std::fmt::Display;

use quarry_content::{SpawnCommand, Template};
use quarry_protocol::{Action, AnchorId, Bounds, Uuid};
use rand::RngExt;

use crate::anchor::Anchors;
use crate::context::Context;
use crate::random::Seed;
use crate::{Anchor, CommitId, text};

/// Enough for a layout to be fetched from a slow disk.
const PATIENCE_TICKS: u32 = 1200;

/// A command cannot be taken back, so it waits until the disk says that its ruin is built. No crash
/// can then run it twice.
#[derive(Debug, Default)]
pub(super) struct SpawnCommands {
    /// Each with that commit, and the ticks that it has waited since.
    waiting: BTreeMap<AnchorId, (CommitId, u32)>,
}

impl SpawnCommands {
    pub fn anchor_built(&mut self, cx: &Context, anchor: AnchorId) {
        self.waiting.insert(anchor, (cx.open_commit(), 0));
    }

    /// A stop waits for the disk before its actions are applied.
    pub fn run_due(&mut self, cx: &mut Context, anchors: &Anchors, is_stopping: bool) {
        self.waiting.retain(|id, (commit, waited)| {
            let anchor = &anchors[*id];
            if !anchor.stands() || (cx.committed < *commit && !is_stopping) {
                return anchor.stands();
            }
            let Some(template) = cx.template_of(anchor).cloned() else {
                cx.want_layout(anchor);
                *waited += 1;
                return *waited < PATIENCE_TICKS;
            };
            for (nth, own) in (0..).zip(&template.blueprint.spawn_commands) {
                let command = filled(cx, (anchor, &template), own, nth);
                cx.act(Action::RunCommand { player: None, command });
            }
            false
        });
    }
}

fn filled(
    cx: &Context,
    (anchor, template): (&Anchor, &Template),
    own: &SpawnCommand,
    nth: u32,
) -> String {
    // The name is the owner's own text, as the command is, so it keeps its spaces.
    let name = text::plain(&template.display);
    let pattern = own.command.replace("<ruin>", &name).replace("<structName>", &name);
    let (pos, Bounds { min, max }) = (anchor.project(own.pos), anchor.frame);
    let (world, uuid) = (cx.server.world_name(anchor.world), uuid(cx, anchor, nth));
    let marks: [(&str, &dyn Display); 11] = [
        ("<x>", &pos.x),
        ("<y>", &pos.y),
        ("<z>", &pos.z),
        ("<world>", &world),
        ("<uuid>", &uuid),
        ("<minX>", &min.x),
        ("<minY>", &min.y),
        ("<minZ>", &min.z),
        ("<maxX>", &max.x),
        ("<maxY>", &max.y),
        ("<maxZ>", &max.z),
    ];
    text::command(&pattern, &marks)
}

fn uuid(cx: &Context, anchor: &Anchor, nth: u32) -> Uuid {
    let seed = Seed::new(cx.identity.seed, "spawn command").with_number(anchor.id.0);
    let bits: u128 = seed.with_number(anchor.placed_at.0).with_number(nth).generator().random();
    // Version 4, variant 2.
    Uuid::from_u128(bits & !(0xf << 76 | 0x3 << 62) | 0x4 << 76 | 0x2 << 62)
}
