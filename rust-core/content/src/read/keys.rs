//! The keys that each kind of file is checked against.

use super::{
    blueprint, companion, config, loot, mechanism, palette, profile, realm, spawner, template,
};
use crate::yaml::Sections;

/// By the name of the kind's JSON Schema. Messages have no table: their keys are the English ones.
pub(crate) fn key_tables() -> [(&'static str, Sections); 9] {
    [
        ("affixes", realm::affix::SCHEMA.sections(&[])),
        ("blueprint", blueprint::SCHEMA.sections(&[mechanism::BLUEPRINT_KEYS])),
        ("companions", companion::SCHEMA.sections(&[])),
        ("config", config::SCHEMA.sections(&config::SECTIONS)),
        ("generator", profile::SCHEMA.sections(&[])),
        ("loottable", loot::SCHEMA.sections(&[])),
        ("palette", palette::SCHEMA.sections(&[])),
        ("spawners", spawner::EXPORT.sections(&[])),
        ("template", template::SCHEMA.sections(&[])),
    ]
}
