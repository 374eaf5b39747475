//! What the designs share. They draw around x = z = 0, with the ground's top layer at y = 0.

mod block;
pub(crate) mod chance;
mod finish;
mod garrison;
mod growth;
mod land;
mod masonry;
mod parts;
mod shape;
mod site;
mod states;
mod style;
mod weather;

pub(super) use crate::Side;
pub(super) use block::{Axis, Block, Half, Material};
pub(super) use shape::{Frame, Plan, at, between};
pub(super) use site::Site;
pub(super) use style::Style;

/// What every design needs in scope.
pub(super) mod prelude {
    pub(in crate::builder) use quarry_protocol::BlockPos;
    pub(in crate::builder) use quarry_protocol::EquipmentSlot::{Chest, Head, MainHand};

    pub(in crate::builder) use super::Block::*;
    pub(in crate::builder) use super::Half::*;
    pub(in crate::builder) use super::Material::*;
    pub(in crate::builder) use super::Side::*;
    pub(in crate::builder) use super::{Axis, Frame, Plan, Side, Site, at, between};
    pub(in crate::builder) use crate::builder::{Goal, Guard, Loot};
}
