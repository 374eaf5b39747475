//! `quarry inspect`.

use std::path::Path;

use anyhow::Result;
use quarry_protocol::BlockPos;
use quarry_structure::{Marker, MarkerKind};
use serde_json::{Value, json};

use crate::file::read_structure;
use crate::output::{counted, say};

pub fn as_text(path: &Path) -> Result<()> {
    let file = read_structure(path)?;
    let (size, counts) = (file.structure.size(), file.structure.counts());
    let line = |title: &str, value: String| say(format!("{title:16}{value}"));
    line("Format", file.format.name().to_owned());
    line("Data version", file.data_version.map_or("none".to_owned(), |it| it.to_string()));
    line("Size", format!("{} x {} x {}", size.x, size.y, size.z));
    line("Non-air blocks", file.non_air.to_string());
    line("Block entities", file.block_entities.to_string());
    let dropped = file.dropped.list();
    if !dropped.is_empty() {
        line("Not placed", dropped.join(", "));
    }
    line("Markers", file.markers.len().to_string());
    for marker in &file.markers {
        // A sign's text could otherwise send escape codes to the terminal.
        let words = marker.kind.to_string().replace(char::is_control, "?");
        say(format!("  {:14}{words}", format!("{} ", marker.pos)));
    }
    for problem in &file.marker_problems {
        say(format!("  warning: {problem}. {}", problem.help));
    }
    line("Palette", counted(counts.len(), "state"));
    for (state, count) in counts {
        say(format!("{count:>14}  {state}"));
    }
    Ok(())
}

pub fn as_json(path: &Path) -> Result<()> {
    let file = read_structure(path)?;
    let palette = file.structure.counts().into_iter();
    let palette =
        palette.map(|(state, count)| json!({ "state": state.to_string(), "count": count }));
    let problems = file.marker_problems.iter().map(ToString::to_string);
    let report = json!({
        "format": file.format.name(),
        "data_version": file.data_version,
        "size": triple(file.structure.size()),
        "non_air": file.non_air,
        "block_entities": file.block_entities,
        "palette": palette.collect::<Value>(),
        "markers": file.markers.iter().map(marker).collect::<Value>(),
        "marker_problems": problems.collect::<Value>(),
        "not_placed": file.dropped.list(),
    });
    say(format!("{report:#}"));
    Ok(())
}

fn marker(marker: &Marker) -> Value {
    let mut object = match &marker.kind {
        MarkerKind::Mob { mob, count, level, stage } => {
            json!({ "kind": "mob", "mob": mob, "count": count, "level": level, "stage": stage })
        }
        MarkerKind::Chest { table, unlock_stage } => {
            json!({ "kind": "chest", "table": table, "unlock_stage": unlock_stage })
        }
        MarkerKind::Core => json!({ "kind": "core" }),
        MarkerKind::Command(command) => json!({ "kind": "command", "command": command }),
    };
    object["pos"] = json!(triple(marker.pos));
    object
}

fn triple(pos: BlockPos) -> [i32; 3] {
    [pos.x, pos.y, pos.z]
}
