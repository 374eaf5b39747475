//! Every site, by id, by chunk and by distance. Only those that are built can be looked up.

use std::collections::BTreeMap;

use quarry_protocol::{BlockPos, ChunkPos, Place, SiteId, WorldId};
use quarry_structure::site::Archetype;
use rstar::RTree;
use rstar::primitives::GeomWithData;
use rustc_hash::FxHashMap;

use super::Site;

#[derive(Debug, Default)]
pub(crate) struct Register {
    built: Vec<Site>,
    /// Indices into `built`, as are the trees' data.
    by_chunk: FxHashMap<ChunkPos, usize>,
    by_id: BTreeMap<SiteId, usize>,
    worlds: BTreeMap<WorldId, Holdings>,
    /// Those whose blocks the builder has yet to write.
    pending: BTreeMap<SiteId, Site>,
    razed: BTreeMap<SiteId, Site>,
}

#[derive(Debug, Default)]
struct Holdings {
    centres: RTree<GeomWithData<[f64; 2], usize>>,
    census: Census,
}

/// The sites of each archetype, in the order of [`Archetype::ALL`].
pub(super) type Census = [u32; Archetype::ALL.len()];

impl Register {
    /// The site whose footprint holds the chunk.
    pub fn at(&self, chunk: ChunkPos) -> Option<&Site> {
        self.by_chunk.get(&chunk).map(|index| &self.built[*index])
    }

    pub fn get(&self, id: SiteId) -> Option<&Site> {
        self.by_id.get(&id).map(|index| &self.built[*index])
    }

    /// In the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = &Site> {
        self.by_id.values().map(|index| &self.built[*index])
    }

    /// Those of that world, the nearest on the map first. It costs only as far as it is read.
    pub fn by_distance(&self, place: Place) -> impl Iterator<Item = &Site> {
        let world = self.worlds.get(&place.world).into_iter();
        let found = world.flat_map(move |it| it.centres.nearest_neighbor_iter(point(place.pos)));
        found.map(|entry| &self.built[entry.data])
    }

    pub fn nearest(&self, place: Place) -> Option<&Site> {
        self.by_distance(place).next()
    }

    /// Whether the block is in a site that the builder has yet to finish.
    pub fn is_pending_at(&self, place: Place) -> bool {
        self.pending().any(|site| site.world == place.world && site.plan.bounds.contains(place.pos))
    }

    pub(super) fn census(&self, world: WorldId) -> Census {
        self.worlds.get(&world).map(|it| it.census).unwrap_or_default()
    }

    pub(super) fn count(&self, world: WorldId) -> u32 {
        self.census(world).iter().sum()
    }

    pub(super) fn pending(&self) -> impl Iterator<Item = &Site> {
        self.pending.values()
    }

    pub(super) fn next_id(&self) -> SiteId {
        let lasts = [&self.pending, &self.razed].map(|sites| sites.keys().next_back());
        let last = lasts.into_iter().flatten().chain(self.by_id.keys().next_back()).max();
        SiteId(last.map_or(1, |id| id.0 + 1))
    }

    pub(super) fn insert(&mut self, site: Site) {
        if site.razed || !site.built {
            if site.razed { &mut self.razed } else { &mut self.pending }.insert(site.id, site);
            return;
        }
        let (index, world) = (self.built.len(), self.worlds.entry(site.world).or_default());
        world.centres.insert(GeomWithData::new(point(site.centre), index));
        world.census[site.archetype as usize] += 1;
        self.by_chunk.extend(site.footprint.iter().map(|chunk| (*chunk, index)));
        self.by_id.insert(site.id, index);
        self.built.push(site);
    }

    /// Built, being built or razed.
    pub fn ever(&self) -> impl Iterator<Item = &Site> {
        self.iter().chain(self.pending()).chain(self.razed.values())
    }

    pub fn built(&self) -> usize {
        self.by_id.len()
    }

    /// Takes a built site off the register, and returns it as it is to be stored.
    pub(super) fn raze(&mut self, id: SiteId) -> Option<&Site> {
        let index = self.by_id.remove(&id)?;
        let site = Site { razed: true, ..self.built[index].clone() };
        let world = self.worlds.entry(site.world).or_default();
        world.centres.remove(&GeomWithData::new(point(site.centre), index));
        world.census[site.archetype as usize] -= 1;
        site.footprint.iter().for_each(|chunk| _ = self.by_chunk.remove(chunk));
        Some(self.razed.entry(id).or_insert(site))
    }

    pub(super) fn take_pending(&mut self, id: SiteId) -> Option<Site> {
        self.pending.remove(&id)
    }
}

fn point(pos: BlockPos) -> [f64; 2] {
    [pos.x.into(), pos.z.into()]
}
