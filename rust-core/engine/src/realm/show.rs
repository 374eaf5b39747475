//! What the players in a realm see and hear.

use quarry_protocol::{AnchorId, Bar, PlayerId};

use super::{Affixes, Realm};
use crate::Engine;
use crate::context::{Audience, Context};
use crate::creature::Owner;
use crate::fight::show_title;
use crate::text::Key;

const OPENING_SOUND: &str = "minecraft:block.end_portal.spawn";

/// As `4:59`.
pub(crate) fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn list(cx: &mut Context, player: PlayerId, affixes: &Affixes) {
    for affix in affixes.iter() {
        let lore = affix.lore.join(" ");
        let line = cx.text(Key::RealmAffix, &[("name", &affix.name), ("lore", &lore)]);
        cx.say(Audience::Player(player), line.trim_end().to_owned());
    }
}

impl Realm {
    /// Tells a player its rules, and puts them under those that last.
    pub(super) fn brief(&mut self, cx: &mut Context, player: PlayerId) {
        if !self.briefed.insert(player) {
            return;
        }
        let (audience, tier) = (Audience::Player(player), self.tier.number);
        let text = |key| {
            cx.text(key, &[("ruin", &self.ruin), ("tier", &tier), ("count", &self.total_mobs)])
        };
        let [title, subtitle, opened] =
            [Key::RealmTitle, Key::RealmSubtitle, Key::RealmOpened].map(text);
        show_title(cx, player, &title, &subtitle);
        cx.sound(player, OPENING_SOUND);
        cx.say(audience, cx.prefixed(opened));
        list(cx, player, &self.affixes);
        if let Some(left) = self.seconds_left(cx.now) {
            cx.tell(audience, Key::RealmTimeLimit, &[("time", &clock(left))]);
        }
        self.affect(cx, player);
    }
}

pub(super) fn refresh_bar(Engine { cx, fights, ledger, realms, .. }: &mut Engine, id: AnchorId) {
    let Some(realm) = realms.open.get_mut(&id) else { return };
    realm.shown_seconds = realm.seconds_left(cx.now);
    let (mobs, time) = (ledger.count(Owner::Realm(id)), realm.shown_seconds.map(clock));
    let text = cx.text(
        if time.is_some() { Key::RealmBarTimed } else { Key::RealmBar },
        &[
            ("ruin", &realm.ruin),
            ("tier", &realm.tier.number),
            ("mobs", &mobs),
            ("total", &realm.total_mobs),
            ("time", &time.unwrap_or_default()),
            ("affixes", &realm.affixes.names()),
        ],
    );
    let (settings, progress) = (&cx.content.realm, mobs as f32 / realm.total_mobs as f32);
    let (color, style) = (settings.bossbar_color, settings.bossbar_style);
    fights.show_realm_bar(id, Bar { text: text.trim_end().to_owned(), progress, color, style });
}
