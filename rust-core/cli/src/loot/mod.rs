//! `quarry loot`.

mod find;
mod show;

use std::path::PathBuf;

use anyhow::Result;
use quarry_engine::Prospect;

use crate::{Exit, reported};

#[derive(clap::Args)]
pub struct Args {
    /// A loot table's id, or its file.
    table: PathBuf,
    /// The plugin folder to find the id in [default: this folder, then the bundled tables].
    #[arg(long, visible_alias = "dir", value_name = "DIR")]
    content: Option<PathBuf>,
    /// The player's experience level.
    #[arg(long, value_name = "N", default_value_t = 0)]
    level: u32,
    /// Their growth, where a plugin gives one [default: the level].
    #[arg(long, value_name = "N")]
    growth: Option<u32>,
    /// The name of their world.
    #[arg(long, value_name = "NAME", default_value = "world")]
    world: String,
    /// What PlaceholderAPI answers, such as vault_rank=vip. It can be repeated.
    #[arg(long, value_name = "NAME=VALUE", value_parser = placeholder)]
    placeholder: Vec<(String, String)>,
    /// As for a chest with `growth-scaled: false`.
    #[arg(long)]
    unscaled: bool,
    /// As for a shared container: every entry is open, and none is scaled.
    #[arg(long, conflicts_with_all = ["growth", "unscaled"])]
    shared: bool,
    /// Multiplies the rolls, as a realm does.
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0, value_parser = factor)]
    quantity: f64,
    /// Multiplies the weight of the unique entries, as an affix does.
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0, value_parser = factor)]
    unique: f64,
    /// Also roll it this many times, and show what each roll gives.
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "json")]
    sample: u64,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Exit {
    reported(describe(args))
}

fn describe(args: &Args) -> Result<()> {
    let table = find::table(&args.table, args.content.as_deref())?;
    let prospect = Prospect {
        level: args.level,
        world: args.world.clone(),
        placeholders: args.placeholder.iter().cloned().collect(),
        growth: (!args.shared).then(|| args.growth.unwrap_or(args.level)),
        growth_scaled: !args.unscaled,
        quantity: args.quantity,
        unique: args.unique,
    };
    if args.json {
        show::as_json(&table, &prospect);
    } else {
        show::as_text(&table, &prospect);
        show::samples(&table, &prospect, args.sample);
    }
    Ok(())
}

fn placeholder(typed: &str) -> Result<(String, String), String> {
    let (name, value) = typed.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((format!("%{}%", name.trim_matches('%')), value.to_owned()))
}

fn factor(typed: &str) -> Result<f64, String> {
    let factor = typed.parse().ok().filter(|factor| (0.0..=1000.0).contains(factor));
    factor.ok_or_else(|| "it must be a number from 0 to 1000".to_owned())
}
