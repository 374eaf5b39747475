//! What a spawner makes of the ledger's news: a loss, a stray, or a search that failed.

use std::time::Duration;

use quarry_content::SpawnerMode;
use quarry_protocol::{Action, SpawnRefusal};

use super::tend::{Vigil, area, draws};
use super::{Pasture, Spawner, Spawners, words};
use crate::context::Context;
use crate::creature::{Happening, Obstacle};
use crate::permission;
use crate::text::{self, Key};

const FIRST_BACK_OFF: Duration = Duration::from_secs(5);

impl Spawners {
    pub(super) fn hear(&mut self, pasture: &mut Pasture<'_>, id: u64, mob: &str, what: &Happening) {
        let Some(spawner) = self.placed.get_mut(&id) else { return };
        let cx = &mut *pasture.cx;
        match (what, self.awake.get_mut(&id)) {
            (Happening::OrphanLost, _) if spawner.rules.mode != SpawnerMode::Beacon => {}
            (Happening::Lost | Happening::OrphanLost, _) => {
                let left = spawner.taken(pasture.residents);
                let now = self.clocks.now(cx, spawner.place.world);
                spawner.lose(left, now, &mut draws(cx, id, "delay", left));
                self.changed.insert(id);
            }
            (Happening::Arrived { .. }, Some(vigil)) => {
                vigil.has_spawned = true;
                vigil.forget_failures();
            }
            (&Happening::Seen { entity, place, busy }, Some(vigil)) => {
                let area = area(cx, spawner, vigil);
                let strays = |leash| place.world != area.world || !area.holds(place.pos, leash);
                vigil.strays.retain(|it| *it != entity);
                if !busy && spawner.rules.leash_blocks().is_some_and(strays) {
                    vigil.strays.push(entity);
                }
            }
            (&Happening::Thwarted(obstacle), Some(vigil)) => {
                let is_news =
                    backs_off(cx, vigil, obstacle) && self.reported.insert((id, obstacle));
                if is_news {
                    report(cx, spawner, mob, obstacle);
                }
            }
            _ => {}
        }
    }
}

/// A refusal would only come again, so it backs off at once. A search may have been unlucky.
fn backs_off(cx: &Context, vigil: &mut Vigil, obstacle: Obstacle) -> bool {
    if !vigil.rest.is_over(cx.now) {
        return false;
    }
    let settings = &cx.content.spawners;
    vigil.failures = vigil.failures.saturating_add(1);
    if matches!(obstacle, Obstacle::Refused(it) if it != SpawnRefusal::ChunkNotLoaded) {
        vigil.failures = vigil.failures.max(settings.failed_searches);
    }
    let Some(rests) = vigil.failures.checked_sub(settings.failed_searches) else { return false };
    let length = FIRST_BACK_OFF * (1 << rests.min(16));
    (vigil.rest, vigil.obstacle) =
        (cx.delay(length.min(settings.longest_back_off)), Some(obstacle));
    true
}

fn report(cx: &mut Context, spawner: &Spawner, mob: &str, obstacle: Obstacle) {
    let (title, why) = (words::title(cx, spawner), words::obstacle(cx, obstacle));
    let values: [(_, &dyn std::fmt::Display); 3] =
        [("spawner", &title), ("mob", &text::spoken(mob)), ("why", &why)];
    let (plain, text) =
        (cx.text(Key::SpawnerBacksOff, &values), cx.line(Key::SpawnerBacksOff, &values));
    if !text.is_empty() {
        cx.warn(text::plain(&plain));
        cx.act(Action::Broadcast { permission: permission::NOTIFY.to_owned(), text });
    }
}
