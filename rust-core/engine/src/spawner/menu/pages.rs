//! What each page of the menu shows.

use std::ops::RangeInclusive;

use quarry_content::{SpawnerField, SpawnerMob, SpawnerRules, SpawnerValues};

use super::{Choice, Page};
use crate::Engine;
use crate::context::Context;
use crate::screen::{Entry, Screen};
use crate::spawner::{Spawner, words};
use crate::text::{self, Key};

type Entries = Vec<Entry<Choice>>;

pub(super) fn draw(engine: &Engine, spawner: &Spawner, page: &Page) -> Option<Screen<Choice>> {
    let (cx, rules) = (&engine.cx, &spawner.rules);
    let (text, mut entries) = match page {
        Page::Main => {
            let about = [words::population(engine, spawner), words::status(engine, spawner)];
            ([&[words::title(cx, spawner)][..], &about].concat(), main(cx, rules))
        }
        Page::Field(field) => {
            let typed =
                cx.text(Key::SpawnerMenuTyped, &[("id", &spawner.id), ("field", &field.name())]);
            (vec![cx.text(look(*field).1, &[]), typed], values(cx, rules, *field))
        }
        Page::Mob(mob) => {
            let entry = rules.mobs.iter().find(|entry| entry.mob == *mob)?;
            (Vec::new(), mob_page(cx, entry))
        }
        Page::NewMob => (Vec::new(), new_mobs(cx, rules)),
        Page::ConfirmRemoval => {
            let yes = button(cx, "lava_bucket", Key::SpawnerMenuConfirm, Choice::Remove);
            (vec![words::title(cx, spawner)], vec![yes])
        }
    };
    if *page != Page::Main {
        entries.insert(0, button(cx, "oak_door", Key::SpawnerMenuBack, Choice::Open(Page::Main)));
    }
    Some(Screen::new(cx.text(Key::SpawnerMenuTitle, &[("id", &spawner.id)]), text, entries))
}

fn main(cx: &Context, rules: &SpawnerRules) -> Entries {
    let fields = SpawnerField::ALL.map(|field| {
        let choice = match field.values() {
            SpawnerValues::Words(words) => {
                let mut after = words.iter().skip_while(|it| **it != field.get(rules)).skip(1);
                Choice::Set(field, (*after.next().unwrap_or(&words[0])).to_owned())
            }
            _ => Choice::Open(Page::Field(field)),
        };
        current(cx, rules, field).choosing(choice)
    });
    let actions = [
        button(cx, "spyglass", Key::SpawnerMenuShow, Choice::Show),
        button(cx, "ender_pearl", Key::SpawnerMenuTp, Choice::Teleport),
        button(cx, "totem_of_undying", Key::SpawnerMenuRespawn, Choice::Respawn),
        button(cx, "lava_bucket", Key::SpawnerMenuRemove, Choice::Open(Page::ConfirmRemoval)),
        button(cx, "spawner", Key::SpawnerMenuAddMob, Choice::Open(Page::NewMob)),
    ];
    let mobs = rules.mobs.iter().map(|entry| {
        let page = Page::Mob(entry.mob.clone());
        egg(cx, &entry.mob, words::mob(cx, entry)).choosing(Choice::Open(page))
    });
    fields.into_iter().chain(actions).chain(mobs).collect()
}

fn values(cx: &Context, rules: &SpawnerRules, field: SpawnerField) -> Entries {
    let mut entries = vec![current(cx, rules, field)];
    let set = |value: String| Choice::Set(field, value);
    if let (SpawnerValues::Number(range) | SpawnerValues::Leash(range), Ok(now)) =
        (field.values(), field.get(rules).parse())
    {
        entries.extend(steps(cx, (field.name(), now), &range, |it| set(it.to_string())));
    }
    let examples = words::examples(field).into_iter().map(|value| {
        let name = cx.text(Key::SpawnerMenuValue, &[("value", &value)]);
        Entry::new("minecraft:paper", name, Vec::new()).choosing(set(value.to_owned()))
    });
    entries.extend(examples);
    entries
}

