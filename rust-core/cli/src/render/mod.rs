//! `quarry render`.

mod gallery;
mod marks;
mod subject;
mod surface;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use quarry_protocol::Rotation;
use quarry_render::{Cutaway, SIZES_PIXELS, View};

use crate::output::say;
pub use gallery::gallery;

#[derive(clap::Args)]
pub struct Args {
    /// A structure file, a template's folder, a template's id, or palette:<name>.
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
    /// Which ruin to make, of a template that differs each time [default: 0].
    #[arg(long, allow_negative_numbers = true, value_parser = seed)]
    seed: Option<u64>,
    /// The biome whose materials such a template uses, such as `desert`.
    #[arg(long)]
    biome: Option<String>,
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
    let subject = subject::find(args)?;
    let marks = subject.blueprint.filter(|_| !args.no_marks);
    let marks = marks.as_ref().map(marks::of).unwrap_or_default();
    let view = View { rotation: args.rotate, cutaway: args.cutaway, size_pixels: args.size };
    let picture = quarry_render::render(&subject.structure, &marks, view).with_context(|| {
        let place = if args.cutaway.is_some() { " under the cut" } else { "" };
        format!("{} has no block to draw{place}", args.subject.display())
    })?;
    fs::write(&args.output, picture.to_png()?).with_context(|| format!("cannot write {output}"))?;
    let size = subject.structure.size();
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
