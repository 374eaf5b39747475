//! The twelve chapters, and the perks that they give.

use quarry_protocol::PlayerId;
use quarry_structure::site::Archetype;

use super::digger::Digger;
use super::{Camp, words};
use crate::text::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Perk {
    SteadyHand,
    QuietStep,
    DeepBreath,
    KeenEye,
    StarSight,
    Wayfinder,
}

impl Perk {
    pub const fn of_chapter(archetype: Archetype, stratum: u8) -> Self {
        match (archetype, stratum) {
            (Archetype::Catacomb, 0 | 1) => Self::SteadyHand,
            (Archetype::Catacomb, _) => Self::QuietStep,
            (Archetype::SunkenShrine, 0 | 1) => Self::DeepBreath,
            (Archetype::SunkenShrine, _) => Self::KeenEye,
            (Archetype::Observatory, 0 | 1) => Self::StarSight,
            (Archetype::Observatory, _) => Self::Wayfinder,
        }
    }

    /// Its name, and what it does.
    pub const fn keys(self) -> (Key, Key) {
        match self {
            Self::SteadyHand => (Key::DigPerkSteadyHandName, Key::DigPerkSteadyHandAbout),
            Self::QuietStep => (Key::DigPerkQuietStepName, Key::DigPerkQuietStepAbout),
            Self::DeepBreath => (Key::DigPerkDeepBreathName, Key::DigPerkDeepBreathAbout),
            Self::KeenEye => (Key::DigPerkKeenEyeName, Key::DigPerkKeenEyeAbout),
            Self::StarSight => (Key::DigPerkStarSightName, Key::DigPerkStarSightAbout),
            Self::Wayfinder => (Key::DigPerkWayfinderName, Key::DigPerkWayfinderAbout),
        }
    }
}

impl Digger {
    /// From 0 to 2.
    pub fn rank(&self, perk: Perk) -> u32 {
        let perks = self.chapters.iter().map(|&(kind, stratum)| Perk::of_chapter(kind, stratum));
        perks.filter(|given| *given == perk).count() as u32
    }
}

impl Camp<'_> {
    pub(super) fn rank(&self, player: PlayerId, perk: Perk) -> u32 {
        self.digs.diggers.get(player).rank(perk)
    }

    pub(super) fn fill_chapter(&mut self, player: PlayerId, archetype: Archetype, stratum: u8) {
        if !self.digs.diggers.edit(player).chapters.insert((archetype, stratum)) {
            return;
        }
        let perk = Perk::of_chapter(archetype, stratum);
        let (name, rank) = (self.cx.text(perk.keys().0, &[]), self.rank(player, perk));
        let chapter = words::chapter(self.cx, archetype, stratum);
        self.tell(
            player,
            Key::DigCodexFilled,
            &[("chapter", &chapter), ("perk", &name), ("rank", &rank)],
        );
        self.cx.sound(player, "minecraft:item.book.page_turn");
    }
}
