//! `quarry gallery`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use quarry_content::Setting;
use quarry_protocol::{BlockPos, Rotation};
use quarry_render::{Cutaway, View};

use super::{marks, subject, surface};
use crate::output::{counted, say};

const SIZE_PIXELS: u32 = 600;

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
            let picture = quarry_render::render(structure, &marks, view)
                .with_context(|| format!("{} has no block to draw", ruin.id))?;
            // An id is the owner's text, and must not lead out of the folder.
            let file =
                folder.join(format!("{}{suffix}.png", ruin.id.replace(['/', '\\', ':'], "_")));
            fs::write(&file, picture.to_small_png()?)
                .with_context(|| format!("cannot write {}", file.display()))?;
        }
    }
    say(format!("Drew {} in {}.", counted(ruins.len(), "ruin"), folder.display()));
    Ok(())
}
