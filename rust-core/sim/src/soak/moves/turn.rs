//! What every move needs: chances, a look at the server, and a way to say its steps.

use std::fmt::Display;
use std::ops::RangeInclusive;

use quarry_protocol::{BlockPos, Place, WorldId};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Dealer;
use crate::Server;
use crate::names::short;
use crate::soak::ruin::{Kind, Ruin, STAND};
use crate::soak::seen::{Owner, Terms};

pub(super) struct Turn<'a> {
    pub dealer: &'a mut Dealer,
    pub server: &'a Server,
    pub player: &'static str,
    pub steps: Vec<String>,
}

impl Turn<'_> {
    /// An `@` stands for the player. It is always `Some`, so that a move can end with it.
    pub fn say(&mut self, step: impl Display) -> Option<()> {
        self.steps.push(step.to_string().replace('@', self.player));
        Some(())
    }

    pub fn say_one_of(&mut self, steps: &[&str]) -> Option<()> {
        let step = self.one_of(steps);
        self.say(step)
    }

    /// Begins a fault, which `remedy` ends some steps later.
    pub fn for_a_while(&mut self, step: impl Display, remedy: impl Display) -> Option<()> {
        let steps = self.one_of(&[1, 2, 4, 8, 20]);
        self.dealer.remedies.push((steps, remedy.to_string().replace('@', self.player)));
        self.say(step)
    }

    pub fn wait(&mut self, ticks: RangeInclusive<i32>) -> Option<()> {
        let ticks = self.number(ticks);
        self.say(format_args!("wait {ticks} ticks"))
    }

    pub fn number(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.dealer.rng.random_range(range)
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.dealer.rng.random_ratio(1, times)
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.dealer.rng).expect("a move has something to choose from")
    }

    pub fn place(&self) -> Place {
        self.server.player(self.player).state.place
    }

    pub fn any_world(&mut self) -> WorldId {
        self.one_of(&Vec::from_iter(self.server.worlds.iter().map(|world| world.id)))
    }

    /// Makes the coordinates of the next steps that world's.
    pub fn locate(&mut self, Place { world, pos }: Place) -> BlockPos {
        if self.server.worlds.len() > 1 {
            self.say(format!("world {}", self.server.world(world).name));
        }
        pos
    }

    /// A step of the player's that ends in coordinates.
    pub fn at(&mut self, verb: &str, place: Place) -> Option<()> {
        let pos = self.locate(place);
        self.say(format_args!("{verb} @ {pos}"))
    }

    pub fn standing(&self) -> &[Ruin] {
        self.server.audit.as_ref().map_or(&[], |audit| &audit.standing)
    }

    pub fn any_ruin(&mut self) -> Option<Ruin> {
        self.standing().to_vec().choose(&mut self.dealer.rng).copied()
    }

    /// The ruin of one of these kinds that the player is in, or else goes to.
    pub fn enter(&mut self, kinds: &[Kind]) -> Option<Ruin> {
        let ruins =
            Vec::from_iter(self.standing().iter().copied().filter(|it| kinds.contains(&it.kind)));
        if let Some(ruin) = ruins.iter().find(|ruin| ruin.contains(self.place())) {
            return Some(*ruin);
        }
        let Some(&ruin) = ruins.choose(&mut self.dealer.rng) else {
            let kind = self.one_of(kinds);
            super::ruins::build(self, kind);
            return None;
        };
        self.at("move", ruin.at(STAND));
        self.wait(10..=20);
        Some(ruin)
    }

    /// The kind of a living creature that has one of these owners.
    pub fn any_mob(&mut self, owners: &[Owner]) -> Option<String> {
        let mobs = self.server.mobs().iter().filter(|mob| {
            Terms::of(mob.lease.as_ref()).is_some_and(|terms| owners.contains(&terms.owner))
        });
        mobs.choose(&mut self.dealer.rng).map(|mob| short(&mob.kind).to_owned())
    }
}
