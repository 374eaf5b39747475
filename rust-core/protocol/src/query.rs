//! Questions that need an answer at once.

use serde::{Deserialize, Serialize};

use crate::{
    Actor, AnchorId, ApiCall, BlockPos, Bounds, EntityId, Gesture, Item, Place, PlayerId, Rotation,
    SiteInfo, WorldId,
};

/// Before `Use`, `UseItem`, `UseCreature` and a player's `Command`, the host sends that player's
/// `PlayerMoved`, `Carries` and `StandingChanged`, where they have changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    /// May these blocks change? Asked when any of them is in a watched box or in a chunk not yet
    /// classified. Answered by `Allow` or `DenyBlocks`. The host takes the denied blocks out of
    /// an event that has a list, and cancels any other event.
    Change {
        world: WorldId,
        blocks: Vec<BlockPos>,
        route: Route,
        actor: Option<Actor>,
    },
    /// A player right-clicks a block, under the same filter. Answered by `Allow` or `Deny`,
    /// which stops the use of the item too.
    Use {
        actor: Actor,
        click: Click,
    },
    /// A player right-clicks with a marked item or a brush in the main hand: at the air, or at a
    /// block that does not take the click itself and whose `Use` was not denied. Answered by
    /// `Allow` or `Deny`, which stops a brush. A marked item is stopped either way.
    UseItem {
        actor: Actor,
        item: Item,
        sneaking: bool,
    },
    /// A player right-clicks a leased creature, once a click. Answered by `Allow` or `Deny`.
    UseCreature {
        actor: Actor,
        entity: EntityId,
    },
    /// A player has finished brushing a suspicious block, anywhere, and its item is about to drop.
    /// Mining one is not this. Answered by `Allow`, or by `Find`, and then nothing drops.
    Brush {
        actor: Actor,
        place: Place,
    },
    /// A leased creature is dying, before other plugins look at its drops. Its `CreatureDied`
    /// follows unless one of them cancels the death. Answered by `Items`, which join the drops.
    Drops {
        entity: EntityId,
        killer: Option<PlayerId>,
        looting: u32,
    },
    /// Answered by `Allow` or `Deny`, which cancels it.
    Gesture {
        player: PlayerId,
        gesture: Gesture,
    },
    /// A command and its arguments. Answered by `Lines`, which the host sends to whoever typed it.
    Command {
        actor: Actor,
        root: Root,
        args: Vec<String>,
    },
    /// The last argument is the one being typed, and may be empty. Answered by `Lines`.
    Complete {
        actor: Actor,
        root: Root,
        args: Vec<String>,
    },
    /// Answered by `Anchor`, for a recycled one too.
    Anchor {
        id: AnchorId,
    },
    /// Answered by `Anchor`, with the ruin that stands or is being built there.
    AnchorAt {
        place: Place,
    },
    /// Answered by `Sites`, with those that are built, in the order of their ids.
    Sites,
    Api {
        call: ApiCall,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Root {
    /// `/qr`
    Qr,
    /// `/ruin`
    Ruin,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Click {
    pub place: Place,
    /// The clicked block's state, with its properties.
    pub block: String,
    /// The item in the hand that clicked.
    pub item: Option<String>,
    pub main_hand: bool,
    /// The server uses the item and not the block: the player sneaks with an item, or another
    /// plugin has refused the use of the block.
    pub bypasses_block: bool,
}

/// A way in which a block changes or a container drains.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Route {
    /// The block, then the other half of a door, tall plant, bed or double chest.
    Break,
    /// Placing, and stripping, tilling and the like. `block` is the new name, with no properties.
    /// The blocks are as for `Break`, so a chest that joins another names that one second.
    Place {
        block: String,
    },
    Bucket,
    /// The blocks are the sources, the destinations, the head and the piston.
    Piston,
    /// Wind charges too.
    Explosion,
    /// A fluid, a dragon egg or a sponge.
    Flow,
    Fire,
    /// A mob, a projectile or a falling block.
    Entity,
    /// Something steps on or strikes `block`: a pressure plate, farmland, a turtle egg.
    Step {
        block: String,
    },
    Growth,
    /// Forming, fading, decay, drying, cauldrons, and a block that loses its support.
    Nature,
    /// The blocks are the dispenser, then the block that it faces.
    Dispense {
        item: String,
    },
    Portal,
    /// Signs, lecterns and harvesting.
    Edit,
    /// A hopper, dropper, crafter or golem moves items. The blocks are both containers, with both
    /// halves of a double chest.
    Transfer,
    /// A container's window opens. The blocks are both halves of a double chest.
    Open,
    /// A frame, painting, armour stand, end crystal or vehicle is placed, changed or hurt.
    Fixture,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Allow,
    Deny,
    /// Indices into the query's blocks, ascending. Never empty.
    DenyBlocks {
        indices: Vec<u32>,
    },
    Lines {
        lines: Vec<String>,
    },
    Anchor {
        anchor: Option<AnchorInfo>,
    },
    Anchors {
        anchors: Vec<AnchorInfo>,
    },
    Sites {
        sites: Vec<SiteInfo>,
    },
    Items {
        items: Vec<Item>,
    },
    /// With `spares_brush`, this brushing costs the brush no wear.
    Find {
        spares_brush: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnchorInfo {
    pub id: AnchorId,
    pub template: String,
    pub world: WorldId,
    pub bounds: Bounds,
    pub rotation: Rotation,
    pub state: AnchorState,
    /// The current stage. It stays at the last one once the ruin is cleared.
    pub stage: u32,
    pub locked: bool,
    /// The ruin is still being built, or its land restored.
    pub under_work: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnchorState {
    Dormant,
    Active,
    Cleared,
    Recycled,
}

impl AnchorState {
    pub const ALL: [Self; 4] = [Self::Dormant, Self::Active, Self::Cleared, Self::Recycled];

    /// As commands and scenarios write it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Dormant => "DORMANT",
            Self::Active => "ACTIVE",
            Self::Cleared => "CLEARED",
            Self::Recycled => "RECYCLED",
        }
    }
}
