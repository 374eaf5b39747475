//! What is reported. The names are those of the JSON.

use std::time::Duration;

use serde::Serialize;

#[derive(Serialize)]
pub struct Figures {
    pub anchors: u32,
    pub players: u32,
    pub tick_p50_us: f64,
    pub tick_p99_us: f64,
    pub contains_ns: f64,
    pub state_change_us: f64,
    pub startup_ms: f64,
    pub bytes_per_anchor: f64,
    pub bytes_per_woken_anchor: f64,
}

impl Figures {
    pub fn rounded(mut self) -> Self {
        for value in [
            &mut self.tick_p50_us,
            &mut self.tick_p99_us,
            &mut self.contains_ns,
            &mut self.state_change_us,
            &mut self.startup_ms,
            &mut self.bytes_per_anchor,
            &mut self.bytes_per_woken_anchor,
        ] {
            *value = (*value * 100.0).round() / 100.0;
        }
        self
    }

    const fn rows(&self) -> [(&'static str, f64); 9] {
        [
            ("anchors", self.anchors as f64),
            ("players", self.players as f64),
            ("tick_p50_us", self.tick_p50_us),
            ("tick_p99_us", self.tick_p99_us),
            ("contains_ns", self.contains_ns),
            ("state_change_us", self.state_change_us),
            ("startup_ms", self.startup_ms),
            ("bytes_per_anchor", self.bytes_per_anchor),
            ("bytes_per_woken_anchor", self.bytes_per_woken_anchor),
        ]
    }
}

/// A column for each size. With several, the last column is the last size over the first.
pub fn table(all: &[Figures]) -> String {
    let columns: Vec<_> = all.iter().map(Figures::rows).collect();
    let line = |(row, (name, first)): (usize, &(&str, f64))| {
        let cells: String = columns.iter().map(|it| format!("{:>12}", it[row].1)).collect();
        match columns.as_slice() {
            [_, .., last] if *first > 0.0 => {
                format!("{name:<23}{cells}{:>10.2}x", last[row].1 / first)
            }
            _ => format!("{name:<23}{cells}"),
        }
    };
    let lines = columns.first().into_iter().flatten().enumerate().map(line);
    lines.collect::<Vec<_>>().join("\n")
}

/// In seconds, of times in rising order.
pub fn percentile(times: &[Duration], percent: usize) -> f64 {
    times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64()
}
