//! A template's `structure`: a file, a builder or a palette.

use std::sync::Arc;

use quarry_protocol::BlockPos;
use quarry_structure::Structure;
use quarry_structure::builder::Builder;

use super::marker::Markers;
use super::shelf::Shelf;
use super::{Context, mask, structure};
use crate::Diagnostic;
use crate::compose::{Base, Filter, Procedural};
use crate::diagnostic::quoted;
use crate::folder::Location;
use crate::yaml::Field;

pub(super) const STRUCTURE_FILE: &str = "structure.nbt";

pub(super) struct Main {
    pub base: Base,
    /// What is still to be applied.
    pub filter: Filter,
    pub markers: Option<Markers>,
}

pub(super) fn read(
    root: Field<'_>,
    folder: &Location,
    (context, shelf): (&Context<'_>, &Shelf),
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Main> {
    let section = root.under("structure");
    let value = |key| section?.given(key);
    let has_file = value("builder").or(value("palette")).is_none();
    let file = has_file.then(|| file(root, value("file"), folder)).flatten();
    let parsed = file.as_ref().and_then(|file| structure::open(file, diagnostics));
    let held = parsed.as_ref().map_or(&[][..], |parsed| parsed.structure.palette());
    let filter = section.map(|it| mask::source(it, context.names, held)).unwrap_or_default();
    let switch = |key| value(key)?.switch();
    let options = structure::Options {
        command_blocks: switch("command-blocks").unwrap_or(false),
        marker_blocks: switch("marker-blocks").unwrap_or(context.marker_blocks),
        marker_signs: switch("marker-signs").unwrap_or(true),
        edit: &|state| filter.edit(state),
    };
    let base = match (value("builder"), value("palette")) {
        (Some(builder), Some(_)) => {
            builder.error("a template cannot have both `builder` and `palette`").help("Remove one");
            return None;
        }
        (Some(field), None) => builder(field, context)?,
        (None, Some(field)) => Base::Rooms(shelf.palette(field)?),
        (None, None) => {
            let file = file?;
            let (structure, markers) =
                structure::prepare((&file, parsed?), context, &options, diagnostics)?;
            let (base, markers) = (Base::File(Arc::new(structure)), Markers::new(&file, markers));
            return Some(Main { base, filter: Filter::default(), markers: Some(markers) });
        }
    };
    if let Some(file) = value("file") {
        file.note("`file` is not read beside `builder` or `palette`");
    }
    Some(Main { base, filter, markers: None })
}

impl Main {
    /// The blocks, if they come from a file.
    pub fn file(&self) -> Option<&Structure> {
        match &self.base {
            Base::File(structure) => Some(structure),
            Base::Builder { .. } | Base::Rooms(_) => None,
        }
    }

    /// Of what the blueprint's positions count from.
    pub fn size(&self) -> BlockPos {
        match &self.base {
            Base::File(structure) => structure.size(),
            Base::Builder { builder, .. } => builder.sample().structure.size(),
            Base::Rooms(palette) => palette.start_size(),
        }
    }
}

fn builder(field: Field<'_>, context: &Context<'_>) -> Option<Base> {
    let choices: Vec<_> = Builder::ALL.into_iter().map(|it| (it.name(), it)).collect();
    let builder = Procedural::new(field.choice(&choices)?, |id| context.tables.named(field, id))?;
    Some(Base::Builder { builder, renames: context.names.block_renames() })
}

fn file(root: Field<'_>, field: Option<Field<'_>>, folder: &Location) -> Option<Location> {
    let (at, name) = (field.unwrap_or(root), field.map_or(Some(STRUCTURE_FILE), Field::word)?);
    let Some(file) = folder.resolve(name) else {
        at.error(format!("{} is outside the plugin's folder", quoted(name)))
            .help("Copy the file into the template's folder, and give only its name");
        return None;
    };
    if !file.exists() && (field.is_some() || !root.report().is_partial()) {
        let present = folder.entries().unwrap_or_default();
        let others = present.iter().filter(|file| file.yaml_stem().is_none());
        at.error(format!("the structure file {} is missing", quoted(name)))
            .suggest(name, others.map(Location::name))
            .help("Save the build with a structure block, and copy its .nbt file into this folder");
    }
    Some(file).filter(Location::exists)
}
