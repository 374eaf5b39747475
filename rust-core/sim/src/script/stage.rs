//! Playing steps on a server.

use std::collections::BTreeMap;

use quarry_protocol::{AnchorId, BlockPos, EntityId, Item, Place, Rotation, WorldId};

use super::Blame;
use super::grammar::suggestion;
use super::step::{Deed, Piece, Saved, Step};
use crate::{CONSOLE, Line, PluginState, Server, names};

pub(super) type Outcome<T = ()> = Result<T, (Blame, String)>;

pub(super) struct Stage {
    pub server: Server,
    pub anchors: BTreeMap<String, AnchorId>,
    /// The one that coordinates are in.
    pub world: WorldId,
    shown: usize,
}

impl Stage {
    pub fn new(server: Server) -> Self {
        Self { world: server.main_world(), server, anchors: BTreeMap::new(), shown: 0 }
    }

    pub fn perform(&mut self, step: &Step) -> Outcome {
        match step {
            Step::Expect(expectation) => return self.check(expectation),
            Step::Place { template, corner, rotation, name } => {
                let id = self.place(template, *corner, *rotation)?;
                self.anchors.insert(name.clone(), id);
            }
            Step::Run { sender, command } => drop(self.server.run(sender, &self.typed(command))),
            Step::Wait(duration) => self.server.wait(*duration),
            Step::Player(name, deed) => self.act(name, deed)?,
            Step::Land(step) => self.shape_land(step),
            Step::Lose { mob, count, loss } => {
                self.pick(mob, *count, None)?
                    .into_iter()
                    .for_each(|it| self.server.lose(it, *loss));
            }
            Step::Convert { mob, into } => {
                let entity = self.pick(mob, 1, None)?[0];
                self.server.convert(entity, into);
            }
            Step::Explode { centre, radius } => self.server.explode(self.at(*centre), *radius),
            Step::Spawns { refused } => self.server.spawns_refused = *refused,
            Step::Difficulty { peaceful } => {
                self.server.set_peaceful(self.world, *peaceful);
            }
            Step::Disk { full: true } => {
                self.server.folder.fill_disk().map_err(|error| (Blame::Run, error.to_string()))?;
            }
            Step::Disk { full: false } => self.server.folder.free_disk(),
            Step::Save(Saved::Everything) => self.server.save(),
            Step::Save(Saved::Chunks) => self.server.save_chunks(),
            Step::Save(Saved::Players) => self.server.save_players(),
            Step::Restart => self.server.restart(),
            Step::Crash => self.server.crash(),
        }
        self.server.tick();
        Ok(())
    }

    /// Shows what the step brought about. A fault of the core's comes before the step's own outcome.
    pub fn review(&mut self, outcome: Outcome, show: impl FnMut(&Line)) -> Outcome {
        self.server.journal()[self.shown..].iter().for_each(show);
        self.shown = self.server.journal().len();
        if let Some(breach) = self.server.take_breaches().first() {
            return Err((Blame::Run, format!("the plugin broke its contract {breach}")));
        }
        if self.server.plugin_state() == PluginState::Off {
            let reason = self.server.told(CONSOLE).last().unwrap_or_default();
            return Err((Blame::Run, format!("the plugin did not start: {reason}")));
        }
        outcome
    }

    pub fn at(&self, pos: BlockPos) -> Place {
        Place { world: self.world, pos }
    }

    fn act(&mut self, name: &str, deed: &Deed) -> Outcome {
        match deed {
            Deed::Join { at, admin, level } => {
                let place = self.at(*at);
                let player = self.server.enrol(name, place);
                (player.op, player.state.level) = (*admin, *level);
                self.server.join(name, place);
            }
            Deed::Quit => self.server.quit(name),
            Deed::Move(pos) => self.server.move_player(name, self.at(*pos)),
            Deed::Explore { blocks } => self.server.explore(name, *blocks),
            Deed::Gamemode { spectator } => {
                self.server.player_mut(name).state.spectator = *spectator
            }
            Deed::Kill { mob, count } => {
                let mobs = self.pick(mob, *count, Some(name))?;
                mobs.into_iter().for_each(|entity| self.server.kill(entity, name));
            }
            Deed::Hurt { mob, damage } => {
                let entity = self.pick(mob, 1, Some(name))?[0];
                self.server.hurt(entity, Some(name), *damage);
            }
            Deed::Break(pos) => _ = self.server.mine(name, self.at(*pos)),
            Deed::Put(pos, block) => _ = self.server.put(name, self.at(*pos), block),
            Deed::Use(pos) => _ = self.server.click(name, self.at(*pos)),
            Deed::Give { item, amount } => {
                if !self.server.player_mut(name).inventory_mut().add(&Item::plain(item, *amount)) {
                    let item = names::short(item);
                    return Err((Blame::Run, format!("{name} has no room for {amount} {item}")));
                }
            }
            Deed::Take { item, amount } => {
                let inventory = self.server.player_mut(name).inventory_mut();
                let (held, item) = (inventory.count(item), names::short(item));
                if held < *amount {
                    return Err((Blame::Run, format!("needed {amount} {item}, found {held}")));
                }
                inventory.remove(item, *amount);
            }
        }
        Ok(())
    }

    fn place(&mut self, template: &str, corner: BlockPos, rotation: Rotation) -> Outcome<AnchorId> {
        let id = self.server.begin_ruin(template, self.at(corner), rotation).map_err(|answer| {
            let known = self.server.complete(CONSOLE, "/qr spawn ");
            if known.iter().any(|id| id.replace('-', "_") == template.replace('-', "_")) {
                return (Blame::Run, format!("the plugin refused: {answer}"));
            }
            let hint = suggestion(template, known.iter().map(String::as_str));
            (Blame::Script, format!("no template `{template}` is loaded{hint}"))
        })?;
        if self.server.finish_work(id) {
            Ok(id)
        } else {
            Err((Blame::Run, "the ruin was never finished".into()))
        }
    }

    /// The living mobs of a kind that are nearest to a player, or else the oldest.
    fn pick(&self, kind: &str, count: usize, near: Option<&str>) -> Outcome<Vec<EntityId>> {
        let mut mobs = self.server.mobs_of(kind);
        if let Some(from) = near.map(|name| self.server.player(name).state.place.pos) {
            mobs.sort_by(|a, b| a.place.pos.distance(from).total_cmp(&b.place.pos.distance(from)));
        }
        if mobs.len() < count {
            let (kind, found, living) = (names::short(kind), mobs.len(), self.census());
            return Err((Blame::Run, format!("needed {count} {kind}, found {found} ({living})")));
        }
        Ok(mobs[..count].iter().map(|mob| mob.id).collect())
    }

    fn typed(&self, command: &[Piece]) -> String {
        let pieces = command.iter().map(|piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Anchor(name) => self.anchors[name].to_string(),
        });
        pieces.collect()
    }
}
