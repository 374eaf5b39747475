//! The blocks that players have placed in a ruin, and whether they are still there.

use quarry_protocol::{AnchorId, BlockPos, Blocks, Bounds, Place, Route, TaskId, WorldId};

use super::Adoption;
use crate::Anchor;
use crate::anchor::Anchors;
use crate::context::{Audience, Context};
use crate::drain::drained;
use crate::terrain::Matter;
use crate::text::{self, Key};
use crate::{Change, PlayerBlock, build};

const BLOCKS_THAT_ADOPT: usize = 16;
/// One of these is enough.
const SIGNS_OF_A_HOME: &[&str] = &[
    "barrel",
    "bed",
    "brewing_stand",
    "chest",
    "chiseled_bookshelf",
    "crafter",
    "decorated_pot",
    "dispenser",
    "dropper",
    "furnace",
    "hopper",
    "shelf",
    "shulker_box",
    "smoker",
];

pub(crate) fn is_sign_of_a_home(block: &str) -> bool {
    text::is_any(block, SIGNS_OF_A_HOME)
}

impl Adoption {
    /// A restore leaves these alone, too.
    pub fn block_placed(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        place: Place,
        block: &str,
    ) {
        let Some(anchor) = anchors.at(place) else { return };
        let (id, was_adopted) = (anchor.id, anchor.adopted);
        // A bucket emptied on a player's chest only waterlogs it.
        if Matter::of(block) == Matter::Water && self.has_placed(id, place.pos) {
            self.doubted.insert((id, place.pos));
            return;
        }
        cx.save(Change::PlayerBlock(id, PlayerBlock { pos: place.pos, block: block.to_owned() }));
        if !anchor.stands() {
            return;
        }
        // What a read found before this block came says nothing about it.
        self.reads.retain(|_, read| *read != (id, place.pos));
        self.placed.entry(id).or_default().insert(place.pos, block.to_owned());
        if !was_adopted {
            self.update(cx, anchors, id);
        }
        if anchors[id].adopted && !was_adopted {
            for player in cx.server.players_within(place.world, anchors[id].bounds.grown(8)) {
                cx.tell(Audience::Player(player), Key::FightAdopted, &[]);
            }
        }
    }

    /// Another plugin may yet cancel the change, so the blocks are looked at afterwards.
    pub fn may_change(
        &mut self,
        anchors: &Anchors,
        world: WorldId,
        blocks: &[BlockPos],
        route: &Route,
    ) {
        if self.placed.is_empty()
            || matches!(
                route,
                Route::Transfer
                    | Route::Open
                    | Route::Edit
                    | Route::Fixture
                    | Route::Dispense { .. }
            )
        {
            return;
        }
        for &pos in blocks {
            let id = anchors.at(Place { world, pos }).map(|anchor| anchor.id);
            self.doubted.extend(id.filter(|id| self.has_placed(*id, pos)).map(|id| (id, pos)));
        }
    }

    pub fn has_placed(&self, id: AnchorId, pos: BlockPos) -> bool {
        self.placed.get(&id).is_some_and(|placed| placed.contains_key(&pos))
    }

    /// Whether what players have placed would make the ruin adopted, once it is cleared.
    pub fn is_lived_in(&self, id: AnchorId) -> bool {
        !self.proof(id).is_empty()
    }

    /// The fewest placed blocks that make the ruin adopted, or none if they do not.
    pub(super) fn proof(&self, id: AnchorId) -> Vec<BlockPos> {
        let placed = || self.placed.get(&id).into_iter().flatten();
        if let Some((pos, _)) = placed().find(|(_, block)| is_sign_of_a_home(block)) {
            return vec![*pos];
        }
        let solid = placed()
            .filter(|(_, block)| !matches!(Matter::of(block), Matter::Water | Matter::Lava));
        let proof: Vec<_> = solid.map(|(pos, _)| *pos).take(BLOCKS_THAT_ADOPT).collect();
        if proof.len() == BLOCKS_THAT_ADOPT { proof } else { Vec::new() }
    }

    /// A chunk of it has loaded.
    pub fn came_into_sight(&mut self, anchor: &Anchor) {
        if anchor.adopted {
            self.doubt_the_proof(anchor.id);
        }
    }

    /// Finds a change that came with no event.
    pub(super) fn doubt_the_proof(&mut self, id: AnchorId) {
        self.doubted.extend(self.proof(id).into_iter().map(|pos| (id, pos)));
    }

    pub(super) fn read_doubted(&mut self, cx: &mut Context, anchors: &Anchors) {
        for (id, pos) in drained(&mut self.doubted) {
            let world = anchors[id].world;
            if cx.server.is_loaded(pos.chunk(world)) {
                self.reads.insert(cx.read_blocks(world, Bounds::of_block(pos)), (id, pos));
            }
        }
    }

    /// `blocks` is `None` when the read failed.
    pub fn read(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        task: TaskId,
        blocks: Option<&Blocks>,
    ) {
        let Some((id, pos)) = self.reads.remove(&task) else { return };
        let (Some(found), Some(placed)) =
            (blocks.and_then(|it| it.state(0)), self.placed.get_mut(&id))
        else {
            return;
        };
        if placed.get(&pos).is_some_and(|block| !build::is_same_block(block, found)) {
            placed.remove(&pos);
            cx.save(Change::ForgetPlayerBlock(id, pos));
            if anchors[id].adopted {
                self.update(cx, anchors, id);
                self.doubt_the_proof(id);
            }
        }
    }
}
