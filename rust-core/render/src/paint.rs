//! Draws the cells from front to back, so that only what shows is shaded.

use std::ops::Range;

use quarry_protocol::BlockPos;

use crate::camera::Camera;
use crate::light::Lighting;
use crate::look::{Look, Part};
use crate::picture::{BACKGROUND, Picture};
use crate::ray::{Exit, Ray, corner, step};
use crate::rgb::Rgb;
use crate::scene::Scene;

/// Each pixel is the mean of this many samples each way.
const SAMPLES: usize = 2;
const WATER: Rgb = Rgb::hex(0x3a78d8);
const WATER_OPACITY: [f32; 3] = [0.3, 0.42, 0.3];
const SECTION: Rgb = Rgb::hex(0x26242c);

#[derive(Clone, Copy)]
struct Sample {
    colour: Rgb,
    /// How much of what lies behind still shows.
    clear: f32,
}

impl Sample {
    fn add(&mut self, colour: Rgb, opacity: f32) {
        self.colour = self.colour + colour * (opacity * self.clear);
        self.clear *= 1.0 - opacity;
    }
}

pub fn paint(scene: &Scene, camera: &Camera) -> Picture {
    let painter = Painter { scene, lighting: Lighting::new(scene) };
    let (width, height) = (camera.width * SAMPLES, camera.height * SAMPLES);
    let mut samples = vec![Sample { colour: Rgb::default(), clear: 1.0 }; width * height];
    for cell in scene.front_to_back() {
        let (base, (from, to)) = (camera.project(corner(cell)), camera.outline(cell));
        for y in covered(from[1], to[1], height) {
            for x in covered(from[0], to[0], width) {
                let sample = &mut samples[y * width + x];
                if sample.clear > 0.0 {
                    // Off the middle, so that no sample lies exactly on a block's edge.
                    let point = [x as f32 + 0.43, y as f32 + 0.51].map(|it| it / SAMPLES as f32);
                    painter.shade(cell, camera.sight(base, point), sample);
                }
            }
        }
    }
    Picture::new(camera.width, camera.height, |x, y| {
        let rows = (0..SAMPLES).map(|row| (y * SAMPLES + row) * width + x * SAMPLES);
        let within = rows.flat_map(|start| &samples[start..start + SAMPLES]);
        let sum = within.fold(Rgb::default(), |sum, it| sum + it.colour + BACKGROUND * it.clear);
        sum * (1.0 / (SAMPLES * SAMPLES) as f32)
    })
}

fn covered(from: f32, to: f32, limit: usize) -> Range<usize> {
    (from * SAMPLES as f32) as usize..((to * SAMPLES as f32) as usize + 1).min(limit)
}

struct Painter<'a> {
    scene: &'a Scene,
    lighting: Lighting<'a>,
}

impl Painter<'_> {
    fn shade(&self, cell: BlockPos, sight: Ray, sample: &mut Sample) {
        let Some(face) = sight.exit(&Part::CUBE) else { return };
        let (look, before) = (self.scene.look(cell), self.scene.look(step(cell, face.axis, 1)));
        if look.is_wet && !before.is_wet {
            sample.add(WATER, WATER_OPACITY[face.axis]);
        }
        let exits = look.parts.iter().filter_map(|part| Some((part, sight.exit(part)?)));
        let Some((part, exit)) = exits.max_by(|a, b| a.1.distance.total_cmp(&b.1.distance)) else {
            return;
        };
        let is_inside_glass = look.opacity < 1.0 && std::ptr::eq(look, before);
        if !(is_inside_glass && exit.distance == face.distance) {
            sample.add(self.surface(cell, look, part, sight, exit), look.opacity);
        }
    }

    fn surface(&self, cell: BlockPos, look: &Look, part: &Part, sight: Ray, exit: Exit) -> Rgb {
        let point = sight.at(exit.distance).map(|along| along.clamp(0.001, 0.999));
        let colour = part.colour.unwrap_or_else(|| look.colour_at(cell, point, exit.axis));
        if look.glow > 8 && part.colour.is_none() {
            return colour * [0.92, 1.1, 1.0][exit.axis];
        }
        if look.is_solid && self.scene.is_section(step(cell, exit.axis, 1)) {
            return look.colour.mix(SECTION, [0.72, 0.55, 0.64][exit.axis]);
        }
        colour.under(self.lighting.at(cell, point, exit.axis))
    }
}
