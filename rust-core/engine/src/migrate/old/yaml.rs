//! YAML as a server writes it. The files can be far larger than any content.

use serde_json::Value;

use crate::{Disk, Folder};

/// A missing file is an empty one.
pub(super) fn text(disk: &dyn Disk, folder: Folder, file: &str) -> Result<String, String> {
    let bytes = disk.read(folder, file).map_err(|cause| format!("{file}: {cause}"))?;
    let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

pub(super) fn read(disk: &dyn Disk, folder: Folder, file: &str) -> Result<Value, String> {
    parse(&text(disk, folder, file)?).map_err(|cause| format!("{file}: {cause}"))
}

pub(super) fn parse(text: &str) -> Result<Value, String> {
    let options = serde_saphyr::options! { budget: None, strict_booleans: true };
    match serde_saphyr::from_str_with_options(text, options) {
        Ok(value @ (Value::Object(_) | Value::Null)) => Ok(value),
        Ok(_) => Err("it has no keys".to_owned()),
        Err(error) => Err(error.to_string().lines().next().unwrap_or_default().to_owned()),
    }
}

pub(super) fn entries(section: &Value) -> impl Iterator<Item = (&String, &Value)> {
    section.as_object().into_iter().flatten()
}

/// A name may look like a number.
pub(super) fn word(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

pub(super) fn words(list: &Value) -> impl Iterator<Item = String> {
    list.as_array().map_or(std::slice::from_ref(list), Vec::as_slice).iter().filter_map(word)
}

pub(super) fn number(value: &Value) -> Option<u64> {
    word(value)?.parse().ok()
}
