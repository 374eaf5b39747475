//! The reward for a clear: one spin of the slot machine for each who qualified.
//!
//! The spin becomes a held grant in one commit, and the machine starts when that is on disk. So the
//! animation decides nothing, and whatever ends it early, the prize is the player's.

mod machine;

use std::collections::{BTreeMap, VecDeque};

use quarry_content::{LootTable, Template};
use quarry_protocol::{AnchorId, PlayerId};
use serde::{Deserialize, Serialize};

use self::machine::{Machine, Running};
use super::draw::{Draw, Drawn, Reason};
use super::{Claim, Loot, Subject, Terms, seed};
use crate::command::{Answer, Call};
use crate::context::{Audience, Context};
use crate::record::Record;
use crate::text::Key;
use crate::{Anchor, CommitId, Engine, GrantStatus};

pub(super) use self::machine::tick;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Spin {
    player: PlayerId,
    anchor: AnchorId,
    round: u32,
    table: String,
}

impl Record for Spin {
    const KIND: &'static str = "spin";

    fn key(&self) -> String {
        format!("{}/{}/{}", self.player, self.anchor, self.round)
    }
}

#[derive(Debug, Default)]
pub(super) struct Spins {
    earned: BTreeMap<PlayerId, VecDeque<Spin>>,
    /// Each with the commit that holds its prize.
    starting: BTreeMap<PlayerId, (CommitId, Machine)>,
    running: BTreeMap<PlayerId, Running>,
}

impl Spins {
    pub fn add(&mut self, spin: Spin) {
        self.earned.entry(spin.player).or_default().push_back(spin);
    }

    pub fn earn(&mut self, cx: &mut Context, player: PlayerId, anchor: &Anchor, table: &LootTable) {
        let spin = Spin { player, anchor: anchor.id, round: anchor.round, table: table.id.clone() };
        cx.put(&spin);
        self.add(spin);
    }

    pub fn tables(&self) -> impl Iterator<Item = (PlayerId, &str)> {
        self.earned.values().flatten().map(|spin| (spin.player, spin.table.as_str()))
    }

    pub fn player_joined(&self, cx: &mut Context, player: PlayerId) {
        let count = self.count(player);
        if count > 0 {
            cx.tell(Audience::Player(player), Key::SpinWaiting, &[("count", &count)]);
        }
    }

    fn count(&self, player: PlayerId) -> usize {
        self.earned.get(&player).map_or(0, VecDeque::len)
    }

    fn take(&mut self, player: PlayerId, key: &str) -> Option<Spin> {
        let spins = self.earned.get_mut(&player)?;
        let spin = spins.remove(spins.iter().position(|spin| spin.key() == key)?);
        if spins.is_empty() {
            self.earned.remove(&player);
        }
        spin
    }
}

impl Loot {
    pub(super) fn anchor_cleared(
        &mut self,
        cx: &mut Context,
        (anchor, template): (&Anchor, &Template),
        fighters: &[PlayerId],
    ) {
        for &player in fighters {
            let claim = |subject| Claim { anchor: anchor.id, subject, player: Some(player) };
            self.record(cx, claim(Subject::Fought), anchor.round);
            let Some(table) = &template.clear_table else { continue };
            let reward = claim(Subject::ClearReward);
            if self
                .round_of(&reward)
                .is_some_and(|paid| !template.repeat_rewards || paid >= anchor.round)
            {
                continue;
            }
            self.record(cx, reward, anchor.round);
            self.spins.earn(cx, player, anchor, table);
            cx.tell(Audience::Player(player), Key::RewardEarned, &[]);
        }
    }
}

/// `/qr reward`.
pub(crate) fn reward(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (player, _) = call.player(&engine.cx)?;
    let is_held = engine.grants.release(&mut engine.cx, player);
    let key = match pull(engine, player) {
        Ok(()) => return Ok(Vec::new()),
        Err(Key::RewardNone) if is_held => Key::RewardCollecting,
        Err(key) => key,
    };
    Ok(vec![engine.cx.line(key, &[])])
}

/// Starts the player's first spin whose table is there.
fn pull(Engine { cx, anchors, loot, .. }: &mut Engine, player: PlayerId) -> Result<(), Key> {
    let Loot { spins, draws, .. } = loot;
    let is_drawn =
        |spin: &Spin| draws.has(|it| matches!(it, Reason::Spin(key) if *key == spin.key()));
    let earned = spins.earned.get(&player).ok_or(Key::RewardNone)?;
    if spins.starting.contains_key(&player) || earned.iter().any(is_drawn) {
        return Ok(());
    }
    let with_table = |spin: &Spin| {
        Some(Draw {
            player,
            anchor: Some(spin.anchor),
            table: cx.content.loot_tables.get(&spin.table)?.clone(),
            terms: Terms::SCALED,
            seed: seed(cx, "clear", spin.anchor, player, spin.round),
            reason: Reason::Spin(spin.key()),
        })
    };
    let Some(draw) = earned.iter().find_map(with_table) else {
        for Spin { table, .. } in earned {
            draws.warn(
                cx,
                format!(
                    "The loot table {table} is not loaded. Spins of it are kept until it is back."
                ),
            );
        }
        return Err(Key::SpinNoTable);
    };
    draws.begin(cx, anchors, draw);
    Ok(())
}

pub(super) fn drawn(Engine { cx, loot, grants, .. }: &mut Engine, key: &str, drawn: &Drawn) {
    let (player, spins) = (drawn.player, &mut loot.spins);
    let Some(spin) = spins.take(player, key) else { return };
    let Some(items) = &drawn.items else {
        // At the back, where it holds up no other.
        spins.add(spin);
        return cx.tell(Audience::Player(player), Key::SpinKept, &[]);
    };
    cx.forget::<Spin>(spin.key());
    grants.owe(cx, player, items.clone(), GrantStatus::Held);
    let machine = Machine::new(items.first().cloned(), drawn.reel.clone());
    spins.starting.insert(player, (cx.open_commit(), machine));
}
