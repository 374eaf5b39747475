//! A server on which one simple template, `hut`, grows by itself.

use quarry_protocol::{AnchorInfo, Fill};

use super::*;

/// Of bricks, through and through.
pub const HUT: [i32; 3] = [9, 4, 9];
/// One chunk in four is tried, with no limit but that ruins do not overlap.
pub const EAGER: &str = "chunk-chance: 4, density: { max-per-region: 0, min-spacing: 0 }";

impl Pack {
    /// `director` and `profile` are the keys of those sections, in flow style.
    pub fn garden(director: &str, profile: &str) -> Self {
        let live = if director.contains("live:") { "" } else { "live: { enabled: false }, " };
        let config = format!("generation: {{ director: {{ {live}{director} }} }}");
        Self::new().only("none").file("config.yml", config).growing("hut", profile, "")
    }

    /// Another template like the hut, with a profile of its own.
    pub fn growing(self, id: &str, profile: &str, template: &str) -> Self {
        let template = format!("display: The {id}\ngeneration: {{ profile: {id} }}\n{template}");
        self.structure(id, &structure(HUT, "bricks", &[]))
            .file(&format!("templates/{id}/template.yml"), template)
            .file(&format!("generators/{id}.yml"), format!("{{ enabled: true, {profile} }}"))
    }

    pub fn landscape(self, landscape: Landscape, seed: u64) -> Self {
        self.with(|options| (options.landscape, options.seed) = (landscape, seed))
    }
}

pub trait Gardening {
    /// Ada comes to new land, high above it, and stays until nothing more grows.
    fn visit(&mut self, x: i32, z: i32);
    /// Built and not recycled.
    fn ruins(&mut self) -> Vec<AnchorInfo>;
    /// The box of each ruin's bricks, which leaves out its foundation.
    fn huts(&mut self) -> Vec<Bounds>;
    fn fill_at(&self, pos: BlockPos) -> Fill;
    fn here(&self, pos: BlockPos) -> Place;
    /// Panics unless `/qr why hut` gives this reason.
    fn assert_reason(&mut self, reason: &str);
}

impl Gardening for Server {
    fn visit(&mut self, x: i32, z: i32) {
        match self.players() {
            [] => self.join(ADA, self.at(x, 300, z)),
            _ => self.move_player(ADA, self.at(x, 300, z)),
        }
        let mut cost = None;
        while cost.replace(self.cost().cells_read) != Some(self.cost().cells_read) {
            assert!(self.ticks() < 200_000, "the plugin never stops reading");
            self.wait(seconds(3));
        }
    }

    fn ruins(&mut self) -> Vec<AnchorInfo> {
        let anchors = self.anchors().into_iter();
        anchors.filter(|it| it.state != AnchorState::Recycled && !it.under_work).collect()
    }

    fn huts(&mut self) -> Vec<Bounds> {
        let boxes = self.ruins().into_iter().map(|ruin| {
            let is_brick = |pos: &BlockPos| {
                self.block(Place { world: ruin.world, pos: *pos }).name() == "minecraft:bricks"
            };
            let bricks: Vec<_> = ruin.bounds.positions().filter(is_brick).collect();
            assert_eq!(
                bricks.len() as i32,
                HUT.iter().product::<i32>(),
                "ruin {} is not whole",
                ruin.id
            );
            Bounds { min: bricks[0], max: bricks[bricks.len() - 1] }
        });
        boxes.collect()
    }

    fn fill_at(&self, pos: BlockPos) -> Fill {
        self.block(self.here(pos)).fill()
    }

    fn here(&self, pos: BlockPos) -> Place {
        Place { world: self.main_world(), pos }
    }

    #[track_caller]
    fn assert_reason(&mut self, reason: &str) {
        let answer = self.run(CONSOLE, "/qr why hut").join("\n");
        assert!(answer.contains(reason), "`{reason}` is not in:\n{answer}");
    }
}

/// The cells of a box's lowest layer, moved `up`.
pub fn layer(bounds: Bounds, up: i32) -> impl Iterator<Item = BlockPos> {
    let y = bounds.min.y + up;
    Bounds { min: BlockPos { y, ..bounds.min }, max: BlockPos { y, ..bounds.max } }.positions()
}

/// Every `step` blocks over the land that a player at 0 0 keeps loaded.
pub fn lattice(step: usize) -> impl Iterator<Item = (i32, i32)> {
    let line = move || (-128..144).step_by(step);
    line().flat_map(move |x| line().map(move |z| (x, z)))
}
