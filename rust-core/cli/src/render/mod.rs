//! `quarry render`.

mod gallery;
mod marks;
mod site;
mod subject;
mod surface;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use quarry_protocol::Rotation;
use quarry_render::{Cutaway, Mark, SIZES_PIXELS, View};
use quarry_structure::Structure;

use crate::output::say;
pub use gallery::gallery;

#[derive(clap::Args)]
pub struct Args {
    /// A structure file, a template's folder, a template's id, palette:<name>, or site:<archetype>.
    #[arg(value_name = "TEMPLATE|FILE")]
    subject: PathBuf,
    /// The PNG file to write.
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The plugin folder to find the id in [default: this folder, then the bundled ruins].
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Show the inside: keep the layers up to a height, take out the near `corner`, or `auto`.
    #[arg(long, value_name = "HEIGHT", num_args = 0..=1, default_missing_value = "auto")]
    #[arg(value_parser = cutaway)]
    cutaway: Option<Cutaway>,
    /// Turn it clockwise by 0, 90, 180 or 270 degrees. At 0, south is left and east is right.
    #[arg(long, value_name = "DEGREES", default_value = "0", value_parser = rotation)]
    rotate: Rotation,
    /// Which site to make, or which ruin of a template that differs each time [default: 0].
    #[arg(long, allow_negative_numbers = true, value_parser = seed)]
    seed: Option<u64>,
    /// The biome whose materials such a template uses, such as `desert`.
    #[arg(long)]
    biome: Option<String>,
    /// Draw only this floor of an ancient site, from 0 to 3.
    #[arg(long, value_parser = value_parser!(u8).range(0..=3))]
    stratum: Option<u8>,
    /// Leave out the pins for spawn points and chests, and their legend.
    #[arg(long)]
    no_marks: bool,
    /// The most that the drawing measures either way.
    #[arg(long, value_name = "PIXELS", default_value_t = 1200)]
    #[arg(value_parser = value_parser!(u32).range(sizes()))]
    size: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let output = args.output.display();
    // Above all, this keeps a slip from overwriting the structure itself.
    let is_png = args.output.extension().is_none_or(|it| it.eq_ignore_ascii_case("png"));
    ensure!(is_png, "the picture is a PNG, so {output} should end in .png");
    let (structure, marks) = drawing(args)?;
    let marks = if args.no_marks { Vec::new() } else { marks };
    let view = View { rotation: args.rotate, cutaway: args.cutaway, size_pixels: args.size };
    let picture = quarry_render::render(&structure, &marks, view).with_context(|| {
        let place = if args.cutaway.is_some() { " under the cut" } else { "" };
        format!("{} has no block to draw{place}", args.subject.display())
    })?;
    fs::write(&args.output, picture.to_png()?).with_context(|| format!("cannot write {output}"))?;
    let size = structure.size();
    say(format!(
        "Drew {} x {} x {} blocks in {output}, {} x {} pixels.",
        size.x,
        size.y,
        size.z,
        picture.width(),
        picture.height()
    ));
    Ok(())
}

fn drawing(args: &Args) -> Result<(Arc<Structure>, Vec<Mark>)> {
    if let Some(name) = args.subject.to_string_lossy().to_lowercase().strip_prefix(site::PREFIX) {
        let section = site::section(site::archetype(name)?, args.seed.unwrap_or(0), args.stratum)?;
        return Ok((section.structure.into(), section.marks));
    }
    ensure!(
        args.stratum.is_none(),
        "only an ancient site has strata\nhelp: Try site:catacomb, or --cutaway for a ruin"
    );
    let subject = subject::find(args)?;
    Ok((subject.structure, subject.blueprint.as_ref().map(marks::of).unwrap_or_default()))
}

fn sizes() -> std::ops::RangeInclusive<i64> {
    i64::from(*SIZES_PIXELS.start())..=i64::from(*SIZES_PIXELS.end())
}

fn cutaway(text: &str) -> Result<Cutaway, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "auto" => Ok(Cutaway::Auto),
        "corner" => Ok(Cutaway::Corner),
        height => (height.parse::<u16>().map(|it| Cutaway::Above(it.into())))
            .map_err(|_| "give a height (the lowest layer is 0), `corner` or `auto`"),
    }
}

fn rotation(text: &str) -> Result<Rotation, &'static str> {
    text.parse().ok().and_then(Rotation::from_degrees).ok_or("give 0, 90, 180 or 270")
}

fn seed(text: &str) -> Result<u64, &'static str> {
    let signed = || text.parse().map(i64::cast_unsigned);
    text.parse().or_else(|_| signed()).map_err(|_| "give a whole number")
}
