//! Finds what is to be drawn.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use anyhow::{Context, Result, anyhow, bail, ensure};
use quarry_content::{Blueprint, Diagnostic, Loaded, Setting, Template, bundled, closest};
use quarry_structure::Structure;
use tempfile::TempDir;

use super::Args;
use crate::file::read_structure;
use crate::output::complain;

pub struct Subject {
    pub structure: Arc<Structure>,
    pub blueprint: Option<Blueprint>,
}

pub fn find(args: &Args) -> Result<Subject> {
    let (path, name) = (args.subject.as_path(), args.subject.to_string_lossy());
    let template = if path.is_dir() && args.content.is_none() {
        in_its_folder(path)?
    } else if path.is_file() || name.contains(['/', '\\', '.']) && !path.is_dir() {
        note_if_varied(args);
        return Ok(Subject { structure: read_structure(path)?.structure.into(), blueprint: None });
    } else {
        by_id(&name.to_lowercase(), args.content.as_deref())?
    };
    let Some(recipe) = &template.recipe else {
        note_if_varied(args);
        let (structure, blueprint) = (template.structure.clone(), template.blueprint.clone());
        return Ok(Subject { structure, blueprint: Some(blueprint) });
    };
    let biome = args.biome.as_ref().map(|biome| biome.to_lowercase().replace('-', "_"));
    let biome = biome.map(|it| if it.contains(':') { it } else { format!("minecraft:{it}") });
    let ruin =
        recipe.compose(&Setting { seed: args.seed.unwrap_or(0), biome, ..Setting::default() });
    Ok(Subject { structure: ruin.structure, blueprint: Some(ruin.blueprint) })
}

fn note_if_varied(args: &Args) {
    if args.seed.is_some() || args.biome.is_some() {
        complain("note: it is the same every time, so --seed and --biome change nothing");
    }
}

fn in_its_folder(folder: &Path) -> Result<Arc<Template>> {
    let shown = folder.display();
    let folder = folder.canonicalize().with_context(|| format!("cannot read {shown}"))?;
    ensure!(
        !folder.join("templates").is_dir(),
        "{shown} is a plugin folder\nhelp: Name one template: quarry render ID --content {shown}"
    );
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_templates =
        |it: &&Path| it.file_name().is_some_and(|it| it.eq_ignore_ascii_case("templates"));
    let (template, loaded) = match folder.parent().filter(is_templates).and_then(Path::parent) {
        Some(root) => {
            let loaded = quarry_content::load(root, &bundled::catalog());
            let id = loaded.ids_by_folder.get(name.as_ref());
            (id.and_then(|id| loaded.content.template(id)).cloned(), loaded)
        }
        None => {
            let loaded = load_alone(&folder).with_context(|| format!("cannot read {shown}"))?;
            (loaded.content.templates.values().next().cloned(), loaded)
        }
    };
    template.ok_or_else(|| match errors(&loaded) {
        errors if errors.is_empty() => {
            anyhow!("{shown} holds no template that a server would load")
        }
        errors => anyhow!("the template in {shown} does not load{errors}"),
    })
}

/// For a template's folder that is in no plugin folder.
fn load_alone(folder: &Path) -> io::Result<Loaded> {
    let root = TempDir::new()?;
    let copy = root.path().join("templates").join(folder.file_name().unwrap_or_default());
    fs::create_dir_all(&copy)?;
    let is_template = ["template.yml", "template.yaml", "structure.nbt"].map(|it| folder.join(it));
    if is_template.iter().any(|file| file.exists()) {
        for entry in folder.read_dir()? {
            let entry = entry?;
            if entry.path().is_file() {
                fs::copy(entry.path(), copy.join(entry.file_name()))?;
            }
        }
    }
    Ok(quarry_content::load(root.path(), &bundled::catalog()))
}

fn by_id(id: &str, content: Option<&Path>) -> Result<Arc<Template>> {
    let here = Path::new(".");
    let mut known = Vec::new();
    let mut problems = String::new();
    if let Some(folder) = content.or(here.join("templates").is_dir().then_some(here)) {
        let loaded = load(Some(folder))?;
        if let Some(template) = loaded.content.template(id) {
            return Ok(template.clone());
        }
        problems = errors(&loaded);
        // The bundled ruin of the same name would pass for the owner's broken one.
        if folder.join("templates").join(id).exists() && !problems.is_empty() {
            bail!("the template `{id}` does not load{problems}");
        }
        known.extend(ids(&loaded));
    }
    if content.is_none() {
        let loaded = load(None)?;
        if let Some(template) = loaded.content.template(id) {
            return Ok(template.clone());
        }
        known.extend(ids(&loaded));
    }
    known.sort();
    known.dedup();
    let help = match closest(id, known.iter().map(String::as_str)) {
        Some(other) => format!("Did you mean `{other}`?"),
        None if known.is_empty() => "No template loads from that folder".to_owned(),
        None => format!("The templates are {}", known.join(", ")),
    };
    bail!("there is no file or template `{id}`\nhelp: {help}{problems}")
}

/// A plugin folder, or else the bundled content.
pub fn load(folder: Option<&Path>) -> Result<Loaded> {
    if let Some(folder) = folder {
        let unreadable = || format!("cannot read the folder {}", folder.display());
        folder.read_dir().with_context(unreadable)?;
        return Ok(quarry_content::load(folder, &bundled::catalog()));
    }
    let folder = TempDir::new().context("cannot make a temporary folder")?;
    bundled::install(folder.path()).context("cannot unpack the bundled ruins")?;
    load(Some(folder.path()))
}

fn ids(loaded: &Loaded) -> impl Iterator<Item = String> {
    loaded.content.templates.keys().chain(loaded.content.palettes.keys()).cloned()
}

pub fn errors(loaded: &Loaded) -> String {
    let errors = loaded.diagnostics.iter().filter(|it| it.is_error());
    errors.map(Diagnostic::render).flat_map(|text| ["\n\n".to_owned(), text]).collect()
}
