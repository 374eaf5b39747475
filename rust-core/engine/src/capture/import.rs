//! `import`, and the names that completion offers for it.

use std::collections::BTreeSet;
use std::io;

use quarry_content::bundled::{self, SCHEMATICS_FOLDER};
use quarry_content::{CreateError, NewTemplate, Source, closest};

use super::Admin;
use super::create::{Creation, id_and_profile};
use crate::Engine;
use crate::command::{Answer, Call};
use crate::context::Context;
use crate::disk::{Disk, Folder};
use crate::text::{self, Key};

/// What the folder held when it was last listed. Also the fact that brings a new listing.
#[derive(Clone, Debug, Default)]
pub(super) struct Shelves {
    pub schematics: Vec<String>,
    pub profiles: Vec<String>,
    is_being_listed: bool,
}

/// There is no such file, or there are several.
#[derive(Debug)]
pub(super) struct NotFound {
    pub admin: Admin,
    typed: String,
    meant: Vec<String>,
}

impl Shelves {
    pub fn refresh(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.is_being_listed, true) {
            return;
        }
        cx.with_disk(|disk| {
            let own = names(disk, "generators");
            let own = own.iter().filter_map(|name| Some(name.rsplit_once('.')?.0));
            let profiles: BTreeSet<_> =
                own.chain(bundled::profiles().map(|it| -> &str { it })).collect();
            Self {
                schematics: names(disk, SCHEMATICS_FOLDER).iter().map(|it| typable(it)).collect(),
                profiles: profiles.into_iter().map(typable).collect(),
                is_being_listed: false,
            }
        });
    }
}

pub(crate) fn import(Engine { cx, captures, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let (typed, rest) = call.args.split_first().ok_or_else(|| call.usage(cx))?;
    let (id, profile) = id_and_profile(cx, call, rest)?;
    captures.check_idle(cx, call.actor)?;
    let line = cx.line(Key::CaptureImporting, &[("id", &id), ("file", &text::quoted(typed))]);
    let (admin, typed) = (call.actor.player, (*typed).to_owned());
    captures.jobs.insert(admin, None);
    cx.with_disk(move |disk| {
        let name = find(&names(disk, SCHEMATICS_FOLDER), &typed).map_err(|meant| NotFound {
            admin,
            typed,
            meant,
        })?;
        let bytes = disk.read(Folder::Own, &format!("{SCHEMATICS_FOLDER}/{name}"));
        let bytes = bytes.map_err(|reason| CreateError::Io(io::Error::other(reason)));
        let source = bytes.map(|bytes| Source::Imported(bytes.unwrap_or_default()));
        let new = source.map(|source| NewTemplate { id: id.clone(), profile, source });
        let result = new.and_then(|new| new.create(disk.own_folder(), disk.catalog()));
        Imported::Ok(Creation { admin, id, result })
    });
    Ok(vec![line])
}

/// The fact that ends an import.
pub(super) type Imported = Result<Creation, NotFound>;

/// Only a name from the listing is ever opened, so nothing that is typed leaves the folder.
fn find(names: &[String], typed: &str) -> Result<String, Vec<String>> {
    let wanted = typed.replace('\\', "/").to_lowercase();
    let matching = |test: &dyn Fn(&str) -> bool| -> Vec<String> {
        names.iter().filter(|name| test(&typable(name))).cloned().collect()
    };
    let has_stem =
        |name: &str| name.rsplit_once('.').is_some_and(|it| it.0.to_lowercase() == wanted);
    let tries = [
        matching(&|it| it == typed),
        matching(&|it| it.to_lowercase() == wanted),
        matching(&has_stem),
    ];
    match tries.into_iter().find(|found| !found.is_empty()) {
        Some(mut found) if found.len() == 1 => Ok(found.remove(0)),
        Some(found) => Err(found),
        None => Err(closest(typed, names.iter().map(String::as_str))
            .map(str::to_owned)
            .into_iter()
            .collect()),
    }
}

pub(super) fn news(cx: &Context, NotFound { typed, meant, .. }: &NotFound) -> String {
    let key = if meant.is_empty() { Key::CaptureNoFile } else { Key::CaptureNoFileSuggest };
    let meant: Vec<_> = meant.iter().map(|name| text::quoted(&typable(name))).collect();
    cx.text(key, &[("typed", &text::quoted(typed)), ("suggestion", &meant.join(", "))])
}

/// The files under a folder, from that folder.
fn names(disk: &dyn Disk, folder: &str) -> Vec<String> {
    let paths = disk.files(Folder::Own, folder).unwrap_or_default();
    paths.iter().filter_map(|path| Some(path.split_once('/')?.1.to_owned())).collect()
}

/// A command's argument cannot hold a space, and many a download's name does.
fn typable(name: &str) -> String {
    name.replace(' ', "_")
}
