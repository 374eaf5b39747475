//! Turning a block state about the vertical.

use quarry_protocol::Rotation;

use crate::{BlockState, Side};

/// Values in the order that clockwise quarter turns take them through.
type Cycle = [&'static str; 4];

const SIDES: Cycle = Side::NAMES;
const AXES: Cycle = ["x", "z", "x", "z"];
/// A stair's shape is relative to its facing, and so is not here.
const RAIL_SHAPES: [Cycle; 3] = [
    ["north_south", "east_west", "north_south", "east_west"],
    ["ascending_north", "ascending_east", "ascending_south", "ascending_west"],
    ["north_east", "south_east", "south_west", "north_west"],
];
const ORIENTATIONS: [Cycle; 3] = [
    ["north_up", "east_up", "south_up", "west_up"],
    ["up_north", "up_east", "up_south", "up_west"],
    ["down_north", "down_east", "down_south", "down_west"],
];

impl BlockState {
    /// The state that looks the same after its structure is turned.
    #[must_use]
    pub fn rotated(&self, rotation: Rotation) -> Self {
        let turns = rotation as usize;
        let properties = self
            .properties
            .iter()
            .map(|(key, value)| (turned(&[SIDES], key, turns), turned_value(key, value, turns)));
        Self { name: self.name.clone(), properties: properties.collect() }
    }
}

fn turned_value(key: &str, value: &str, turns: usize) -> String {
    match key {
        "facing" => turned(&[SIDES], value, turns),
        "axis" => turned(&[AXES], value, turns),
        "shape" => turned(&RAIL_SHAPES, value, turns),
        "orientation" => turned(&ORIENTATIONS, value, turns),
        "rotation" => match value.parse::<usize>() {
            Ok(sixteenths @ 0..16) => ((sixteenths + 4 * turns) % 16).to_string(),
            _ => value.to_owned(),
        },
        _ => value.to_owned(),
    }
}

fn turned(cycles: &[Cycle], word: &str, turns: usize) -> String {
    let step = |cycle: &Cycle| Some(cycle[(cycle.iter().position(|&w| w == word)? + turns) % 4]);
    cycles.iter().find_map(step).unwrap_or(word).to_owned()
}