fn mob_page(cx: &Context, entry: &SpawnerMob) -> Entries {
    let weighing = |weight| Choice::SetMob(SpawnerMob { weight, ..entry.clone() });
    let capped = |cap| Choice::SetMob(SpawnerMob { cap, ..entry.clone() });
    let mut entries = vec![egg(cx, &entry.mob, words::mob(cx, entry))];
    entries.extend(steps(cx, ("weight", entry.weight), &SpawnerRules::WEIGHT, weighing));
    let cap = ("cap", entry.cap.unwrap_or(0));
    entries.extend(steps(cx, cap, &SpawnerRules::COUNT, |it| capped(Some(it))));
    entries.push(button(cx, "bucket", Key::SpawnerMenuNoCap, capped(None)));
    let removal = Choice::RemoveMob(entry.mob.clone());
    entries.push(button(cx, "barrier", Key::SpawnerMenuRemoveMob, removal));
    entries
}

fn new_mobs(cx: &Context, rules: &SpawnerRules) -> Entries {
    let is_new = |mob: &&String| !rules.mobs.iter().any(|entry| entry.mob == **mob);
    let entry = |mob: &String| {
        egg(cx, mob, text::spoken(mob)).choosing(Choice::SetMob(SpawnerMob::plain(mob.clone())))
    };
    cx.server.catalog.mobs.iter().filter(is_new).map(entry).collect()
}

/// One down and one up. Both are always there, so that neither moves under the pointer.
fn steps(
    cx: &Context,
    (field, now): (&str, u32),
    range: &RangeInclusive<u32>,
    choice: impl Fn(u32) -> Choice,
) -> [Entry<Choice>; 2] {
    [("red_dye", Key::SpawnerMenuLess, -1), ("lime_dye", Key::SpawnerMenuMore, 1)].map(|it| {
        let value = now.saturating_add_signed(it.2).clamp(*range.start(), *range.end());
        let name = cx.text(it.1, &[("field", &field)]);
        Entry::new(&format!("minecraft:{}", it.0), name, Vec::new()).choosing(choice(value))
    })
}

fn current(cx: &Context, rules: &SpawnerRules, field: SpawnerField) -> Entry<Choice> {
    let ((icon, about), value) = (look(field), field.get(rules));
    let name = cx.text(Key::SpawnerMenuField, &[("field", &field.name()), ("value", &value)]);
    Entry::new(&format!("minecraft:{icon}"), name, vec![cx.text(about, &[])])
}

fn button(cx: &Context, icon: &str, name: Key, choice: Choice) -> Entry<Choice> {
    Entry::new(&format!("minecraft:{icon}"), cx.text(name, &[]), Vec::new()).choosing(choice)
}

fn egg(cx: &Context, mob: &str, name: String) -> Entry<Choice> {
    let egg = format!("{mob}_spawn_egg");
    let exists = cx.server.catalog.items.iter().any(|item| item.id == egg);
    let name = cx.text(Key::SpawnerMenuValue, &[("value", &name)]);
    Entry::new(if exists { &egg } else { "minecraft:egg" }, name, Vec::new())
}

const fn look(field: SpawnerField) -> (&'static str, Key) {
    match field {
        SpawnerField::Count => ("bone", Key::SpawnerAboutCount),
        SpawnerField::Radius => ("compass", Key::SpawnerAboutRadius),
        SpawnerField::Delay => ("repeater", Key::SpawnerAboutDelay),
        SpawnerField::Clock => ("clock", Key::SpawnerAboutClock),
        SpawnerField::Group => ("white_banner", Key::SpawnerAboutGroup),
        SpawnerField::Leash => ("lead", Key::SpawnerAboutLeash),
        SpawnerField::Activation => ("sculk_sensor", Key::SpawnerAboutActivation),
        SpawnerField::Exclusion => ("shield", Key::SpawnerAboutExclusion),
        SpawnerField::Time => ("daylight_detector", Key::SpawnerAboutTime),
        SpawnerField::Light => ("torch", Key::SpawnerAboutLight),
        SpawnerField::Weather => ("water_bucket", Key::SpawnerAboutWeather),
        SpawnerField::Mode => ("comparator", Key::SpawnerAboutMode),
        SpawnerField::Running => ("lever", Key::SpawnerAboutRunning),
    }
}
