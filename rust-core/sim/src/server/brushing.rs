//! Brushing suspicious blocks. It takes no time here.

use quarry_protocol::{Item, Place, Query, Verdict};

use crate::soak::Seen;
use crate::{Block, Server};

pub(super) const BRUSH: &str = "minecraft:brush";
pub(crate) const SUSPICIOUS: &str = "suspicious_sand suspicious_gravel";

impl Server {
    /// Brushes a block to the end, with the player's brush or a lent one. True if it turned plain.
    pub fn brush(&mut self, name: &str, place: Place) -> bool {
        self.drag_brush(name, place, place)
    }

    /// Clicks on one block and slides onto another, for which the server fires no click.
    pub fn drag_brush(&mut self, name: &str, from: Place, to: Place) -> bool {
        self.can_touch(name, from)
            && self.with_tool(name, BRUSH, |server| {
                server.may_use(name, server.click_of(name, from, true))
                    && server.offer_held(name, false)
                    && server.finish_brushing(name, to)
            })
    }

    /// Sets a suspicious block that is none of the plugin's, with or without something in it.
    pub fn bury(&mut self, place: Place, block: &str, item: Option<Item>) {
        self.set_block(place, Block::of(block));
        let chunk = self.world_mut(place.world).loaded_chunk(place.chunk());
        chunk.block_entities.get_mut(&place.pos).expect("the block is suspicious").buried = item;
    }

    /// Whether the block holds an item, without which brushing it fires no event.
    pub fn buried(&self, place: Place) -> bool {
        self.buried_item(place).is_some()
    }

    fn finish_brushing(&mut self, name: &str, place: Place) -> bool {
        self.load_chunk(place.chunk());
        let block = self.block(place);
        if !block.is(SUSPICIOUS) {
            return false;
        }
        let mut wear = 1;
        if let Some(item) = self.buried_item(place) {
            self.witness(|| Some(Seen::Brushed(place)));
            match self.ask(Query::Brush { actor: self.actor(name), place }) {
                Some(Verdict::Find { spares_brush }) => wear = u32::from(!spares_brush),
                _ => self.ground.push((place, item)),
            }
        }
        self.player_mut(name).brush_wear += wear;
        self.set_block(place, Block::of(&block.name().replace("suspicious_", "")));
        self.disturb(place);
        true
    }

    fn buried_item(&self, place: Place) -> Option<Item> {
        self.world(place.world).block_entity(place.pos)?.buried.clone()
    }
}
