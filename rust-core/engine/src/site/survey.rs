//! Fills the register: draws spots, follows one candidate at a time, and says how far it has come.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::Duration;

use quarry_content::Archetype;
use quarry_protocol::{Event, Objection, SiteId, WorldId};

use super::candidate::{Candidate, Outcome};
use super::field::Field;
use super::progress::{Phase, Progress};
use super::siting::Sited;
use super::{Site, balance, world};
use crate::context::{Audience, Context, Delay};
use crate::generation::Counts;
use crate::terrain::Refusal;
use crate::text::Key;

/// Spots that the register alone rules out cost next to nothing.
const DRAWS_PER_TICK: usize = 16;
const REPORT_EVERY: Duration = Duration::from_secs(30);
/// A claim plugin that does not answer says nothing about the land, so it uses no attempt.
const HOOK_RETRY: Duration = Duration::from_secs(60);

#[derive(Debug, Default)]
pub(super) struct Survey {
    pub worlds: BTreeMap<WorldId, Progress>,
    candidate: Option<Candidate>,
    pause: Delay,
    /// `None` until it has begun, in this run.
    next_report: Option<Delay>,
    /// The players who asked for it. The console always hears.
    pub audience: Vec<Audience>,
    /// Since it began, in this run.
    pub counts: Counts,
}

impl Survey {
    pub fn progress(&mut self, world: WorldId) -> &mut Progress {
        self.worlds.entry(world).or_insert(Progress::new(world))
    }

    pub fn tick(&mut self, field: &mut Field<'_>) {
        if let Some(candidate) = &mut self.candidate {
            let outcome = candidate.tick(field.cx);
            return self.settle(field.cx, outcome);
        }
        if field.builder.is_closed() {
            return;
        }
        let Some(world) = world::find(field.cx).map(|it| it.id) else {
            return world::warn_if_overdue(field.cx);
        };
        let settings = &field.cx.content.sites;
        if !self.pause.is_over(field.cx.now)
            || !self.progress(world).is_running(settings)
            || field.register.pending().any(|site| site.world == world)
        {
            return;
        }
        let built = field.register.count(world);
        if built >= settings.count || self.progress(world).is_hopeless(settings) {
            return self.finish(field.cx, world, built);
        }
        if self.next_report.is_none_or(|delay| delay.is_over(field.cx.now)) {
            self.next_report = Some(field.cx.delay(REPORT_EVERY));
            self.report(field.cx, Key::SitesProgress, world, built);
        }
        self.draw(field);
        field.cx.put(self.progress(world));
    }

    fn draw(&mut self, field: &mut Field<'_>) {
        for _ in 0..DRAWS_PER_TICK {
            let (cx, Some(world)) = (&*field.cx, world::find(field.cx)) else { return };
            let (progress, top) = (self.progress(world.id), world.max_y);
            let (place, seed) = progress.draw(cx.identity.seed, world, cx.content.sites.radius);
            let Err(refusal) = field.check_room(place) else {
                return self.candidate = Some(Candidate::new(field.cx, place, seed, top));
            };
            progress.refused(false);
            self.counts.refuse(refusal);
        }
    }

    pub fn event(&mut self, field: &mut Field<'_>, event: &Event) {
        if let Event::WorldUnloaded { world } = event {
            self.candidate.take_if(|it| it.place.world == *world);
        }
        let Some(candidate) = self.candidate.as_mut().filter(|it| it.awaits(event)) else { return };
        if let Event::Vetted { objection: Some(it @ Objection::HookFailed { .. }), .. } = event {
            self.drop_candidate(field.cx);
            self.pause = field.cx.delay(HOOK_RETRY);
            return self.counts.refuse(it.into());
        }
        let place = candidate.place;
        let outcome = candidate.answered(field.cx, event).and_then(|outcome| match outcome {
            Outcome::Waiting => Ok(()),
            Outcome::Biome(archetype) => self.weigh(field, place.world, archetype),
            Outcome::Passed(draft) => {
                field.commission(place, *draft).map(|()| self.drop_candidate(field.cx))
            }
        });
        self.settle(field.cx, outcome);
    }

    fn weigh(
        &mut self,
        field: &mut Field<'_>,
        world: WorldId,
        archetype: Archetype,
    ) -> Result<(), Refusal> {
        let settings = &field.cx.content.sites;
        let has_room = balance::has_room_for(settings, field.register.census(world), archetype);
        if self.progress(world).admits(has_room, settings) {
            return self.candidate.as_mut().map_or(Ok(()), |it| it.look(field.cx, archetype));
        }
        self.drop_candidate(field.cx);
        self.counts.refuse(Key::SitesReasonBalance.into());
        Ok(())
    }

    pub fn designed(&mut self, cx: &mut Context, sited: &Sited) {
        let outcome = self.candidate.as_mut().map_or(Ok(()), |it| it.designed(cx, sited));
        self.settle(cx, outcome);
    }

    /// The builder has written a site, or found its land claimed.
    pub fn concluded(&mut self, field: &mut Field<'_>, id: SiteId, refusal: Option<&Refusal>) {
        let Some(mut site) = field.register.take_pending(id) else { return };
        site.footprint.iter().for_each(|chunk| field.cx.rewatch(*chunk));
        if let Some(refusal) = refusal {
            self.progress(site.world).refused(true);
            self.counts.refuse(refusal.clone());
            return field.cx.forget::<Site>(id.to_string());
        }
        site.built = true;
        self.progress(site.world).built();
        field.cx.put(self.progress(site.world));
        field.cx.put(&site);
        field.register.insert(site);
    }

    fn settle(&mut self, cx: &mut Context, outcome: Result<(), Refusal>) {
        if let (Err(refusal), Some(&Candidate { place, holds, .. })) =
            (outcome, self.candidate.as_ref())
        {
            self.progress(place.world).refused(holds);
            self.counts.refuse(refusal);
            self.drop_candidate(cx);
        }
    }

    fn drop_candidate(&mut self, cx: &mut Context) {
        if let Some(candidate) = self.candidate.take().filter(|it| it.holds) {
            cx.release(candidate.place.chunk());
            self.pause = cx.delay(cx.content.sites.pause);
        }
    }

    fn finish(&mut self, cx: &mut Context, world: WorldId, built: u32) {
        self.progress(world).phase = Phase::Over;
        cx.put(self.progress(world));
        if built < cx.content.sites.count {
            self.report(cx, Key::SitesShort, world, built);
            for line in self.counts.lines(cx) {
                self.listeners().for_each(|audience| cx.say(audience, line.clone()));
            }
        } else if built > 0 {
            self.report(cx, Key::SitesDone, world, built);
        }
        (self.next_report, self.audience, self.counts) = Default::default();
    }

    fn report(&mut self, cx: &mut Context, key: Key, world: WorldId, built: u32) {
        let (spots, count) = (self.progress(world).spots, cx.content.sites.count);
        let world = cx.server.world_name(world);
        let values: [(&str, &dyn Display); 4] =
            [("built", &built), ("count", &count), ("spots", &spots), ("world", &world)];
        self.listeners().for_each(|audience| cx.tell(audience, key, &values));
    }

    fn listeners(&self) -> impl Iterator<Item = Audience> {
        self.audience.iter().copied().chain([Audience::Console])
    }
}
