//! Finds the table that is meant.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use quarry_content::{Diagnostic, LootTable, bundled, closest, item_providers, load_with};
use quarry_protocol::{Catalog, plugin};
use tempfile::TempDir;

use crate::file::read_bytes;
use crate::output::complain;

const FOLDER: &str = "loottables";

pub fn table(named: &Path, content: Option<&Path>) -> Result<Arc<LootTable>> {
    let name = named.to_string_lossy();
    if named.is_file() || name.contains(['/', '\\']) {
        return of_file(named, content);
    }
    let own = content.unwrap_or(Path::new("."));
    own.read_dir().with_context(|| format!("cannot read the folder {}", own.display()))?;
    let id = name.trim_end_matches(".yml");
    let mut known = Vec::new();
    let own_files = files_in(own).into_iter();
    if let Some(file) =
        own_files.inspect(|it| known.push(stem(it))).find(|it| is_same(&stem(it), id))
    {
        return of_file(&file, Some(own));
    }
    let starting = installed()?;
    let bundled_files = files_in(starting.path()).into_iter();
    if let Some(file) =
        bundled_files.inspect(|it| known.push(stem(it))).find(|it| is_same(&stem(it), id))
    {
        return of_file(&file, None);
    }
    known.sort();
    known.dedup();
    let help = match closest(id, known.iter().map(String::as_str)) {
        Some(other) => format!("Did you mean `{other}`?"),
        None => format!("The tables are {}", known.join(", ")),
    };
    bail!("there is no file or loot table `{id}`\nhelp: {help}")
}

/// It is read among the templates that its guides can name.
fn of_file(file: &Path, content: Option<&Path>) -> Result<Arc<LootTable>> {
    let bytes = read_bytes(file)?;
    let absolute = std::path::absolute(file)?;
    let home = absolute.parent().filter(|it| it.ends_with(FOLDER)).and_then(Path::parent);
    let starting;
    let folder = match content.or(home) {
        Some(folder) => folder,
        None => {
            starting = installed()?;
            starting.path()
        }
    };
    // A name that no other table has, and that needs no `.yml` of the file's own.
    let (id, path) = ("(table)", format!("{FOLDER}/(table).yml"));
    let mut loaded = load_with(folder, &catalog(), &[(path.clone(), bytes)]);
    let own = loaded.diagnostics.iter_mut().filter(|it| it.file == path);
    let problems: Vec<_> = own.map(|problem| shown_in(problem, file)).collect();
    let Some(table) = loaded.content.loot_tables.get(id) else {
        return Err(anyhow!("the loot table does not load\n\n{}", problems.join("\n\n")));
    };
    problems.iter().for_each(|problem| complain(format!("{problem}\n")));
    Ok(Arc::new(LootTable { id: stem(file).to_lowercase(), ..LootTable::clone(table) }))
}

fn shown_in(problem: &mut Diagnostic, file: &Path) -> String {
    problem.file = file.strip_prefix(".").unwrap_or(file).display().to_string();
    problem.render()
}

/// With every plugin that a table can need, so that none of its entries is left out.
fn catalog() -> Catalog {
    let plugins = item_providers().chain([plugin::PLACEHOLDER_API]).map(str::to_owned).collect();
    Catalog { plugins, ..bundled::catalog() }
}

fn installed() -> Result<TempDir> {
    let folder = TempDir::new().context("cannot make a temporary folder")?;
    bundled::install(folder.path()).context("cannot unpack the bundled tables")?;
    Ok(folder)
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.join(FOLDER).read_dir().into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
    let is_yaml =
        |it: &std::ffi::OsStr| it.eq_ignore_ascii_case("yml") || it.eq_ignore_ascii_case("yaml");
    files.retain(|file| file.extension().is_some_and(is_yaml));
    files.sort();
    files
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_same(a: &str, b: &str) -> bool {
    quarry_content::loose(a) == quarry_content::loose(b)
}
