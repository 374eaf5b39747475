//! `companions.yml`.

use std::collections::BTreeSet;
use std::time::Duration;

use super::Context;
use crate::diagnostic::quoted;
use crate::folder::Location;
use crate::names::{Names, short};
use crate::text::loose;
use crate::yaml::{Document, Field, Keys, Schema};
use crate::{CompanionRecipe, Companions, Diagnostic, RequiredBlocks, bundled};

/// It has none in `config.yml`.
pub(super) const KEYS: Keys = &[];

pub(super) const SCHEMA: Schema = Schema {
    read: &[
        ("limits", "per-player per-chunk"),
        ("recipes.*", "block radius creature name respawn leash"),
        ("recipes.*.requires", "block tag count"),
    ],
    unused: &[],
};
/// All of a recipe's box is read each time that it is reconciled.
const LARGEST_RADIUS: u32 = 8;
const MOST_OF_A_BLOCK: u32 = 256;
const MOST_REQUIREMENTS: usize = 16;
const AIRS: [&str; 3] = ["air", "cave_air", "void_air"];

/// A folder with no such file has the bundled recipes, so that an upgrade brings them.
pub(crate) fn settings(
    root: &Location,
    context: &Context<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Companions {
    let file = root.yaml_child("companions");
    let stand_in = bundled::file("companions.yml").filter(|_| !file.exists());
    let document =
        stand_in.map_or_else(|| file.document(), |it| Document::parse(it.path, it.bytes));
    let document = document.checked(&SCHEMA);
    let top = document.root().section();
    let limit = |key| top?.under("limits")?.given(key)?.whole(0..=10_000);
    let mut companions = Companions {
        recipes: Vec::new(),
        per_player: limit("per-player").unwrap_or(6),
        per_chunk: limit("per-chunk").unwrap_or(4),
    };
    for (key, entry) in top.and_then(|it| it.under("recipes")).into_iter().flat_map(Field::pairs) {
        let Some(recipe) = recipe(key, entry, context.names) else { continue };
        if companions.recipe(&recipe.id).is_some() {
            key.error("another recipe has this name").help("Rename one");
            continue;
        }
        if let Some(first) = companions.recipes_of(&recipe.block).find(|it| hides(it, &recipe)) {
            key.warn(format!("whatever meets this recipe meets {} first", quoted(&first.id)))
                .help("Put the recipe that needs more blocks above the other");
        }
        companions.recipes.push(recipe);
    }
    if stand_in.is_none() {
        diagnostics.extend(document.into_diagnostics());
    }
    companions
}

fn recipe(key: Field<'_>, entry: Field<'_>, names: &Names<'_>) -> Option<CompanionRecipe> {
    let errors = entry.report().error_count();
    let (id, entry) = (loose(key.word()?), entry.section()?);
    let block = entry.require("block").and_then(|field| block(field, names));
    let radius = entry.given("radius").and_then(|it| it.whole(1..=LARGEST_RADIUS)).unwrap_or(3);
    let requires = entry.require("requires").map(|list| requirements(list, radius, names));
    let mob = entry.require("creature").and_then(|it| names.mobs.resolve(it, it.word()?));
    let name = entry.given("name").and_then(Field::text);
    let respawn = entry.given("respawn").and_then(Field::duration);
    let leash = entry.given("leash").and_then(|it| it.whole(radius..=256)).unwrap_or(16);
    let (block, requires, mob) = (block?, requires?, mob?);
    let respawn = respawn.unwrap_or(Duration::from_mins(5));
    let recipe = CompanionRecipe { id, block, radius, requires, mob, name, respawn, leash };
    (entry.report().error_count() == errors).then_some(recipe)
}

fn requirements(list: Field<'_>, radius: u32, names: &Names<'_>) -> Vec<RequiredBlocks> {
    let entries = list.items();
    if !(1..=MOST_REQUIREMENTS).contains(&entries.len()) {
        list.error(format!("`requires` must list from 1 to {MOST_REQUIREMENTS} kinds of block"));
    }
    let requires: Vec<_> = entries.into_iter().filter_map(|it| requirement(it, names)).collect();
    let (total, room) =
        (requires.iter().map(|it| it.count).sum::<u32>(), (radius * 2 + 1).pow(3) - 1);
    if total > room {
        list.error(format!(
            "{total} blocks do not fit in a radius of {radius}, which holds {room}"
        ))
        .help("Raise `radius`");
    }
    requires
}

fn requirement(entry: Field<'_>, names: &Names<'_>) -> Option<RequiredBlocks> {
    let count = entry.given("count").and_then(|it| it.whole(1..=MOST_OF_A_BLOCK)).unwrap_or(1);
    let named = if entry.is_section() { entry.given("block") } else { Some(entry) };
    let any_of = match (named, entry.given("tag")) {
        (Some(field), None) if !field.word()?.starts_with('#') => [block(field, names)?].into(),
        (Some(field), None) | (None, Some(field)) => tag(field, names)?,
        _ => {
            (entry.error("an entry of `requires` needs either `block` or `tag`"))
                .help("Write `{ tag: wool, count: 4 }`. YAML takes an unquoted `#` for a comment");
            return None;
        }
    };
    Some(RequiredBlocks { any_of, count })
}

fn block(field: Field<'_>, names: &Names<'_>) -> Option<String> {
    let block = names.blocks.resolve(field, field.word()?)?;
    if AIRS.contains(&short(&block)) {
        field.error("air is no part of a recipe").help("Name a block that players can place");
    }
    Some(block)
}

fn tag(field: Field<'_>, names: &Names<'_>) -> Option<BTreeSet<String>> {
    let (written, tags) = (field.word()?.trim_start_matches('#'), &names.catalog.block_tags);
    let found = tags.iter().find(|tag| loose(short(&tag.id)) == short(&loose(written)));
    if found.is_none() {
        (field.error(format!("unknown block tag {}", quoted(written))))
            .suggest(short(written), tags.iter().map(|tag| short(&tag.id)))
            .help("Use a tag that Minecraft's own commands take, such as `logs`");
    }
    found.map(|tag| tag.blocks.iter().cloned().collect())
}

/// Whether each of `first`'s requirements is part of a different one of `later`'s.
fn hides(first: &CompanionRecipe, later: &CompanionRecipe) -> bool {
    let mut unused: Vec<_> = later.requires.iter().collect();
    let mut is_implied = |wanted: &RequiredBlocks| {
        let implies =
            |it: &&RequiredBlocks| it.count >= wanted.count && it.any_of.is_subset(&wanted.any_of);
        unused.iter().position(implies).map(|index| unused.remove(index)).is_some()
    };
    later.radius <= first.radius && first.requires.iter().all(&mut is_implied)
}
