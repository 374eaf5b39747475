//! QinhRuins' content files. One is copied where our folder lacks it, or has it just as a new
//! install does. A template's folder goes whole or not at all.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use quarry_content::{Config, Template, bundled};
use quarry_protocol::BlockPos;

use super::Mode;
use super::report::Report;
use super::transfer::Setting;
use crate::text::Key;
use crate::{Disk, Folder};

const CONFIG: &str = "config.yml";
const TEMPLATES: &str = "templates";
/// Its messages and scripts are of no use here.
const PLACES: [&str; 7] =
    [CONFIG, "affixes.yml", "generators", "loottables", "palettes", "schematics", TEMPLATES];
/// QinhRuins writes it again at each start.
const EXAMPLE: &str = "templates/_example";

/// The templates as they are once the files are copied.
#[derive(Debug, Default)]
pub(super) struct Templates {
    /// In a dry run, those that would be copied. `None` for one that has errors.
    foreseen: BTreeMap<String, Option<Arc<Template>>>,
    /// The ids under which our folder keeps another template than QinhRuins has, each with theirs
    /// if it has no errors.
    namesakes: BTreeMap<String, Option<Arc<Template>>>,
    /// In a dry run, QinhRuins' if it would be copied.
    foreseen_config: Option<Config>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ours {
    Absent,
    Same,
    AsInstalled,
    Other,
}

impl Templates {
    /// Also returns what was copied. `earlier` is what other runs copied.
    pub fn bring(
        disk: &dyn Disk,
        mode: Mode,
        (earlier, in_use): (&BTreeSet<String>, &BTreeSet<String>),
        report: &mut Report,
    ) -> (Self, BTreeSet<String>) {
        let (mut templates, mut copied) = (Self::default(), BTreeSet::new());
        let units = units(disk, report);
        if units.is_subset(earlier) {
            return (templates, copied);
        }
        let (theirs, ours) = (disk.content(Folder::QinhRuins), disk.content(Folder::Own));
        for unit in units.difference(earlier) {
            let folder = unit.strip_prefix(TEMPLATES).and_then(|rest| rest.strip_prefix('/'));
            let id = folder.and_then(|it| theirs.ids_by_folder.get(it)).map(|id| id.to_lowercase());
            let has_id = |(other, its): (&String, &String)| {
                Some(other.as_str()) != folder && Some(its.to_lowercase()) == id
            };
            let is_taken = ours.ids_by_folder.iter().any(has_id);
            let is_needed = id.as_ref().is_some_and(|id| in_use.contains(id));
            let outcome = compare(disk, unit).and_then(|ours| match ours {
                Ours::Same => Ok(None),
                Ours::Absent if !is_taken => copy(disk, mode, unit, Key::MigrateFilesCopied),
                Ours::AsInstalled if !is_taken && !is_needed => {
                    copy(disk, mode, unit, Key::MigrateFilesReplaced)
                }
                _ => Ok(Some(Key::MigrateFilesKept)),
            });
            let template = id.map(|id| (id.clone(), theirs.content.templates.get(&id).cloned()));
            match outcome {
                Ok(None) => {}
                Ok(Some(key @ Key::MigrateFilesKept)) => {
                    templates.namesakes.extend(template);
                    report.note(key, unit.clone());
                }
                Ok(Some(key)) => {
                    report.files += 1;
                    report.note(key, unit.clone());
                    if mode == Mode::Real {
                        copied.insert(unit.clone());
                    } else {
                        templates.foreseen.extend(template);
                        if unit == CONFIG {
                            templates.foreseen_config = Some(theirs.content.config.clone());
                        }
                    }
                }
                Err(cause) => {
                    templates.namesakes.extend(template);
                    report.note(Key::MigrateFilesFailed, format!("{unit}: {cause}"));
                }
            }
        }
        (templates, copied)
    }

    pub fn get<'a>(&'a self, setting: &'a Setting, id: &str) -> Option<&'a Arc<Template>> {
        self.foreseen.get(id).map_or_else(|| setting.content.templates.get(id), Option::as_ref)
    }

    /// Whether `ours` only shares its id with the template that a ruin of this size was built from.
    pub fn is_namesake(&self, ours: &Template, size: Option<BlockPos>) -> bool {
        self.namesakes.get(&ours.id).is_some_and(|theirs| match theirs {
            Some(theirs) => theirs.structure != ours.structure,
            None => size != Some(ours.structure.size()),
        })
    }

    /// The one that the ruins will go by.
    pub fn config<'a>(&'a self, setting: &'a Setting) -> &'a Config {
        self.foreseen_config.as_ref().unwrap_or(&setting.content.config)
    }
}

/// Each file, but for those of a template, which go as its folder.
fn units(disk: &dyn Disk, report: &mut Report) -> BTreeSet<String> {
    let mut units = BTreeSet::new();
    for place in PLACES {
        let files = disk.files(Folder::QinhRuins, place).unwrap_or_else(|cause| {
            report.note(Key::MigrateFilesFailed, format!("{place}: {cause}"));
            Vec::new()
        });
        units.extend(files.into_iter().map(|file| match place {
            TEMPLATES => file.split('/').take(2).collect::<Vec<_>>().join("/"),
            _ => file,
        }));
    }
    units.remove(EXAMPLE);
    units
}

fn compare(disk: &dyn Disk, unit: &str) -> Result<Ours, String> {
    let ours = disk.files(Folder::Own, unit)?;
    if ours.is_empty() {
        return Ok(Ours::Absent);
    }
    let (mut is_same, mut is_as_installed) = (ours == disk.files(Folder::QinhRuins, unit)?, true);
    for file in &ours {
        let bytes = disk.read(Folder::Own, file)?;
        is_as_installed &= bytes.as_ref().is_some_and(|it| bundled::is_as_installed(file, it));
        is_same = is_same && bytes == disk.read(Folder::QinhRuins, file)?;
    }
    Ok(match (is_same, is_as_installed) {
        (true, _) => Ours::Same,
        (false, true) => Ours::AsInstalled,
        (false, false) => Ours::Other,
    })
}

fn copy(disk: &dyn Disk, mode: Mode, unit: &str, note: Key) -> Result<Option<Key>, String> {
    if mode == Mode::Real {
        disk.copy_in(Folder::QinhRuins, unit)?;
    }
    Ok(Some(note))
}
