//! A block as a design sees it: a form, and the part that it plays.

use super::Side;

/// A [`super::Style`] says what each is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Wall,
    /// Rough stone: footings, rubble and bedrock.
    Rough,
    /// Dressed stone that stands out from the wall.
    Trim,
    Paving,
    Roof,
    Wood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Bottom,
    Top,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
    Z,
}

/// Text is a block state without its namespace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// Water, in a style that is under the sea.
    Air,
    /// Air, even under the sea.
    Pocket,
    Cube(Material),
    /// It rises towards the side.
    Stairs(Material, Side, Half),
    Slab(Material, Half),
    /// A wall block, or a fence of wood.
    Post(Material),
    Bars,
    Soil,
    /// Trodden ground.
    Track,
    Carved,
    Log(Axis),
    Leaves,
    /// A bush, or a drift where nothing grows.
    Brush,
    /// A whole cube, the same in each biome.
    Solid(&'static str),
    /// No whole cube, and it needs no support.
    Prop(&'static str),
    /// A prop that faces a side.
    Facing(&'static str, Side),
    /// It stands on a whole face.
    Standing(&'static str),
    /// It faces a side, with its back to a cube.
    Mounted(&'static str, Side),
    Lantern,
    HangingLantern,
}

impl Block {
    pub fn is_cube(self) -> bool {
        use Block::*;
        matches!(self, Cube(_) | Soil | Track | Carved | Log(_) | Solid(_))
    }

    /// Whether its face at that end is whole.
    pub fn is_flat_at(self, end: Half) -> bool {
        self.is_cube()
            || matches!(self, Self::Stairs(_, _, half) | Self::Slab(_, half) if half == end)
    }

    pub fn is_air(self) -> bool {
        matches!(self, Self::Air | Self::Pocket)
    }
}
