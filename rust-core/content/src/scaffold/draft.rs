//! The text of a new template's files, fitted to its structure.

use std::collections::BTreeSet;

use quarry_protocol::{BlockPos, Catalog};
use quarry_structure::{MarkerKind, StructureFile};

use super::{Files, TemplateId};
use crate::is_container;
use crate::names::short;
use crate::space::Space;

/// In these, a `#` with no space after it turns a line off, and each `<name>` is filled in.
const TEMPLATE: &str = include_str!("../../data/new/template.txt");
const BLUEPRINT: &str = include_str!("../../data/new/blueprint.txt");
/// How far from the middle the examples look for a floor.
const SEARCH_BLOCKS: i32 = 24;

pub(super) struct Draft<'a> {
    pub id: &'a TemplateId,
    pub profile: Option<&'a str>,
    file: &'a StructureFile,
    pub unknown_blocks: BTreeSet<String>,
    pub has_marker_signs: bool,
}

impl<'a> Draft<'a> {
    pub fn new(
        id: &'a TemplateId,
        profile: Option<&'a str>,
        file: &'a StructureFile,
        catalog: &Catalog,
    ) -> Self {
        let known: BTreeSet<_> = catalog.blocks.iter().map(String::as_str).collect();
        let states = file.structure.palette().iter();
        let unknown = states
            .filter(|it| it.for_server(file.data_version, |name| known.contains(name)).is_none());
        let unknown_blocks = unknown.map(|state| short(&state.name).to_owned()).collect();
        Self { id, profile, file, unknown_blocks, has_marker_signs: true }
    }

    /// The file is kept in its own format, since no other would hold all of it.
    pub fn structure_name(&self) -> String {
        format!("structure.{}", self.file.format.extension())
    }

    pub fn files(&self, home: &str, structure: &[u8]) -> Files {
        vec![
            (format!("{home}template.yml"), self.template().into()),
            (format!("{home}blueprint.yml"), self.blueprint().into()),
            (format!("{home}{}", self.structure_name()), structure.to_vec()),
        ]
    }

    fn template(&self) -> String {
        let BlockPos { x, y, z } = self.file.structure.size();
        let replaced: Vec<_> =
            self.unknown_blocks.iter().map(|it| format!("\"{it}\": air")).collect();
        let replaced = if replaced.is_empty() {
            "cobblestone: mossy_cobblestone".to_owned()
        } else {
            replaced.join(", ")
        };
        let is_on_land = self.profile.is_some_and(|it| it.to_lowercase().starts_with("surface"));
        fill(
            TEMPLATE,
            &[
                ("title", &self.id.title()),
                ("file", &self.structure_name()),
                ("size", &format!("{x} x {y} x {z}")),
                ("no-signs", switch(!self.has_marker_signs)),
                ("replaces", switch(!self.unknown_blocks.is_empty())),
                ("replaced", &replaced),
                ("grows", switch(self.profile.is_some())),
                ("foundation", &is_on_land.to_string()),
                ("id", &self.id.to_string()),
                ("profile", &scalar(self.profile.unwrap_or("surface_overworld"))),
            ],
        )
    }

    fn blueprint(&self) -> String {
        let structure = &self.file.structure;
        let middle = structure.bounds().floor().centre();
        let floor = Space::new(structure).floor_near(middle, SEARCH_BLOCKS, 2);
        let floor =
            floor.filter(|it| it.y + 1 < structure.size().y).unwrap_or(middle.offset(0, -1, 0));
        let is_chest: Vec<_> =
            structure.palette().iter().map(|it| is_container(&it.name)).collect();
        let mut cells = structure.bounds().positions();
        let chest = cells.find(|&pos| structure.cell(pos).is_some_and(|state| is_chest[state]));
        let stages = self.marked_stages();
        let on = switch(stages.is_some());
        let stage = |number| format!("    {on}- {{ stage: {number}, kills: all }}");
        let lines: Vec<_> = (1..=stages.unwrap_or(2)).map(stage).collect();
        let position = |BlockPos { x, y, z }| format!("x: {x}, y: {y}, z: {z}");
        fill(
            BLUEPRINT,
            &[
                ("floor", &position(floor)),
                ("chest", &position(chest.unwrap_or(floor.offset(0, 1, 0)))),
                ("staged", on),
                ("stages", &lines.join("\n")),
            ],
        )
    }

    /// How many stages the marker signs name, if they name two or more and skip none.
    fn marked_stages(&self) -> Option<u32> {
        let stages = self.file.markers.iter().filter_map(|marker| match marker.kind {
            MarkerKind::Mob { stage, .. } if self.has_marker_signs => Some(stage),
            _ => None,
        });
        let stages: BTreeSet<_> = stages.collect();
        stages.last().copied().filter(|&last| last > 1 && last as usize == stages.len())
    }
}

const fn switch(is_on: bool) -> &'static str {
    if is_on { "" } else { "#" }
}

/// Whatever was typed stays one value.
fn scalar(typed: &str) -> String {
    let is_plain = typed.chars().all(|c| c.is_alphanumeric() || c == '_');
    if is_plain { typed.to_owned() } else { serde_json::Value::from(typed).to_string() }
}

fn fill(text: &str, values: &[(&str, &str)]) -> String {
    values
        .iter()
        .fold(text.to_owned(), |text, (name, value)| text.replace(&format!("<{name}>"), value))
}
