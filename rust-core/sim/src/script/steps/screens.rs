//! Menus and forms.

use super::*;
use crate::Screen;

pub(super) const FORMS: Forms = &[
    ("press PLAYER \"label\"", press),
    ("press PLAYER SLOT", press),
    ("close PLAYER", close),
    ("forms failing|working", forms),
    ("expect screen PLAYER \"text\"", expect_screen),
    ("expect screen PLAYER none|menu|form", expect_screen),
];

fn press(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    if line.peek().is_some_and(|word| word.starts_with(char::is_numeric)) {
        let slot = line.number("the slot", 0..=u32::MAX)?;
        return attempt(move |stage| {
            let pressed = stage.server.press_slot(&name, slot);
            expect(pressed, format!("a slot or button {slot}"), stage.describe_screen(&name))
        });
    }
    let label = line.text()?;
    attempt(move |stage| {
        let pressed = stage.server.press(&name, &label);
        expect(pressed, format!("\"{label}\" to press"), stage.describe_screen(&name))
    })
}

fn close(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    act(move |stage| stage.server.close_screen(&name))
}

fn forms(line: &mut Phrase) -> Read<Play> {
    let fail = line.either("failing", "working")?;
    act(move |stage| stage.server.forms_fail = fail)
}

fn expect_screen(line: &mut Phrase) -> Read<Play> {
    let name = line.player()?;
    if line.peek().is_some_and(|word| word.starts_with('"')) {
        let text = line.text()?;
        return attempt(move |stage| {
            let all = stage.server.player(&name).screen().map(Screen::text);
            let found = all.as_ref().map_or("no screen".into(), |all| all.replace('\n', " | "));
            let expected = format!("\"{text}\" on {name}'s screen");
            expect(all.is_some_and(|all| all.contains(&text)), expected, found)
        });
    }
    let (is_form, expected) = line.choice(&[
        ("none", (None, "no screen")),
        ("menu", (Some(false), "a menu")),
        ("form", (Some(true), "a form")),
    ])?;
    attempt(move |stage| {
        let found = stage.server.player(&name).screen().map(Screen::is_form);
        expect(found == is_form, expected, stage.describe_screen(&name))
    })
}

impl Stage {
    fn describe_screen(&self, name: &str) -> String {
        let Some(screen) = self.server.player(name).screen() else { return "no screen".into() };
        let kind = if screen.is_form() { "form" } else { "menu" };
        let entries = screen.entries().into_iter().filter(|(_, label)| !label.trim().is_empty());
        let entries: Vec<_> = entries.map(|(slot, label)| format!("{slot} \"{label}\"")).collect();
        format!("the {kind} \"{}\", with {}", screen.title(), entries.join(", "))
    }
}
