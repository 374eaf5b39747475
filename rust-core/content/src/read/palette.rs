//! `palettes/*.yml`.

use std::sync::Arc;

use super::library::Name;
use super::shelf::Shelf;
use super::{template, tile};
use crate::compose::{Base, Filter, Palette, Plan, Role, Tile};
use crate::diagnostic::quoted;
use crate::folder::Location;
use crate::text::id_meant;
use crate::yaml::{Document, Field, Schema};
use crate::{Diagnostic, Recipe, Template, limits};

pub(super) const SCHEMA: Schema = Schema {
    read: &[
        ("", "max-rooms max-span start rotate"),
        ("tiles", "template weight min-count max-count role repetition-penalty no-repeat rotate"),
        ("tiles.connectors", "side x y z"),
    ],
    unused: &[],
};

pub(super) struct PaletteFile {
    /// As references are compared.
    pub name: String,
    stem: String,
    document: Document,
}

impl PaletteFile {
    pub fn open(name: String, file: &Location) -> Self {
        let stem = file.yaml_stem().unwrap_or_default().to_owned();
        Self { name, stem, document: file.document().checked(&SCHEMA) }
    }

    pub fn references(&self) -> Vec<Name> {
        let tiles = self.document.root().list("tiles").into_iter();
        let ids = tiles.filter_map(|tile| tile.given("template")?.word());
        ids.map(|id| Name::Template(id.to_lowercase())).collect()
    }

    /// Also gives it as a template of its own.
    pub fn read(
        self,
        shelf: &Shelf,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<(Template, Arc<Palette>)> {
        let palette = self.document.root().section().and_then(|root| palette(root, shelf));
        let palette = palette.filter(|_| !self.document.has_errors());
        diagnostics.extend(self.document.into_diagnostics());
        let palette = Arc::new(palette?);
        let recipe = Recipe::new(Base::Rooms(palette.clone()), Plan::default(), Filter::default());
        let missing_plugin = recipe.base.rooms().find_map(|piece| piece.missing_plugin.clone());
        let id = Template::palette_id(&self.stem);
        Some((
            Template { missing_plugin, ..template::plain(id, self.stem, &recipe.into()) },
            palette,
        ))
    }
}

fn palette(root: Field<'_>, shelf: &Shelf) -> Option<Palette> {
    let max_rooms = root.given("max-rooms").and_then(|field| field.whole(1..=limits::ROOMS));
    let entries = root.list("tiles");
    if entries.is_empty() && !root.report().is_partial() {
        root.error("this palette has no `tiles`").help("List its rooms: `- template: <id>`");
    } else if entries.len() > limits::TILES {
        root.error(format!("this palette has more than {} tiles", limits::TILES));
        return None;
    }
    let rotate = root.given("rotate").and_then(Field::switch);
    let tiles: Vec<_> = entries.iter().map(|&entry| tile::read(entry, shelf)).collect();
    let mut tiles = tiles.into_iter().collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())?;

    // A turn mirrors a wall as seen from the next room, so a doorway off its middle could miss.
    let rotate = rotate.unwrap_or_else(|| tiles.iter().all(tile::is_centred));
    for (tile, entry) in tiles.iter_mut().zip(&entries) {
        tile.turns = entry.given("rotate").and_then(Field::switch).unwrap_or(rotate);
    }
    let palette = Palette {
        max_rooms: max_rooms.unwrap_or(12),
        max_span: root.given("max-span").and_then(|field| span(field, &tiles)).unwrap_or(i32::MAX),
        starts: starts(root, &tiles)?,
        tiles,
    };
    check_counts(&palette, root);
    check_joins(&palette, &entries);
    if root.report().error_count() == 0
        && let Some(index) = palette.unmet_min_count()
    {
        entries[index]
            .warn("some layouts have no place for this tile's `min-count`, and go without")
            .help("Raise `max-span`, or give the other rooms more connectors");
    }
    Some(palette)
}

fn span(field: Field<'_>, tiles: &[Tile]) -> Option<i32> {
    let span = field.whole(1..=quarry_structure::limits::SIDE_BLOCKS)?;
    let width = |tile: &Tile| tile.structure.size().x.max(tile.structure.size().z);
    if let Some(tile) = tiles.iter().find(|tile| width(tile) > span) {
        field.error(format!("{} alone is {} blocks wide", quoted(&tile.piece.id), width(tile)));
    }
    Some(span)
}

fn starts(root: Field<'_>, tiles: &[Tile]) -> Option<Vec<usize>> {
    let Some(field) = root.given("start") else {
        let can_start =
            |&index: &usize| tiles[index].role == Role::Room && tiles[index].weight > 0.0;
        let starts: Vec<_> = (0..tiles.len()).filter(can_start).collect();
        if starts.is_empty() {
            root.error("no tile can be the first room").help("Name one as `start`");
            return None;
        }
        return Some(starts);
    };
    let written = field.word()?;
    let id = id_meant(written, tiles.iter().map(|tile| &tile.piece.id));
    let start = tiles.iter().position(|tile| tile.piece.id == id);
    if start.is_none() {
        field
            .error(format!("the start {} is not among the `tiles`", quoted(written)))
            .suggest(written, tiles.iter().map(|tile| tile.piece.id.as_str()))
            .help("List it there, with its connectors");
    }
    Some(vec![start?])
}

fn check_counts(Palette { max_rooms, starts, tiles, .. }: &Palette, root: Field<'_>) {
    let owed: u32 = tiles.iter().map(|tile| tile.min_count).sum();
    let needed = owed + u32::from(starts.iter().any(|&start| tiles[start].min_count == 0));
    if needed > *max_rooms {
        root.given("max-rooms")
            .unwrap_or(root)
            .error(format!("the start and each `min-count` need {needed} rooms, of {max_rooms}"))
            .help("Raise `max-rooms`");
    }
}

fn check_joins(Palette { max_rooms, starts, tiles, .. }: &Palette, entries: &[Field<'_>]) {
    let meets = |a: &Tile, b: &Tile| b.connectors.iter().any(|&it| a.can_meet(it));
    for (index, (tile, entry)) in tiles.iter().zip(entries).enumerate() {
        let mut rooms = tiles.iter().filter(|other| other.role == Role::Room);
        let is_lone_start = *max_rooms == 1 && starts.contains(&index);
        if !is_lone_start && !rooms.any(|room| meets(tile, room) || meets(room, tile)) {
            let is_start = starts[..] == [index];
            if is_start && tiles.iter().any(|cap| meets(cap, tile)) {
                continue;
            }
            let message = format!("{} joins no room", quoted(&tile.piece.id));
            let reported =
                if tile.min_count > 0 { entry.error(message) } else { entry.warn(message) };
            reported.help("Connectors join on opposite sides. Add one, or set `rotate: true`");
        }
    }
}
