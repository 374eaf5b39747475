//! A site's anger at being broken. It is not stored.

use quarry_protocol::{BlockPos, PlayerId, SiteId, Timestamp};

use super::Camp;
use super::codex::Perk;
use crate::context::Delay;
use crate::site::Site;
use crate::text::Key;

#[derive(Clone, Copy, Debug)]
pub(super) struct Alert {
    pub level: u8,
    /// Until it drops by one.
    quiet: Delay,
    /// The block that was broken last.
    pub damage: BlockPos,
    /// A Sentinel was summoned, and has not come yet.
    pub awaits_sentinel: bool,
}

impl Alert {
    fn fade(&mut self, now: Timestamp) {
        while self.level > 0 && self.quiet.is_over(now) {
            self.level -= 1;
            let length = self.quiet.length.as_millis() as u64;
            self.quiet.from = Timestamp(self.quiet.from.0 + length).min(now);
        }
    }
}

impl super::Digs {
    pub(super) fn alert(&self, site: SiteId) -> u8 {
        self.alerts.get(&site).map_or(0, |alert| alert.level)
    }
}

impl Camp<'_> {
    pub(super) fn raise_alert(&mut self, site: &Site, damage: BlockPos, by: Option<PlayerId>) {
        let (rules, before) = (&self.cx.content.digs, self.digs.alerts.get(&site.id).copied());
        let rank = by.map_or(0, |player| self.rank(player, Perk::QuietStep));
        let kept = (1.0 - rules.perks.quiet_step_cut * f64::from(rank)).max(0.0);
        let (was, most) = (self.digs.alert(site.id), rules.alert.most);
        let alert = Alert {
            level: (was + 1).min(most),
            quiet: self.cx.delay(rules.alert.quiet.mul_f64(kept)),
            damage,
            awaits_sentinel: before.is_some_and(|alert| alert.awaits_sentinel),
        };
        self.digs.alerts.insert(site.id, alert);
        if alert.level > was {
            self.tell_site(site, Key::DigAlertRaised, &[("level", &alert.level), ("most", &most)]);
            self.sound(site.place(damage), "block.sculk_sensor.clicking");
        }
        self.follow_alert(site);
    }

    pub(super) fn calm(&mut self, site: &Site) {
        self.digs.alerts.entry(site.id).and_modify(|alert| alert.level = 0);
        self.follow_alert(site);
    }

    /// With `retries`, a site that could not wake its Sentinel tries again.
    pub(super) fn fade_alerts(&mut self, retries: bool) {
        let (sites, now) = (self.sites, self.cx.now);
        let due = self.digs.alerts.iter_mut().filter_map(|(id, alert)| {
            let before = alert.level;
            alert.fade(now);
            (retries || alert.level < before).then(|| sites.get(*id))?
        });
        due.collect::<Vec<_>>().into_iter().for_each(|site| self.follow_alert(site));
    }

    /// Brings the traps and the Sentinel into line with the level.
    fn follow_alert(&mut self, site: &Site) {
        let (level, rules) = (self.digs.alert(site.id), &self.cx.content.digs.alert);
        let (is_armed, is_highest) = (level >= rules.traps_at, level >= rules.most);
        self.set_traps(site, is_armed);
        if is_highest {
            self.wake_sentinel(site);
        } else {
            self.call_off_sentinel(site);
        }
        if level == 0 && self.digs.alerts.remove(&site.id).is_some() {
            self.tell_site(site, Key::DigAlertQuiet, &[]);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn level_after(seconds: &[u64]) -> u8 {
        let quiet = Delay { from: Timestamp(1_000_000), length: Duration::from_secs(90) };
        let mut alert =
            Alert { level: 3, quiet, damage: BlockPos::default(), awaits_sentinel: false };
        seconds.iter().for_each(|second| alert.fade(Timestamp(second * 1000)));
        alert.level
    }

    #[test]
    fn it_drops_by_one_for_each_quiet_time_however_seldom_it_is_looked_at() {
        assert_eq!([1089, 1090, 1180, 9000].map(|at| level_after(&[at])), [3, 2, 1, 0]);
        assert_eq!(level_after(&[1170, 1180]), 1);
    }

    #[test]
    fn a_clock_that_is_set_back_does_not_stretch_it() {
        assert_eq!([level_after(&[10]), level_after(&[10, 100])], [2, 1]);
    }
}
