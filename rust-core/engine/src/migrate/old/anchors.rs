//! `anchors.yml`: under `anchors`, a section for each ruin.

use std::collections::BTreeMap;

use quarry_protocol::{BlockPos, Rotation, Timestamp};
use serde_json::Value;

use super::{ANCHORS, OldRuin, yaml};
use crate::migrate::report::Report;
use crate::text::Key;

pub(super) fn read(text: &str, report: &mut Report) -> Result<BTreeMap<String, OldRuin>, String> {
    let sections = match yaml::parse(text) {
        Ok(mut file) => vec![file.get_mut("anchors").map(Value::take).unwrap_or_default()],
        Err(cause) => Some(salvage(text, report))
            .filter(|it| !it.is_empty())
            .ok_or(format!("{ANCHORS}: {cause}"))?,
    };
    // A cut in a number leaves good YAML, and a ruin in the wrong place.
    let last = text.lines().rfind(|line| starts_entry(line)).filter(|_| !text.ends_with('\n'));
    let last = last.map(|line| line.trim().trim_end_matches(':'));
    let is_cut = |name: &str, entry: &Value| last == Some(name) && entry["depth"].is_null();
    let mut ruins = BTreeMap::new();
    for (name, entry) in sections.iter().flat_map(yaml::entries) {
        match ruin(name, entry)
            .and_then(|ruin| if is_cut(name, entry) { Err("cut off") } else { Ok(ruin) })
        {
            Ok(Some(ruin)) => _ = ruins.insert(name.clone(), ruin),
            Ok(None) => {}
            Err(key) => report.note(Key::MigrateLeftDamaged, format!("{ANCHORS}, {name}: {key}")),
        }
    }
    Ok(ruins)
}

/// QinhRuins rewrites the file in place, so a crash can cut it off. Each entry is read by itself.
fn salvage(text: &str, report: &mut Report) -> Vec<Value> {
    let lines: Vec<_> =
        text.lines().skip_while(|line| line.trim_end() != "anchors:").skip(1).collect();
    let entries = lines.chunk_by(|_, next| !starts_entry(next)).filter_map(|entry| {
        let name = entry[0].trim().trim_end_matches(':');
        let note =
            |cause| report.note(Key::MigrateLeftDamaged, format!("{ANCHORS}, {name}: {cause}"));
        yaml::parse(&entry.join("\n")).map_err(note).ok()
    });
    entries.collect()
}

fn starts_entry(line: &str) -> bool {
    line.strip_prefix("  ").is_some_and(|rest| !rest.starts_with(' '))
}

/// `None` for one that is recycled. The error is the key that is missing or wrong.
fn ruin(name: &str, entry: &Value) -> Result<Option<OldRuin>, &'static str> {
    let word = |key: &'static str| yaml::word(&entry[key]).ok_or(key);
    let template = word("template")?.to_lowercase();
    let (world, origin) = location(&word("location")?).ok_or("location")?;
    let is_cleared = match word("state").as_deref() {
        Ok("RECYCLED") => return Ok(None),
        Ok("CLEARED") => true,
        Ok("DORMANT" | "ACTIVE") | Err(_) => false,
        Ok(_) => return Err("state"),
    };
    let rotation = match word("rotation").as_deref() {
        Ok("NONE") | Err(_) => Rotation::None,
        Ok("CLOCKWISE_90") => Rotation::Quarter,
        Ok("CLOCKWISE_180") => Rotation::Half,
        Ok("COUNTERCLOCKWISE_90") => Rotation::ThreeQuarters,
        Ok(_) => return Err("rotation"),
    };
    let side = |key: &'static str| match &entry[key] {
        Value::Null => Ok(0),
        value => yaml::number(value).and_then(|it| i32::try_from(it).ok()).ok_or(key),
    };
    let size = BlockPos::new(side("width")?, side("height")?, side("depth")?);
    Ok(Some(OldRuin {
        name: name.to_owned(),
        template,
        world,
        origin,
        rotation,
        size: Some(size).filter(|it| it.x.min(it.y).min(it.z) > 0),
        is_cleared,
        cleared_at: yaml::number(&entry["cleared-at"]).filter(|at| *at > 0).map(Timestamp),
        ..OldRuin::default()
    }))
}

/// `<world>,<x>,<y>,<z>`, and then a yaw and a pitch.
fn location(text: &str) -> Option<(String, BlockPos)> {
    let mut fields = text.split(',');
    let world = fields.next()?.to_owned();
    let mut next = || {
        let number: f64 = fields.next()?.trim().parse().ok()?;
        (number.abs() < 1e9).then(|| number.floor() as i32)
    };
    Some((world, BlockPos::new(next()?, next()?, next()?)))
}
