//! `quarry gallery`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use quarry_content::{Archetype, Setting};
use quarry_protocol::{BlockPos, Rotation};
use quarry_render::{Cutaway, Mark, View};
use quarry_structure::Structure;

use super::{marks, site, subject, surface};
use crate::output::{counted, say};

const SIZE_PIXELS: u32 = 600;
/// A whole site is three times as tall as it is wide.
const SITE_PIXELS: u32 = 1800;

pub fn gallery(folder: &Path, content: Option<&Path>) -> Result<()> {
    let loaded = subject::load(content)?;
    ensure!(!loaded.has_errors(), "the content has errors{}", subject::errors(&loaded));
    let ruins: Vec<_> =
        loaded.content.templates.values().filter(|it| it.placement.is_some()).collect();
    ensure!(
        !ruins.is_empty(),
        "no template grows by itself\nhelp: `quarry render` draws any template"
    );
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    for ruin in &ruins {
        let sample = ruin.recipe.as_ref().map(|recipe| recipe.compose(&Setting::default()));
        let (structure, blueprint, origin) = match &sample {
            Some(sample) => (&*sample.structure, &sample.blueprint, sample.origin),
            None => (&*ruin.structure, &ruin.blueprint, BlockPos::default()),
        };
        let outside = surface::above_ground(ruin, structure, origin);
        for (suffix, structure, cutaway, marks) in [
            ("", outside.as_ref().unwrap_or(structure), None, Vec::new()),
            ("-inside", structure, Some(Cutaway::Auto), marks::of(blueprint)),
        ] {
            let view = View { rotation: Rotation::None, cutaway, size_pixels: SIZE_PIXELS };
            // An id is the owner's text, and must not lead out of the folder.
            let name = format!("{}{suffix}", ruin.id.replace(['/', '\\', ':'], "_"));
            draw(folder, &name, structure, &marks, view)?;
        }
    }
    Archetype::ALL.into_iter().try_for_each(|archetype| draw_site(folder, archetype))?;
    let (ruins, sites) = (counted(ruins.len(), "ruin"), counted(Archetype::ALL.len(), "site"));
    say(format!("Drew {ruins} and {sites} in {}.", folder.display()));
    Ok(())
}

fn draw_site(folder: &Path, archetype: Archetype) -> Result<()> {
    for (suffix, stratum, size_pixels) in [("", None, SITE_PIXELS), ("-room", Some(0), SIZE_PIXELS)]
    {
        let site::Section { structure, marks } = site::section(archetype, 0, stratum)?;
        let view = View { rotation: Rotation::None, cutaway: None, size_pixels };
        draw(folder, &format!("site-{}{suffix}", archetype.name()), &structure, &marks, view)?;
    }
    Ok(())
}

fn draw(
    folder: &Path,
    name: &str,
    structure: &Structure,
    marks: &[Mark],
    view: View,
) -> Result<()> {
    let picture = quarry_render::render(structure, marks, view)
        .with_context(|| format!("{name} has no block to draw"))?;
    let file = folder.join(format!("{name}.png"));
    fs::write(&file, picture.to_small_png()?)
        .with_context(|| format!("cannot write {}", file.display()))
}
