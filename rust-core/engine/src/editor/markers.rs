//! A draft's entries as labelled boxes in its ruin.

use std::collections::BTreeMap;

use quarry_content::{Section, limits};
use quarry_protocol::{BlockPos, Bounds, Marker};

use super::draft::{Draft, Lens};
use super::entry::{self, Entry};
use super::{list, mech};
use crate::context::Context;
use crate::text::{self, Key};

/// Each is two entities or more on the server.
const MOST: usize = 256;

const FRAME: u32 = 0xff_ff_ff;
const FIXED: u32 = 0xaa_aa_aa;
const SPAWN: u32 = 0xff_55_55;
const CHEST: u32 = 0xff_aa_00;
const CORE: u32 = 0x55_ff_ff;
const TRIGGER: u32 = 0xff_55_ff;
const ACTION: u32 = 0x55_55_ff;
const PICKED: u32 = 0xff_ff_55;

/// The ruin's box, and those that are nearest to `viewer`.
pub(super) fn of(cx: &Context, draft: &Draft, lens: Lens<'_>, viewer: BlockPos) -> Vec<Marker> {
    let entries = [entry::own(&draft.sheet), entry::fixed(cx, draft, lens)].concat();
    let picked = draft.picked.iter().zip(1..).map(|(pos, number)| {
        let label = cx.text(Key::EditorPickedLabel, &[("number", &number)]);
        marker(lens, Bounds::of_block(*pos), PICKED, label)
    });
    let all = entries.iter().flat_map(|it| of_entry(cx, lens, it, &entries)).chain(picked);
    let mut by_box = BTreeMap::<_, Marker>::new();
    let reach = lens.anchor.frame.grown(limits::MECHANISM_REACH);
    for new in all {
        let Some(bounds) = new.bounds.intersection(reach) else { continue };
        // Two labels in one place could not be read.
        match by_box.get_mut(&(bounds.min, bounds.max)) {
            Some(twin) => twin.label.extend(["\n", &new.label]),
            None => _ = by_box.insert((bounds.min, bounds.max), Marker { bounds, ..new }),
        }
    }
    let mut markers: Vec<_> = by_box.into_values().collect();
    markers.sort_by_cached_key(|it| it.bounds.centre().distance(viewer) as u64);
    markers.truncate(MOST);
    markers.push(Marker { bounds: lens.anchor.frame, color: FRAME, label: String::new() });
    markers
}

fn of_entry(cx: &Context, lens: Lens<'_>, entry: &Entry, all: &[Entry]) -> Vec<Marker> {
    let color = match entry.section {
        Section::Mechanisms => return of_mechanism(cx, lens, entry, all).unwrap_or_default(),
        _ if entry.index.is_none() => FIXED,
        Section::SpawnPoints => SPAWN,
        Section::Chests => CHEST,
        _ => CORE,
    };
    let at = |pos| marker(lens, Bounds::of_block(pos), color, list::describe(cx, entry));
    entry.yaml.position().into_iter().map(at).collect()
}

/// `None` if the ruin lacks its origin.
fn of_mechanism(cx: &Context, lens: Lens<'_>, entry: &Entry, all: &[Entry]) -> Option<Vec<Marker>> {
    let lens = lens.counting_from(mech::origin(&entry.yaml, all)?);
    let trigger = mech::area(entry.yaml.get("trigger"));
    let trigger = trigger.map(|area| marker(lens, area, TRIGGER, list::describe(cx, entry)));
    let actions = entry.yaml.get("actions").items().iter().filter_map(|action| {
        let (name, kind) =
            (text::quoted(&entry.name), text::quoted(action.word("type")?).to_lowercase());
        let label = cx.text(Key::EditorEntry, &[("name", &name), ("about", &kind)]);
        Some(marker(lens, mech::area(action)?, ACTION, label))
    });
    Some(trigger.into_iter().chain(actions).collect())
}

fn marker(lens: Lens<'_>, area: Bounds, color: u32, label: String) -> Marker {
    let corner = |pos| Bounds::of_block(lens.in_world(pos));
    Marker { bounds: corner(area.min).union(corner(area.max)), color, label }
}
