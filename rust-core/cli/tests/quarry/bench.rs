//! `quarry bench`. No time is judged here; the memory is, since it is the same on every run.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::Desk;

#[test]
fn it_reports_each_figure_and_a_dormant_anchor_takes_at_most_256_bytes() {
    let mut quarry = Command::new(env!("CARGO_BIN_EXE_quarry"));
    quarry.args(["bench", "--anchors", "1000", "--players", "2", "--json"]);
    let figures: Value = serde_json::from_slice(&quarry.output().unwrap().stdout).unwrap();
    let figure = |name: &str| figures[name].as_f64().unwrap();
    assert_eq!((figure("anchors"), figure("players")), (1000.0, 2.0));
    for name in ["tick_p50_us", "tick_p99_us", "contains_ns", "state_change_us", "startup_ms"] {
        assert!(figure(name) > 0.0, "{figures}");
    }
    assert!((100.0..=256.0).contains(&figure("bytes_per_anchor")), "{figures}");
    assert!(figure("bytes_per_woken_anchor") > figure("bytes_per_anchor"), "{figures}");
}

#[test]
fn it_keeps_its_ruins_three_to_a_region_in_a_new_folder_only() {
    let desk = Desk::with(&[("used/notes.txt", b"mine")]);
    desk.run(&["bench", "--anchors", "0"], 2, &["--anchors"]);
    desk.run(&["bench", "--anchors", "9", "--keep", "used"], 1, &["used is not empty"]);
    desk.run(&["bench", "--anchors", "9", "--keep", "new"], 0, &[]);
    let csv = fs::read_to_string(desk.0.path().join("new/anchors.csv")).unwrap();
    let region = |row: &str| {
        let cell = |nth| row.split(',').nth(nth).unwrap().parse::<i32>().unwrap() >> 9;
        (cell(1), cell(3))
    };
    let regions: Vec<_> = csv.lines().skip(1).map(region).collect();
    assert_eq!(regions.chunk_by(|a, b| a == b).map(<[_]>::len).collect::<Vec<_>>(), [3, 3, 3]);
}
