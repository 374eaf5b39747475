//! Litematica's files: boxes at offsets, each with its own palette and packed cells.

use std::fmt;
use std::ops::Range;

use fastnbt::borrow::LongArray;
use quarry_protocol::{BlockPos, Bounds};
use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::stored::{Stored, not_in_palette, wrong_length};
use super::vanilla::State;
use crate::nbt::{self, Compound, Document};
use crate::{Dropped, Structure, StructureError, limits};

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct File<'a> {
    minecraft_data_version: Option<i32>,
    #[serde(borrow, deserialize_with = "in_file_order")]
    regions: Vec<Region<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Region<'a> {
    position: Vector,
    /// A negative side reaches backwards from `position`. Cells still count from the lowest corner.
    size: Vector,
    block_state_palette: Vec<State>,
    #[serde(borrow)]
    block_states: LongArray<'a>,
    #[serde(default)]
    tile_entities: Vec<Compound>,
    #[serde(default)]
    entities: Vec<IgnoredAny>,
    #[serde(default)]
    pending_block_ticks: Vec<IgnoredAny>,
    #[serde(default)]
    pending_fluid_ticks: Vec<IgnoredAny>,
}

#[derive(Clone, Copy, Deserialize)]
struct Vector {
    x: i32,
    y: i32,
    z: i32,
}

pub(super) fn read(document: &Document<'_>) -> Result<Stored, StructureError> {
    let File { minecraft_data_version: data_version, mut regions } = document.parse()?;
    regions.retain(|region| ![region.size.x, region.size.y, region.size.z].contains(&0));
    let states = regions.iter().map(|region| region.block_state_palette.len()).sum();
    StructureError::check_count(states, limits::PALETTE_STATES, "palette entries")?;
    let (mut structure, boxes) = lay_out(&regions)?;

    let (mut dropped, mut claims) = (Dropped::default(), Vec::new());
    for (region, bounds) in regions.into_iter().zip(boxes) {
        let palette = fill(&mut structure, &region, bounds)?;
        dropped.entities += region.entities.len();
        dropped.ticks += region.pending_block_ticks.len() + region.pending_fluid_ticks.len();
        claims
            .extend(region.tile_entities.into_iter().map(|e| (placed(e, bounds), palette.clone())));
    }
    // Data goes with its block, which a later region may have covered.
    let stored = claims.len();
    let standing = claims.into_iter().filter_map(|(entry, palette)| {
        entry.filter(|(pos, _)| structure.cell(*pos).is_some_and(|index| palette.contains(&index)))
    });
    let block_entities: Vec<_> = standing.collect();
    dropped.block_entities = stored - block_entities.len();
    Ok(Stored { structure, data_version, is_numeric: false, block_entities, dropped })
}

/// An empty structure around all regions, and the box of each in it.
fn lay_out(regions: &[Region<'_>]) -> Result<(Structure, Vec<Bounds>), StructureError> {
    let spans: Vec<_> = regions.iter().map(Region::spans).collect();
    let around = |axis: usize| {
        let start = spans.iter().map(|span| span[axis].start).min()?;
        Some(start..spans.iter().map(|span| span[axis].end).max()?)
    };
    let [Some(x), Some(y), Some(z)] = [0, 1, 2].map(around) else {
        return Err(StructureError::Damaged("it has no region".into()));
    };
    let length = |span: &Range<i64>| i32::try_from(span.end - span.start).unwrap_or(i32::MAX);
    let size = |[x, y, z]: [&Range<i64>; 3]| BlockPos::new(length(x), length(y), length(z));
    let structure = Structure::new(size([&x, &y, &z]))?;
    let place = |span: &[Range<i64>; 3]| {
        let min =
            size([&(x.start..span[0].start), &(y.start..span[1].start), &(z.start..span[2].start)]);
        Bounds::with_size(min, size(span.each_ref()))
    };
    let boxes: Vec<_> = spans.iter().map(place).collect();
    let cells = boxes.iter().map(|bounds| bounds.volume()).sum();
    StructureError::check_count(cells, limits::REGION_BLOCKS, "blocks in its regions")?;
    Ok((structure, boxes))
}

impl Region<'_> {
    fn spans(&self) -> [Range<i64>; 3] {
        let (at, size) = (self.position, self.size);
        [(at.x, size.x), (at.y, size.y), (at.z, size.z)].map(|(at, size)| {
            let (at, size) = (i64::from(at), i64::from(size));
            if size < 0 { at + size + 1..at + 1 } else { at..at + size }
        })
    }
}

/// Gives the part of the structure's palette that is this region's.
fn fill(
    structure: &mut Structure,
    region: &Region<'_>,
    bounds: Bounds,
) -> Result<Range<usize>, StructureError> {
    let (first, mut is_empty) = (structure.palette().len(), Vec::new());
    for State(state) in &region.block_state_palette {
        is_empty.push(state.is_air() || state.id() == "structure_void");
        structure.push_state(state.clone());
    }
    let width = is_empty.len().next_power_of_two().ilog2().max(2);
    // A cell's bits run on from one long into the next.
    let (mut longs, mut bits, mut held) = (region.block_states.iter(), 0_u128, 0);
    for pos in bounds.positions() {
        if held < width {
            let long = longs.next().ok_or_else(|| wrong_length("blocks", bounds.size()))?;
            bits |= u128::from(long.cast_unsigned()) << held;
            held += 64;
        }
        let index = bits as usize & ((1 << width) - 1);
        (bits, held) = (bits >> width, held - width);
        let is_empty = *is_empty.get(index).ok_or_else(|| not_in_palette(pos))?;
        if !is_empty || structure.cell(pos).is_none() {
            structure.set_cell(pos, first + index);
        }
    }
    if longs.any(|long| long != 0) {
        return Err(wrong_length("blocks", bounds.size()));
    }
    Ok(first..first + is_empty.len())
}

/// Version 1 keeps the game's own data under `TileNBT`.
fn placed(mut entry: Compound, region: Bounds) -> Option<(BlockPos, Compound)> {
    let inside = Bounds::with_size(BlockPos::default(), region.size());
    let pos = nbt::coordinates(&entry).filter(|&pos| inside.contains(pos))?;
    let inner = entry.remove("TileNBT").and_then(|data| nbt::compound(data.0));
    Some((region.min + pos, inner.unwrap_or(entry)))
}

/// The order decides which of two overlapping regions shows.
fn in_file_order<'de, D: Deserializer<'de>>(regions: D) -> Result<Vec<Region<'de>>, D::Error> {
    struct InOrder;
    impl<'de> Visitor<'de> for InOrder {
        type Value = Vec<Region<'de>>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("regions by name")
        }

        fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self::Value, M::Error> {
            let mut regions = Vec::new();
            while let Some((_, region)) = map.next_entry::<String, _>()? {
                regions.push(region);
            }
            Ok(regions)
        }
    }
    regions.deserialize_map(InOrder)
}
