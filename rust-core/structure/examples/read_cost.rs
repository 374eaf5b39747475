//! Prints the processor time and memory that reading takes, for each format at three sizes:
//!
//! `cargo run --release -p quarry-structure --example read_cost`

#![expect(clippy::print_stdout, reason = "the table is what this program is for")]

#[path = "../tests/structure/writers.rs"]
mod writers;

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use writers::{Build, CHEST, WRITERS, gzip};

const KINDS: usize = 200;
const RUNS: usize = 5;

fn main() -> Result<()> {
    println!(
        "| Format | Blocks | ms | ns a block | Peak MiB | Bytes a block |\n|---|---|---|---|---|---|"
    );
    for (format, write) in WRITERS {
        for side in [32, 64, 128] {
            let build = build([side, side / 2, side]);
            let (file, blocks) = (gzip(&write(&build)), build.cells.len() as f64);
            let mut seconds = f64::MAX;
            for _ in 0..RUNS {
                let start = ThreadTime::now();
                ensure!(quarry_structure::read(&file)?.non_air == build.cells.len());
                seconds = seconds.min(start.elapsed().as_secs_f64());
            }
            let measured = allocation_counter::measure(|| drop(quarry_structure::read(&file)));
            let bytes = measured.bytes_max as f64;
            let time = format!("{:.1} | {:.0}", seconds * 1e3, seconds * 1e9 / blocks);
            let memory = format!("{:.1} | {:.0}", bytes / f64::from(1 << 20), bytes / blocks);
            println!("| {format} | {blocks} | {time} | {memory} |");
        }
    }
    Ok(())
}

/// No air, no runs of one block, and a chest in every thousand cells.
fn build(size: [i32; 3]) -> Build {
    let kind = |cell: u64| match cell % 1000 {
        0 => CHEST,
        _ => 2 + (cell.pow(2).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize % (KINDS - 2),
    };
    Build {
        size,
        kinds: KINDS,
        cells: (0..size.iter().product::<i32>() as u64).map(kind).collect(),
    }
}
