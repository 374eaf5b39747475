//! The slot machine's screen: a reel that slows down, and stops with the prize in the middle.

use quarry_protocol::{Actor, Item, PlayerId, ScreenId};

use crate::Engine;
use crate::context::{Audience, Context};
use crate::screen::{self, Entry, Next, Screen, View};
use crate::text::Key;

/// When the reel moves on by one, in ticks from its start.
const STEPS: [u64; 12] = [2, 4, 6, 8, 10, 12, 15, 18, 22, 27, 33, 40];
const ROWS: u32 = 3;
const MIDDLE_SLOT: u32 = 13;
/// How many of the reel's items show on each side of the middle.
const REACH: usize = 3;
const POINTER_SLOT: u32 = 4;
const BUTTON_SLOT: u32 = 22;

#[derive(Debug)]
pub(super) struct Machine {
    /// `None` is a blank.
    prize: Option<Item>,
    reel: Vec<Item>,
    /// `None` where it is not animated.
    start_tick: Option<u64>,
}

#[derive(Debug)]
pub(super) struct Running {
    screen: ScreenId,
    start_tick: u64,
    has_prize: bool,
}

pub(in crate::loot) fn tick(engine: &mut Engine) {
    let (committed, now) = (engine.cx.committed, engine.cx.tick);
    let stored = engine.loot.spins.starting.extract_if(.., |_, (commit, _)| *commit <= committed);
    for (player, (_, machine)) in stored.collect::<Vec<_>>() {
        start(engine, player, machine);
    }
    let moving = engine.loot.spins.running.iter().filter_map(|(player, running)| {
        let step = STEPS.binary_search(&(now - running.start_tick)).ok()?;
        Some((*player, running.screen, step + 1 == STEPS.len()))
    });
    for (player, screen, is_last) in moving.collect::<Vec<_>>() {
        engine.cx.sound(player, "minecraft:ui.button.click");
        screen::refresh(engine, player, screen);
        if is_last {
            stop(engine, player);
        }
    }
}

fn start(engine: &mut Engine, player: PlayerId, machine: Machine) {
    let (start_tick, has_prize) = (engine.cx.tick, machine.prize.is_some());
    let is_animated = engine.cx.server.player(player).is_some_and(|it| !it.bedrock);
    let machine = Machine { start_tick: is_animated.then_some(start_tick), ..machine };
    match screen::open(engine, player, machine).filter(|_| is_animated) {
        Some(screen) => {
            _ = engine.loot.spins.running.insert(player, Running { screen, start_tick, has_prize })
        }
        None => pay_out(engine, player, has_prize),
    }
}

fn stop(engine: &mut Engine, player: PlayerId) {
    if let Some(running) = engine.loot.spins.running.remove(&player) {
        pay_out(engine, player, running.has_prize);
    }
}

fn pay_out(Engine { cx, grants, .. }: &mut Engine, player: PlayerId, has_prize: bool) {
    if has_prize {
        grants.release(cx, player);
        cx.sound(player, "minecraft:entity.player.levelup");
    } else {
        cx.tell(Audience::Player(player), Key::SpinBlank, &[]);
    }
}

impl Machine {
    pub const fn new(prize: Option<Item>, reel: Vec<Item>) -> Self {
        Self { prize, reel, start_tick: None }
    }

    fn steps_taken(&self, now: u64) -> usize {
        self.start_tick.map_or(STEPS.len(), |start| STEPS.partition_point(|at| start + at <= now))
    }

    /// The prize is at the place that the middle reaches with the last step.
    fn picture(&self, cx: &Context, place: usize) -> Entry<()> {
        let item = if place == STEPS.len() + REACH {
            self.prize.as_ref()
        } else {
            self.reel.iter().cycle().nth(place)
        };
        let blank =
            || Entry::new("minecraft:barrier", cx.text(Key::SpinBlankName, &[]), Vec::new());
        item.cloned().map_or_else(blank, Entry::of)
    }
}

impl View for Machine {
    /// Spin again.
    type Choice = ();

    fn draw(
        &self,
        Engine { cx, loot, .. }: &Engine,
        viewer: Option<PlayerId>,
    ) -> Option<Screen<()>> {
        let (steps, count) = (self.steps_taken(cx.tick), loot.spins.count(viewer?));
        let mut screen = Screen::fixed(cx.text(Key::SpinTitle, &[]), ROWS, Vec::new());
        if self.start_tick.is_some() {
            let first_slot = MIDDLE_SLOT - REACH as u32;
            let reel = (steps..=steps + 2 * REACH).zip(first_slot..);
            screen.entries.extend(reel.map(|(place, slot)| self.picture(cx, place).at(slot)));
            screen
                .entries
                .push(Entry::new("minecraft:hopper", " ".to_owned(), Vec::new()).at(POINTER_SLOT));
        } else {
            screen.entries.push(self.picture(cx, steps + REACH).at(MIDDLE_SLOT));
            screen.text.push(cx.text(Key::SpinResult, &[]));
        }
        if steps == STEPS.len() && count > 0 {
            let again = Entry::new(
                "minecraft:lever",
                cx.text(Key::SpinAgain, &[("count", &count)]),
                Vec::new(),
            );
            screen.entries.push(again.at(BUTTON_SLOT).choosing(()));
        }
        Some(screen)
    }

    fn choose(&mut self, engine: &mut Engine, actor: &Actor, (): ()) -> Next {
        let Some(player) = actor.player else { return Next::Close };
        if let Err(refusal) = super::pull(engine, player) {
            engine.cx.tell(Audience::Player(player), refusal, &[]);
            return Next::Close;
        }
        Next::Stay
    }

    fn closed(&mut self, engine: &mut Engine, player: PlayerId) {
        stop(engine, player);
    }
}
