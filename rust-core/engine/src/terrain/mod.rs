//! Reading the land: what blocks are made of, and whether and where a ruin sits well in them.

mod column;
mod fitting;
mod judge;
mod matter;
mod refusal;
mod seat;
mod survey;

pub(crate) use self::column::{Column, Scene};
pub(crate) use self::fitting::Fitting;
pub(crate) use self::judge::{MOST_BARE_LOGS, judge};
pub(crate) use self::matter::Matter;
pub(crate) use self::refusal::{Refusal, require};
pub(crate) use self::seat::{Sample, Seat, biome_at};
pub(crate) use self::survey::{Sight, Survey};
