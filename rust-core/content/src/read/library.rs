//! `templates/` and `palettes/`, which refer to each other and so are read together.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::palette::PaletteFile;
use super::shelf::{Shelf, Stock};
use super::template::TemplateFolder;
use super::{Context, Standing};
use crate::folder::Location;
use crate::text::id_meant;
use crate::{Diagnostic, Severity, Template};

#[derive(Default)]
pub(crate) struct Library {
    pub templates: BTreeMap<String, Arc<Template>>,
    pub palettes: BTreeMap<String, Arc<Template>>,
    /// Of every template, by id.
    pub standings: BTreeMap<String, Standing>,
    pub ids_by_folder: BTreeMap<String, String>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Name {
    Template(String),
    Palette(String),
}

enum Source {
    Template(Box<TemplateFolder>),
    Palette(Box<PaletteFile>),
}

/// Something in one of the two folders, and its problems.
type Entry = (Option<Source>, Vec<Diagnostic>);

impl Library {
    pub fn read(root: &Location, context: &Context<'_>, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut entries = open(root, diagnostics);
        let (mut library, mut shelf) = (Self::default(), Shelf::default());
        let (mut indexes, mut references) = (BTreeMap::new(), Vec::new());
        for (index, (source, _)) in entries.iter().enumerate() {
            references.push(source.as_ref().map(Source::references).unwrap_or_default());
            let name = match source {
                Some(Source::Template(folder)) => {
                    shelf.templates.insert(folder.id(), Stock::Unread);
                    library.ids_by_folder.insert(folder.name().to_owned(), folder.id());
                    Name::Template(folder.id())
                }
                Some(Source::Palette(file)) => {
                    shelf.palettes.insert(file.name.clone(), Stock::Unread);
                    Name::Palette(file.name.clone())
                }
                None => continue,
            };
            indexes.entry(name).or_insert(index);
        }
        for name in references.iter_mut().flatten() {
            if let Name::Template(id) = name {
                *id = id_meant(id, shelf.templates.keys());
                shelf.parts.insert(id.clone());
            }
        }
        let known =
            |names: &Vec<Name>| names.iter().filter_map(|it| indexes.get(it).copied()).collect();
        for index in parts_first(references.iter().map(known).collect()) {
            let (source, problems) = &mut entries[index];
            match source.take() {
                Some(Source::Template(folder)) => {
                    let id = folder.id();
                    let read = folder.read(context, &shelf, problems);
                    if indexes[&Name::Template(id.clone())] == index {
                        let (template, piece) = read.unzip();
                        shelf.templates.insert(id.clone(), piece.into());
                        library.add(id, template);
                    }
                }
                Some(Source::Palette(file)) => {
                    let name = file.name.clone();
                    let (template, palette) = file.read(&shelf, problems).unzip();
                    shelf.palettes.insert(name, palette.into());
                    library.palettes.extend(template.map(|it| (it.id.clone(), Arc::new(it))));
                }
                None => {}
            }
        }
        diagnostics.extend(entries.into_iter().flat_map(|(_, problems)| problems));
        library
    }

    fn add(&mut self, id: String, template: Option<Template>) {
        let standing = match &template {
            Some(Template { placement: Some(_), .. }) => Standing::Grows,
            Some(_) => Standing::Idle,
            None => Standing::Broken,
        };
        self.standings.insert(id.clone(), standing);
        self.templates.extend(template.map(|template| (id, Arc::new(template))));
    }
}

impl Source {
    fn references(&self) -> Vec<Name> {
        match self {
            Self::Template(folder) => folder.references(),
            Self::Palette(file) => file.references(),
        }
    }
}

fn open(root: &Location, diagnostics: &mut Vec<Diagnostic>) -> Vec<Entry> {
    let (mut entries, mut folders_by_id) = (Vec::new(), BTreeMap::new());
    for entry in root.child("templates").children(diagnostics) {
        let (mut source, mut problems) = (None, Vec::new());
        if entry.name().starts_with('_') {
            continue;
        }
        if entry.is_folder() {
            let folder = TemplateFolder::open(entry, &mut folders_by_id, &mut problems);
            source = folder.map(|folder| Source::Template(Box::new(folder)));
        } else if entry.yaml_stem().is_some() || entry.name().ends_with(".nbt") {
            let problem = entry.problem(Severity::Warning, "this file is not read");
            problems.push(problem.with_help("Each template has a folder: templates/<id>/"));
        }
        entries.push((source, problems));
    }
    for (name, file) in root.child("palettes").yaml_children(diagnostics) {
        entries.push((Some(Source::Palette(Box::new(PaletteFile::open(name, &file)))), Vec::new()));
    }
    entries
}

/// Each index, after those that it refers to but for the reference that closes a circle. It keeps
/// its own stack, since a chain of references can be as long as the folder is large.
fn parts_first(mut references: Vec<Vec<usize>>) -> Vec<usize> {
    let (mut order, mut is_met) = (Vec::new(), vec![false; references.len()]);
    for first in 0..references.len() {
        let mut meet = |index: usize| !std::mem::replace(&mut is_met[index], true);
        let mut stack = Vec::from_iter(meet(first).then_some(first));
        while let Some(&top) = stack.last() {
            match references[top].pop() {
                Some(next) => stack.extend(meet(next).then_some(next)),
                None => order.extend(stack.pop()),
            }
        }
    }
    order
}
