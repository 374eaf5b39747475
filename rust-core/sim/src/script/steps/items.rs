//! What players carry, and do with it.

use super::*;
use crate::names::{self, NAMES, short};
use crate::without_colours;

pub(super) const FORMS: Forms = &[
    ("give PLAYER ITEM [N]", give),
    ("take PLAYER ITEM [N]", take),
    ("fill PLAYER ITEM", fill),
    ("hold PLAYER ITEM|nothing", hold),
    ("click PLAYER [sneak]", click),
    ("craft PLAYER ITEM", craft),
    ("rename PLAYER \"name\"", rename),
    ("enchant PLAYER ENCHANTMENT LEVEL", enchant),
    ("swap PLAYER", swap),
    ("drop PLAYER", drop_held),
    ("collect PLAYER", collect),
    ("expect has PLAYER ITEM COUNT", expect_has),
    ("expect lore PLAYER ITEM \"text\"", expect_lore),
];

fn give(line: &mut Phrase) -> Read<Play> {
    let (name, item, amount) = (line.actor()?, line.new_item()?, line.n_or_one()?);
    attempt(move |stage| {
        let items = stage.server.make_items(&item, amount);
        if items.is_empty() && amount > 0 {
            return Err((Blame::Script, format!("the plugin makes no item `{item}`")));
        }
        let fits = stage.server.receive(&name, &items);
        ensure(fits, || format!("{name} has no room for {amount} {}", short(&item)))
    })
}

fn take(line: &mut Phrase) -> Read<Play> {
    let (name, item, amount) = (line.actor()?, line.item()?, line.n_or_one()?);
    attempt(move |stage| {
        let inventory = stage.server.player_mut(&name).inventory_mut();
        let held = inventory.count(&item);
        ensure(held >= amount, || format!("needed {amount} {}, found {held}", short(&item)))?;
        inventory.remove(&item, amount);
        stage.server.report_pack(&name);
        Ok(())
    })
}

fn fill(line: &mut Phrase) -> Read<Play> {
    let (name, item) = (line.actor()?, line.known("item", &NAMES.items)?);
    act(move |stage| {
        stage.server.player_mut(&name).inventory_mut().fill(&item);
        stage.server.report_pack(&name);
    })
}

fn hold(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    if line.accept("nothing") {
        return act(move |stage| stage.server.hold_nothing(&name));
    }
    let item = line.item()?;
    attempt(move |stage| {
        ensure(stage.server.hold(&name, &item), || format!("{name} has no {}", short(&item)))
    })
}

fn click(line: &mut Phrase) -> Read<Play> {
    let (name, sneaking) = (line.actor()?, line.accept("sneak"));
    attempt(move |stage| {
        stage.needs_held(&name)?;
        stage.server.use_item(&name, sneaking);
        Ok(())
    })
}

fn craft(line: &mut Phrase) -> Read<Play> {
    let (name, item) = (line.actor()?, line.item()?);
    attempt(move |stage| {
        let is_it = names::is_item(&item);
        let is_known = stage.server.recipes().iter().any(|recipe| is_it(&recipe.result));
        ensure(is_known, || format!("the plugin has no recipe for {}", short(&item)))?;
        let made = stage.server.craft(&name, &item);
        ensure(made, || format!("{name} lacks the ingredients of {}, or room", short(&item)))
    })
}

fn rename(line: &mut Phrase) -> Read<Play> {
    let (name, text) = (line.actor()?, line.text()?);
    attempt(move |stage| {
        stage.needs_held(&name)?;
        stage.server.rename(&name, &text);
        Ok(())
    })
}

fn enchant(line: &mut Phrase) -> Read<Play> {
    let (name, enchantment) = (line.actor()?, line.known("enchantment", &NAMES.enchantments)?);
    let level = line.number("the level", 1..=255)?;
    attempt(move |stage| {
        stage.needs_held(&name)?;
        stage.server.enchant(&name, &enchantment, level);
        Ok(())
    })
}

fn swap(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    act(move |stage| stage.server.swap_hands(&name))
}

fn drop_held(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    attempt(move |stage| {
        stage.needs_held(&name)?;
        stage.server.drop_held(&name);
        Ok(())
    })
}

fn collect(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    act(move |stage| stage.server.pick_up(&name))
}

fn expect_has(line: &mut Phrase) -> Read<Play> {
    let (name, item, count) = (line.player()?, line.item()?, line.count()?);
    attempt(move |stage| {
        let found = stage.server.player(&name).inventory().count(&item) as usize;
        expect(count.admits(found), format!("{name} to have {count} {}", short(&item)), found)
    })
}

fn expect_lore(line: &mut Phrase) -> Read<Play> {
    let (name, item, text) = (line.player()?, line.item()?, line.text()?);
    attempt(move |stage| {
        let stacks = stage.server.player(&name).inventory().stacks();
        let stacks = stacks.iter().filter(|it| names::is_item(&item)(it));
        let lines = stacks.flat_map(|stack| stack.name.iter().chain(&stack.lore));
        let lines: Vec<_> = lines.map(|line| without_colours(line)).collect();
        let expected = format!("\"{text}\" on {name}'s {}", short(&item));
        expect(lines.iter().any(|line| line.contains(&text)), expected, others(&lines, "lines"))
    })
}

impl Stage {
    fn needs_held(&self, name: &str) -> Outcome {
        let holds = self.server.player(name).inventory().held().is_some();
        ensure(holds, || format!("{name} holds nothing"))
    }
}
