//! A template's id, which is its `id` key or else its folder's name.

use std::collections::{BTreeMap, BTreeSet};

use super::template::SCHEMA;
use crate::diagnostic::quoted;
use crate::folder::Location;
use crate::yaml::Field;

/// The ids of all templates, valid or not, for the files that are read before them.
pub(crate) fn template_ids(root: &Location) -> BTreeSet<String> {
    let folders = root.child("templates").entries().unwrap_or_default().into_iter();
    let folders = folders.filter(|folder| folder.is_folder() && !folder.name().starts_with('_'));
    let id_of = |folder: Location| {
        let document = folder.yaml_child("template").document().checked(&SCHEMA);
        read(document.root(), &folder, &mut BTreeMap::new()).to_lowercase()
    };
    folders.map(id_of).collect()
}

/// As it is written. `folders_by_id` has the ids that earlier folders took, and gains this one.
pub(super) fn read(
    root: Field<'_>,
    folder: &Location,
    folders_by_id: &mut BTreeMap<String, String>,
) -> String {
    let field = root.given("id");
    let id = field.and_then(Field::word).unwrap_or(folder.name());
    let at = field.unwrap_or(root);
    if id.contains(|c: char| c.is_whitespace() || c.is_control() || c == '§') {
        at.error(format!("the id {} cannot be typed in a command", quoted(id)))
            .help("Set `id` to one word, or rename the folder");
    } else if let Some(other) = folders_by_id.get(&id.to_lowercase()) {
        at.error(format!("{other} already has the id {}", quoted(id)))
            .help("Give each template an `id` of its own");
    } else {
        folders_by_id.insert(id.to_lowercase(), folder.shown().to_owned());
    }
    id.to_owned()
}
