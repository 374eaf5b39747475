//! The marks on a face: mortar, grain and speckle, on a grid of 8 by 8.

use quarry_protocol::BlockPos;

use super::Look;
use crate::ray::Vector;
use crate::rgb::Rgb;

const SOIL: Rgb = Rgb::hex(0x866043);
const HEARTWOOD: Rgb = Rgb::hex(0xb08c56);
const BOOKS: [u32; 4] = [0x9c3028, 0x35508c, 0x4c7434, 0xc0a860];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pattern {
    #[default]
    Plain,
    Rough,
    Cobble,
    Brick,
    Tile,
    Framed,
    Strata,
    Plank,
    Bark,
    Leafy,
    Turf,
    Books,
}

impl Pattern {
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "plain" => Self::Plain,
            "rough" => Self::Rough,
            "cobble" => Self::Cobble,
            "brick" => Self::Brick,
            "tile" => Self::Tile,
            "framed" => Self::Framed,
            "strata" => Self::Strata,
            "plank" => Self::Plank,
            "bark" => Self::Bark,
            "leafy" => Self::Leafy,
            "turf" => Self::Turf,
            "books" => Self::Books,
            _ => return None,
        })
    }
}

impl Look {
    /// The colour at `point` within `cell`, on the face across `axis`.
    pub fn colour_at(&self, cell: BlockPos, point: Vector, axis: usize) -> Rgb {
        let texel = point.map(|along| ((along * 8.0) as i32).clamp(0, 7));
        let (u, v) = match axis {
            0 => (texel[2], texel[1]),
            1 => (texel[0], texel[2]),
            _ => (texel[0], texel[1]),
        };
        let noise = |u: i32, v: i32| noise([cell.x, cell.y, cell.z, u, v]);
        let is_rim = u == 0 || v == 0 || u == 7 || v == 7;
        let mut colour = self.colour;
        let change = match self.pattern {
            Pattern::Plain => 0.0,
            Pattern::Rough => 0.06 * noise(u / 2, v / 2),
            Pattern::Cobble => 0.16 * noise((u + v / 2 % 2) / 2, v / 2),
            Pattern::Leafy => 0.24 * noise(u / 2, v / 2),
            Pattern::Brick if v % 4 == 0 || u == v / 4 * 4 => -0.17,
            Pattern::Brick => 0.04 + 0.05 * noise(i32::from(u < v / 4 * 4), v / 4),
            Pattern::Tile if u % 4 == 0 || v % 4 == 0 => -0.16,
            Pattern::Tile => 0.06 + 0.06 * noise(u / 4, v / 4),
            Pattern::Framed if is_rim => -0.08,
            Pattern::Framed => 0.05,
            Pattern::Strata if axis == 1 => 0.0,
            Pattern::Strata => 0.06 * noise(0, v / 2),
            Pattern::Plank => 0.04 * noise(0, v / 2) + if v / 2 % 2 == 0 { -0.05 } else { 0.04 },
            Pattern::Bark if axis == self.grain => {
                colour = if is_rim { colour } else { colour.mix(HEARTWOOD, 0.6) };
                0.0
            }
            Pattern::Bark => 0.13 * noise(texel[3 - axis - self.grain], 0),
            Pattern::Turf => {
                colour = if axis == 1 || v > 5 + u % 2 { colour } else { SOIL };
                0.06 * noise(u / 2, v / 2)
            }
            Pattern::Books if axis == 1 || v % 4 == 0 || is_rim => 0.0,
            Pattern::Books => {
                colour = Rgb::hex(BOOKS[(noise(u, v / 4).abs() * 3.99) as usize]);
                0.0
            }
        };
        colour * (1.0 + change + 0.035 * noise(-1, -1))
    }
}

/// From -1 to 1.
fn noise(keys: [i32; 5]) -> f32 {
    let mixed = keys.iter().fold(0x9e37_79b9_u32, |hash, &key| {
        let hash = (hash ^ key as u32).wrapping_mul(0x85eb_ca6b);
        hash ^ (hash >> 15)
    });
    (mixed.wrapping_mul(0xc2b2_ae35) >> 24) as f32 / 127.5 - 1.0
}
