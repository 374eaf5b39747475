//! A template's `foundation`.

use std::collections::BTreeMap;

use crate::names::Names;
use crate::text::loose;
use crate::yaml::Field;
use crate::{Foundation, Material, limits};

const TERRAIN: [&str; 5] = ["auto", "match", "match_terrain", "terrain", "*"];

/// `None` when it is off. Its values are checked all the same.
pub(super) fn read(section: Field<'_>, names: &Names<'_>) -> Option<Foundation> {
    let switch = |key| section.given(key).and_then(Field::switch);
    let whole = |key, allowed| section.given(key)?.whole(allowed);
    let mut foundation = Foundation {
        max_depth: whole("max-depth", 0..=limits::FOUNDATION_DEPTH).unwrap_or(16).max(1),
        through_water: switch("ignore-water").unwrap_or(true),
        blend_radius: whole("blend-radius", 0..=limits::BLEND_RADIUS).unwrap_or(0),
        by_biome: BTreeMap::new(),
        default: Material::Terrain,
    };
    match section.given("materials") {
        Some(field) if field.is_section() => materials(field, names, &mut foundation),
        Some(field) => foundation.default = material(field, names).unwrap_or(Material::Terrain),
        None => {}
    }
    if switch("match-terrain") == Some(true) {
        foundation.default = Material::Terrain;
    }
    if section.given("enabled").is_none() {
        section.note("there is no foundation unless it is enabled").help("Add `enabled: true`");
    }
    switch("enabled").unwrap_or(false).then_some(foundation)
}

fn materials(section: Field<'_>, names: &Names<'_>, foundation: &mut Foundation) {
    for (key, value) in section.pairs().filter(|(_, value)| !value.is_empty()) {
        let Some((written, material)) = key.word().zip(material(value, names)) else { continue };
        for word in written.split(',').map(str::trim).filter(|word| !word.is_empty()) {
            if loose(word) == "default" {
                foundation.default = material.clone();
                continue;
            }
            for biome in names.biome(key, word) {
                if foundation.by_biome.insert(biome, material.clone()).is_some() {
                    key.error(format!("the biome `{word}` is given twice"));
                }
            }
        }
    }
}

fn material(field: Field<'_>, names: &Names<'_>) -> Option<Material> {
    if TERRAIN.contains(&loose(field.word()?).as_str()) {
        return Some(Material::Terrain);
    }
    names.state(field).map(Material::Block)
}
