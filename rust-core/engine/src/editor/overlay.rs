//! A player has one set of markers, which features share in layers.

use std::collections::BTreeMap;

use quarry_protocol::{Action, ChunkPos, Marker, PlayerId, WorldId};

use crate::context::Context;

/// The fact that replaces one layer, until the player quits. With no markers it removes the layer.
#[derive(Clone, Debug)]
pub(crate) struct Overlay {
    pub player: PlayerId,
    pub layer: &'static str,
    pub world: WorldId,
    pub markers: Vec<Marker>,
}

#[derive(Debug, Default)]
pub(super) struct Overlays {
    canvases: BTreeMap<PlayerId, Canvas>,
}

#[derive(Debug, Default)]
struct Canvas {
    layers: BTreeMap<&'static str, Overlay>,
    /// The world whose markers the host has. `None` when those are out of date.
    drawn: Option<WorldId>,
}

impl Overlays {
    pub fn set(&mut self, overlay: Overlay) {
        let canvas = self.canvases.entry(overlay.player).or_default();
        canvas.drawn = None;
        canvas.layers.insert(overlay.layer, overlay);
        canvas.layers.retain(|_, layer| !layer.markers.is_empty());
    }

    /// The host has dropped them, and the player may be back before the next tick.
    pub fn player_quit(&mut self, player: PlayerId) {
        self.canvases.remove(&player);
    }

    /// The host could not show the markers that are in it.
    pub fn chunk_loaded(&mut self, chunk: ChunkPos) {
        let is_in = |marker: &Marker| marker.bounds.intersection(chunk.column()).is_some();
        for canvas in self.canvases.values_mut() {
            let mut layers = canvas.layers.values();
            if layers.any(|it| it.world == chunk.world && it.markers.iter().any(is_in)) {
                canvas.drawn = None;
            }
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.canvases.retain(|&player, canvas| {
            let Some(world) = cx.server.player(player).map(|it| it.state.place.world) else {
                return false;
            };
            if canvas.drawn.replace(world) != Some(world) {
                let here = canvas.layers.values().filter(|layer| layer.world == world);
                let markers = here.flat_map(|layer| layer.markers.clone()).collect();
                cx.act(Action::ShowMarkers { player, world, markers });
            }
            !canvas.layers.is_empty()
        });
    }
}
