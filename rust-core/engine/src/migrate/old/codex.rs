//! The templates that each player has discovered: in `discoveries.yml`, or in the database of
//! QinhRuins' library. Nothing is paid for them, so what cannot be read is only noted.

use super::{DISCOVERIES, Old, folder_of, player, yaml};
use crate::migrate::report::Report;
use crate::text::Key;
use crate::{Disk, Folder};

pub(super) fn read(disk: &dyn Disk, old: &mut Old, report: &mut Report) {
    let mut rows = Vec::new();
    for found in [in_file(disk, old), in_database(disk, report)] {
        match found {
            Ok(found) => rows.extend(found),
            Err(cause) => report.note(Key::MigrateLeftDamaged, cause),
        }
    }
    for (who, template) in rows {
        match player(&who) {
            Some(player) => _ = old.discoveries.insert((player, template.to_lowercase())),
            None => {
                report.note(Key::MigrateLeftDamaged, format!("{DISCOVERIES}, {who}: {template}"))
            }
        }
    }
}

fn in_file(disk: &dyn Disk, old: &Old) -> Result<Vec<(String, String)>, String> {
    let file = yaml::read(disk, folder_of(disk, DISCOVERIES), DISCOVERIES)?;
    let rows = |section: &str| {
        let lists = yaml::entries(&file[section]);
        lists.flat_map(|(who, list)| yaml::words(list).map(|word| (who.clone(), word)))
    };
    let of_ruins = rows("discoveries");
    let of_ruins =
        of_ruins.filter_map(|(who, name)| Some((who, old.ruins.get(&name)?.template.clone())));
    Ok(rows("template-discoveries").chain(of_ruins).collect())
}

fn in_database(disk: &dyn Disk, report: &mut Report) -> Result<Vec<(String, String)>, String> {
    let setting = |folder, pointer| {
        let config = yaml::read(disk, folder, "config.yml").ok()?;
        yaml::word(config.pointer(pointer)?).map(|word| word.trim().to_owned())
    };
    let storage =
        [Folder::QinhRuins, Folder::Own].into_iter().find_map(|it| setting(it, "/storage/type"));
    let Some(storage) = storage.filter(|kind| !kind.eq_ignore_ascii_case("yaml")) else {
        return Ok(Vec::new());
    };
    let kind = setting(Folder::QinhCoreLib, "/database/type").unwrap_or_else(|| storage.clone());
    if kind.eq_ignore_ascii_case("mysql") {
        report.note(Key::MigrateLeftMysql, "qr_codex".to_owned());
        return Ok(Vec::new());
    }
    let folder = setting(Folder::QinhCoreLib, "/database/sqlite/data-folder");
    let path = format!("{}/qcl.db", folder.as_deref().unwrap_or("data"));
    // Our own config may say `sqlite`, and mean our own file.
    if storage.eq_ignore_ascii_case("sqlite") && !disk.exists(Folder::QinhCoreLib, &path) {
        return Ok(Vec::new());
    }
    disk.codex(Folder::QinhCoreLib, &path).map_err(|cause| format!("QinhCoreLib/{path}: {cause}"))
}
