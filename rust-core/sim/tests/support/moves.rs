//! Moves and looks that many tests make.

use std::collections::BTreeMap;

use quarry_protocol::EntityId;

use super::*;

/// Each block that is not as it was generated, with what it holds.
pub type Land = BTreeMap<Place, (Block, Vec<Item>)>;

pub trait Moves {
    fn build(&mut self, template: &str, corner: Place) -> AnchorId;
    fn build_turned(&mut self, template: &str, corner: Place, rotation: Rotation) -> AnchorId;
    fn remove(&mut self, id: AnchorId);
    /// Joins inside a room at 0 63 0, and waits for it to wake.
    fn arrive(&mut self, name: &str);
    /// Moves, and waits for whatever is there to wake.
    fn walk(&mut self, name: &str, x: i32, y: i32, z: i32);
    /// Goes far away for long enough that the ruin sleeps, and comes back into the room.
    fn leave_and_return(&mut self, name: &str);
    /// Kills the oldest of that kind, and waits a second.
    fn slay(&mut self, name: &str, kind: &str, count: usize);
    /// Kills whatever comes until the ruin is cleared.
    fn clear(&mut self, name: &str, id: AnchorId);
    /// Clicks the chest of a room at 0 63 0, and waits a second.
    fn loot(&mut self, name: &str);
    /// Types a command, and returns all that the sender is told within a second.
    fn say(&mut self, sender: &str, command: &str) -> String;
    fn state(&mut self, id: AnchorId) -> AnchorState;
    fn stage(&mut self, id: AnchorId) -> u32;
    fn count(&self, kind: &str) -> usize;
    fn first(&self, kind: &str) -> EntityId;
    fn has(&self, name: &str, item: &str) -> u32;
    fn times_told(&self, name: &str, text: &str) -> usize;
    /// The console's warnings and errors.
    fn complaints(&self) -> Vec<String>;
    fn land(&self) -> Land;
    /// Panics with the first few differences, where a whole land would drown them.
    fn assert_land(&self, expected: &Land, when: &str);
}

impl Moves for Server {
    fn build(&mut self, template: &str, corner: Place) -> AnchorId {
        self.build_turned(template, corner, Rotation::None)
    }

    fn build_turned(&mut self, template: &str, corner: Place, rotation: Rotation) -> AnchorId {
        let id = self.begin_ruin(template, corner, rotation).unwrap();
        assert!(self.finish_work(id), "the {template} was never finished");
        id
    }

    fn remove(&mut self, id: AnchorId) {
        self.run(CONSOLE, &format!("/qr remove {id}"));
        assert!(self.finish_work(id), "the land was never restored");
        assert_eq!(self.state(id), AnchorState::Recycled);
        self.run_ticks(10);
    }

    fn arrive(&mut self, name: &str) {
        self.join(name, self.at(5, 64, 2));
        self.wait(seconds(3));
    }

    fn walk(&mut self, name: &str, x: i32, y: i32, z: i32) {
        self.move_player(name, self.at(x, y, z));
        self.wait(seconds(3));
    }

    fn leave_and_return(&mut self, name: &str) {
        self.walk(name, 2000, 64, 0);
        self.wait(seconds(70));
        self.walk(name, 5, 64, 2);
    }

    fn slay(&mut self, name: &str, kind: &str, count: usize) {
        (0..count).for_each(|_| self.kill(self.first(kind), name));
        self.wait(seconds(1));
    }

    fn clear(&mut self, name: &str, id: AnchorId) {
        for _ in 0..120 {
            if self.state(id) == AnchorState::Cleared {
                return;
            }
            let leased = self.mobs().iter().filter(|mob| mob.lease.is_some());
            for entity in leased.map(|mob| mob.id).collect::<Vec<_>>() {
                self.kill(entity, name);
            }
            self.wait(seconds(1));
        }
        panic!("the ruin cannot be cleared: {:?}", self.anchor(id));
    }

    fn loot(&mut self, name: &str) {
        self.click(name, self.at(5, 64, 9));
        self.wait(seconds(1));
    }

    fn say(&mut self, sender: &str, command: &str) -> String {
        let before = self.told(sender).count();
        self.run(sender, command);
        self.wait(seconds(1));
        self.told(sender).skip(before).collect::<Vec<_>>().join("\n")
    }

    fn state(&mut self, id: AnchorId) -> AnchorState {
        self.anchor(id).expect("the plugin knows the anchor").state
    }

    fn stage(&mut self, id: AnchorId) -> u32 {
        self.anchor(id).expect("the plugin knows the anchor").stage
    }

    fn count(&self, kind: &str) -> usize {
        self.mobs_of(kind).len()
    }

    #[track_caller]
    fn first(&self, kind: &str) -> EntityId {
        let Some(mob) = self.mobs_of(kind).into_iter().next() else { panic!("no {kind} is alive") };
        mob.id
    }

    fn has(&self, name: &str, item: &str) -> u32 {
        self.player(name).inventory().count(item)
    }

    fn times_told(&self, name: &str, text: &str) -> usize {
        self.told(name).filter(|line| line.contains(text)).count()
    }

    fn complaints(&self) -> Vec<String> {
        let lines = self.journal().iter();
        let lines = lines.filter(|line| matches!(line.channel, Channel::Warning | Channel::Error));
        lines.map(|line| line.text.clone()).collect()
    }

    fn land(&self) -> Land {
        let blocks = self.changed_blocks().into_iter();
        blocks.map(|(place, block)| (place, (block, self.contents(place).to_vec()))).collect()
    }

    #[track_caller]
    fn assert_land(&self, expected: &Land, when: &str) {
        let found = self.land();
        let places = expected.keys().chain(found.keys().filter(|it| !expected.contains_key(it)));
        let wrong: Vec<_> = places
            .filter(|place| expected.get(place) != found.get(place))
            .map(|at| format!("{}: {:?} for {:?}", at.pos, found.get(at), expected.get(at)))
            .collect();
        let some = &wrong[..wrong.len().min(5)];
        assert!(wrong.is_empty(), "{when}, {} blocks are wrong: {some:#?}", wrong.len());
    }
}
