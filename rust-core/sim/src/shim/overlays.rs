//! The blocks and markers that one player is shown, for as long as their client keeps them.

use quarry_protocol::{Blocks, ChunkPos, Marker, PlayerId, WorldId};

use crate::{Block, Server};

impl Server {
    pub(super) fn preview(&mut self, id: PlayerId, world: WorldId, blocks: &Blocks) {
        let chunk = blocks.bounds.min.chunk(world);
        let is_seen = self.sees(id, chunk);
        let Some(player) = self.online_mut(id).filter(|_| is_seen) else { return };
        let palette: Vec<_> = blocks.palette.iter().map(|state| Block::parse(state)).collect();
        let shown =
            blocks.bounds.positions().zip(&blocks.cells).filter_map(|(pos, cell)| {
                Some((pos, palette[cell.checked_sub(1)? as usize].clone()?))
            });
        player.shown.preview.entry(chunk).or_default().extend(shown);
    }

    pub(super) fn clear_preview(&mut self, id: PlayerId) {
        if let Some(player) = self.online_mut(id) {
            player.shown.preview.clear();
        }
    }

    pub(super) fn show_markers(&mut self, id: PlayerId, world: WorldId, markers: Vec<Marker>) {
        let placed = markers.into_iter().map(|marker| {
            let size = marker.bounds.size();
            (marker.bounds.min.offset(size.x / 2, 0, size.z / 2).chunk(world), marker)
        });
        let placed = placed.filter(|(chunk, _)| self.shares_world(id, *chunk)).collect();
        if let Some(player) = self.online_mut(id) {
            player.shown.markers = placed;
        }
    }

    /// A preview goes with the client's chunk, and a marker with the server's.
    pub(super) fn lose_overlays(&mut self) {
        for index in 0..self.players.len() {
            let (id, shown) = (self.players[index].id, &mut self.players[index].shown);
            let mut preview = std::mem::take(&mut shown.preview);
            let mut markers = std::mem::take(&mut shown.markers);
            preview.retain(|chunk, _| self.sees(id, *chunk));
            markers.retain(|(chunk, _)| self.shares_world(id, *chunk));
            let shown = &mut self.players[index].shown;
            (shown.preview, shown.markers) = (preview, markers);
        }
    }

    /// With a chunk that is loaded.
    fn shares_world(&self, id: PlayerId, chunk: ChunkPos) -> bool {
        self.is_loaded(chunk) && self.chunk_of(id).is_some_and(|own| own.world == chunk.world)
    }

    fn sees(&self, id: PlayerId, chunk: ChunkPos) -> bool {
        let is_near = |own: ChunkPos| {
            (own.x - chunk.x).abs().max((own.z - chunk.z).abs()) <= self.options.view_chunks
        };
        self.shares_world(id, chunk) && self.chunk_of(id).is_some_and(is_near)
    }

    fn chunk_of(&self, id: PlayerId) -> Option<ChunkPos> {
        self.players.iter().find(|it| it.id == id).map(|it| it.state.place.chunk())
    }
}
