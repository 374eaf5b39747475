//! Writes the exports that the reader beside it reads.

use crate::names::short;
use crate::yaml::Document;
use crate::{ExportedSpawner, SpawnerField, SpawnerMob, SpawnerRules, limits};

const HEADER: &str = "\
# yaml-language-server: $schema=../schemas/spawners.schema.json
# Placed spawners, for /qr spawner import. A field that is left out has its default:
# clock: real, group: off, leash: auto, activation: 48, exclusion: 0, time: any, light: any,
# weather: any, mode: keep, running: on. A mob weighs 1 and has no cap unless it says so.
spawners:
";

impl ExportedSpawner {
    /// `None` if there are too many for a file that can be read again.
    pub fn write_all(spawners: &[Self]) -> Option<String> {
        let text = HEADER.to_owned() + &spawners.iter().map(Self::write).collect::<String>();
        let fits =
            text.len() <= limits::FILE_BYTES && !Document::parse("", text.as_bytes()).has_errors();
        fits.then_some(text)
    }

    fn write(&self) -> String {
        let Self { id, world, pos, rules } = self;
        let mobs: Vec<_> = rules.mobs.iter().map(mob).collect();
        let mut lines = Vec::from_iter(id.map(|id| format!("id: {id}")));
        lines.push(format!("world: '{}'", world.replace('\'', "''")));
        lines.extend([("x", pos.x), ("y", pos.y), ("z", pos.z)].map(|(k, v)| format!("{k}: {v}")));
        lines.push(format!("mobs: [{}]", mobs.join(", ")));
        let defaults = SpawnerRules::new(Vec::new());
        for field in SpawnerField::ALL {
            use SpawnerField::{Count, Delay, Radius};
            let value = field.get(rules);
            if matches!(field, Count | Radius | Delay) || value != field.get(&defaults) {
                lines.push(format!("{}: {value}", field.name()));
            }
        }
        format!("  - {}\n", lines.join("\n    "))
    }
}

fn mob(SpawnerMob { mob, weight, cap }: &SpawnerMob) -> String {
    let mob = short(mob);
    match (weight, cap) {
        (1, None) => mob.to_owned(),
        (_, None) => format!("{{ mob: {mob}, weight: {weight} }}"),
        (_, Some(cap)) => format!("{{ mob: {mob}, weight: {weight}, cap: {cap} }}"),
    }
}
