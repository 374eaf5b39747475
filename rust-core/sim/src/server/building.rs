//! A builder writes signs.

use fastnbt::nbt;
use quarry_protocol::Place;
use quarry_structure::block_entity_file;

use crate::world::BlockEntityData;
use crate::{Block, Server};

/// Minecraft 1.21.5's, the first to keep a sign's lines as plain text.
const DATA_VERSION: i32 = 4325;
const SIGN: &str = "minecraft:oak_sign";

impl Server {
    /// Places a sign, with up to four lines on its front. False if the plugin does not allow it.
    pub fn put_sign(&mut self, name: &str, place: Place, lines: &[&str]) -> bool {
        let happens = self.put(name, place, &Block::of(SIGN));
        if happens {
            let lines: Vec<_> = (0..4).map(|line| lines.get(line).copied().unwrap_or("")).collect();
            let data = nbt!({ "id": "minecraft:sign", "front_text": { "messages": lines } });
            let file = block_entity_file(&SIGN.parse().expect("it is a state"), data, DATA_VERSION);
            let sign = BlockEntityData::load(&file.expect("its data is a compound"));
            let chunk = self.world_mut(place.world).loaded_chunk(place.chunk());
            chunk.block_entities.insert(place.pos, sign.expect("it is a file of one block"));
        }
        happens
    }
}
