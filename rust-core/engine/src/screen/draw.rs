//! One screen as a chest menu, a Bedrock form or lines of text.

use std::collections::BTreeMap;

use quarry_protocol::{Form, Icon, Item, Menu};

use super::{Entry, Screen};
use crate::context::Context;
use crate::item;
use crate::text::{self, Key};

const ROW: usize = 9;
const MOST_ROWS: usize = 6;

/// What a click on a slot or a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Choice(usize),
    Page(usize),
}

pub(super) fn menu(
    cx: &Context,
    screen: Screen<usize>,
    page: usize,
    targets: &mut BTreeMap<u32, Target>,
) -> Menu {
    let mut icons = Vec::new();
    let mut put = |slot: usize, item: Item, target: Option<Target>| {
        targets.extend(target.map(|target| (slot as u32, target)));
        icons.push(Icon { slot: slot as u32, item });
    };
    let Screen { title, text, rows, entries } = screen;
    if let Some(rows) = rows {
        entries
            .into_iter()
            .for_each(|it| put(it.slot as usize, it.icon, it.choice.map(Target::Choice)));
        return Menu { title, rows, icons };
    }
    let top = usize::from(!text.is_empty());
    if top > 0 {
        let lore = text.iter().map(|line| format!("§7{line}")).collect();
        let name = format!("§f{}", text::plain(&title));
        put(ROW / 2, Entry::<()>::new("minecraft:book", name, lore).icon, None);
    }
    let rows = (top + entries.len().div_ceil(ROW)).max(1);
    let per_page = ROW * (MOST_ROWS - top - usize::from(rows > MOST_ROWS));
    let pages = entries.len().div_ceil(per_page).max(1);
    let page = page.min(pages - 1);
    for (index, entry) in entries.into_iter().skip(page * per_page).take(per_page).enumerate() {
        put(top * ROW + index, entry.icon, entry.choice.map(Target::Choice));
    }
    let turns =
        [(0, page.checked_sub(1), Key::ScreenPrevious), (ROW - 1, Some(page + 1), Key::ScreenNext)];
    for (column, to, key) in turns {
        if let Some(to) = to.filter(|to| *to < pages) {
            let name = cx.text(key, &[("page", &(to + 1)), ("pages", &pages)]);
            let arrow = Entry::<()>::new("minecraft:arrow", name, Vec::new()).icon;
            put((MOST_ROWS - 1) * ROW + column, arrow, Some(Target::Page(to)));
        }
    }
    Menu { title, rows: rows.min(MOST_ROWS) as u32, icons }
}

/// A button has room for its name alone, so its lore goes in the body.
pub(super) fn form(screen: &Screen<usize>, targets: &mut BTreeMap<u32, Target>) -> Form {
    let (mut body, mut buttons) = (screen.text.clone(), Vec::new());
    for entry in worded(screen) {
        if let Some(choice) = entry.choice {
            targets.insert(buttons.len() as u32, Target::Choice(choice));
            // Colours that suit a dark tooltip cannot be read on a light button.
            buttons.push(text::plain(&label(&entry.icon)));
        }
        if entry.choice.is_none() || !entry.icon.lore.is_empty() {
            body.extend(lines(&entry.icon));
        }
    }
    Form { title: screen.title.clone(), text: body.join("§r\n"), buttons }
}

pub(super) fn text<C>(screen: &Screen<C>) -> Vec<String> {
    let head = [text::plain(&screen.title)].into_iter().chain(screen.text.iter().cloned());
    head.chain(worded(screen).flat_map(|entry| lines(&entry.icon))).collect()
}

fn worded<C>(screen: &Screen<C>) -> impl Iterator<Item = &Entry<C>> {
    screen.entries.iter().filter(|entry| !text::plain(&item::name(&entry.icon)).trim().is_empty())
}

fn lines(icon: &Item) -> impl Iterator<Item = String> {
    [label(icon)].into_iter().chain(icon.lore.iter().map(|line| format!("  {line}")))
}

fn label(icon: &Item) -> String {
    let name = item::name(icon);
    if icon.amount > 1 { format!("{} x {name}", icon.amount) } else { name }
}
