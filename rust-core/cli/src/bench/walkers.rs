//! The players, and the things that they do that are timed.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use quarry_protocol::*;
use quarry_sim::TICK;
use rand::RngExt;
use rand_pcg::Pcg64;

use super::host::Host;
use super::land::WORLD;

/// 5 blocks a second.
const TICKS_PER_BLOCK: usize = 4;
const PACING_BLOCKS: usize = 20;
/// Longer than a ruin stays awake with nobody near.
const ABSENCE: Duration = Duration::from_secs(3600);

pub struct Walkers<'a> {
    host: Host<'a>,
    rng: Pcg64,
    ticks: usize,
    /// The ruin that each player set out from, and where they are.
    players: Vec<(usize, BlockPos)>,
}

impl<'a> Walkers<'a> {
    pub fn join(host: Host<'a>, count: usize) -> Result<Self> {
        let mut crowd = Self { host, rng: Pcg64::new(3, 4), ticks: 0, players: Vec::new() };
        for index in 0..count {
            let (ruin, pos) = crowd.some_ruin();
            crowd.players.push((ruin, pos));
            crowd.host.load_around(pos);
            crowd.host.events.push(Event::PlayerJoined {
                player: player(index),
                name: format!("player{index}"),
                state: state(pos),
                grant_number: 0,
                from_disk: true,
                bedrock: false,
            });
        }
        (0..20).try_for_each(|_| crowd.host.tick(TICK).map(drop))?;
        ensure!(count == 0 || !crowd.host.mobs.is_empty(), "the ruins did not wake");
        Ok(crowd)
    }

    /// One tick. Half of the players pace up and down at a ruin, and the others walk east.
    pub fn walk(&mut self) -> Result<Duration> {
        let goes_back = self.ticks / TICKS_PER_BLOCK / PACING_BLOCKS % 2 == 1;
        for index in (self.ticks % TICKS_PER_BLOCK..self.players.len()).step_by(TICKS_PER_BLOCK) {
            let turned = goes_back && index < self.players.len() / 2;
            self.move_to(index, self.players[index].1.offset(if turned { -1 } else { 1 }, 0, 0));
        }
        self.ticks += 1;
        self.host.tick(TICK)
    }

    /// So many times, some player tries some block of their ruin.
    pub fn try_to_break(&mut self, count: usize) -> Result<Duration> {
        let attempts: Vec<_> = (0..count).map(|_| self.attempt()).collect();
        let started = Instant::now();
        for query in attempts {
            let verdict = self.host.ask(query)?;
            ensure!(matches!(verdict, Verdict::DenyBlocks { .. }), "a locked block was broken");
        }
        let took = started.elapsed();
        self.host.tick(TICK)?;
        Ok(took)
    }

    /// The tick in which a ruin anywhere on the map wakes, and the one that was left falls asleep.
    pub fn change_state(&mut self) -> Result<Duration> {
        let (ruin, _) = self.some_ruin();
        self.visit(ruin)
    }

    pub fn visit(&mut self, ruin: usize) -> Result<Duration> {
        let (from, pos) = (self.players[0].1, self.host.ruins.boxes[ruin].centre());
        // A player who is nowhere near a ruin, while the land changes around them.
        self.report(0, from.offset(0, 200, 0));
        self.host.load_around(pos);
        self.host.tick(TICK)?;
        self.report(0, pos);
        let took = self.host.tick(ABSENCE)?;
        let verdict = self.host.ask(Query::Anchor { id: AnchorId(ruin as u64 + 1) })?;
        ensure!(
            matches!(verdict, Verdict::Anchor { anchor: Some(it) } if it.state == AnchorState::Active),
            "a ruin did not wake"
        );
        self.host.unload_around(from);
        Ok(took)
    }

    fn attempt(&mut self) -> Query {
        let index = self.rng.random_range(0..self.players.len());
        let mut bounds = self.host.ruins.boxes[self.players[index].0];
        // The kiln has a pot on its floor that is meant to be broken.
        bounds.min.y += 2;
        let blocks = vec![bounds.pos_at(self.rng.random_range(0..bounds.volume()))];
        let actor = Some(Actor { player: Some(player(index)), permissions: Vec::new() });
        Query::Change { world: WORLD, blocks, route: Route::Break, actor }
    }

    fn some_ruin(&mut self) -> (usize, BlockPos) {
        let ruin = self.rng.random_range(0..self.host.ruins.boxes.len());
        (ruin, self.host.ruins.boxes[ruin].centre())
    }

    fn move_to(&mut self, index: usize, to: BlockPos) {
        let from = self.players[index].1;
        if to.chunk(WORLD) != from.chunk(WORLD) {
            self.host.load_around(to);
            self.host.unload_around(from);
        }
        self.report(index, to);
    }

    fn report(&mut self, index: usize, pos: BlockPos) {
        self.players[index].1 = pos;
        self.host.events.push(Event::PlayerMoved { player: player(index), state: state(pos) });
    }
}

const fn player(index: usize) -> PlayerId {
    PlayerId(Uuid { high: 0, low: index as u64 })
}

const fn state(pos: BlockPos) -> PlayerState {
    PlayerState { place: Place { world: WORLD, pos }, spectator: false, level: 0 }
}
