//! The checks of the contract can fail: each is shown an action that a faulty core might send.

use super::*;
use crate::shim::contract;

#[test]
fn a_wrong_action_is_a_breach_and_is_not_applied() {
    let mut server = Server::new(PluginFolder::empty().unwrap(), Options::default());
    let (world, chunk) = (server.main_world(), server.at(0, 0, 0).chunk());
    server.tick();
    server.load_chunk(chunk);
    server.apply(Action::HoldChunk { chunk, blocking: false });
    let other = ChunkPos { x: 1, ..chunk };
    let row = |x, y, length| Bounds::with_size(BlockPos::new(x, y, 0), BlockPos::new(length, 1, 1));
    let read = |bounds| Action::ReadBlocks { task: TaskId(1), world, bounds, capture: false };
    let write = |cells: &[u32], owner: &str| {
        let (palette, cells) = (vec!["minecraft:bricks".into()], cells.to_vec());
        let blocks = Blocks { bounds: row(0, 64, 2), palette, cells, block_entities: vec![] };
        let stamp = Stamp { owner: owner.into(), revision: 1 };
        Action::WriteBlocks { task: TaskId(2), world, blocks, stamp }
    };
    for (action, breach) in [
        (Action::HoldChunk { chunk, blocking: false }, "twice"),
        (Action::HoldChunk { chunk: other, blocking: true }, "blocked Paper"),
        (Action::ReleaseChunk { chunk: other }, "no hold"),
        (read(row(15, 64, 2)), "not in one chunk"),
        (read(row(0, 320, 2)), "outside the heights"),
        (write(&[1], "a"), "1 cells"),
        (write(&[1, 2], "a"), "not in the palette"),
        (write(&[1, 1], "No Key"), "bad key"),
        (Action::Probe { task: TaskId(3), world, bounds: row(0, 0, 1).grown(40) }, "small box"),
    ] {
        server.apply(action);
        let found = server.take_breaches();
        assert!(matches!(&found[..], [one] if one.contains(breach)), "{found:?} for {breach}");
    }
    server.do_block_work();
    assert_eq!(server.changed_blocks(), []);

    server.apply(write(&[1, 1], "a"));
    server.apply(Action::ReleaseChunk { chunk });
    assert!(server.take_breaches().concat().contains("work queued"));
    server.do_block_work();
    assert_eq!(server.changed_blocks().len(), 2);
    server.apply(Action::ReleaseChunk { chunk });
    server.apply(write(&[1, 1], "a"));
    assert!(server.take_breaches().concat().contains("does not hold"));
}

#[test]
fn an_action_with_a_value_that_no_server_takes_is_a_breach() {
    let (mut server, player) = with_ada();
    let show = |rows, slots: &[u32]| {
        let icons = slots.iter().map(|&slot| Icon { slot, item: coins(1) }).collect();
        let menu = Menu { title: String::new(), rows, icons };
        Action::ShowMenu { player, screen: ScreenId(1), menu }
    };
    let affect = |effect: &str, ticks| {
        let effect = StatusEffect { effect: effect.into(), amplifier: 0, ticks };
        Action::Affect { player, effect }
    };
    let recipe = CraftingRecipe { key: "key".into(), grid: vec![None; 9], result: coins(1) };
    let currency = Currency::PlayerPoints;
    for (action, breach) in [
        (show(7, &[]), "7 rows"),
        (show(1, &[9]), "slot 9"),
        (show(1, &[2, 2]), "twice"),
        (affect("minecraft:speed", 0), "no time"),
        (affect("minecraft:flight", 1), "the server lacks"),
        (Action::Give { player, after: 0, items: vec![coins(0)] }, "empty stack"),
        (Action::Take { player, after: 0, mark: coin_mark(), amount: 0 }, "no items"),
        (Action::Relabel { player, mark: coin_mark(), lore: vec![String::new(); 257] }, "lore"),
        (Action::Sound { player, sound: "UI_BUTTON_CLICK".into(), pitch: 1.0 }, "not a key"),
        (Action::RunCommand { player: None, command: "say a\nop b".into() }, "one command"),
        (Action::Pay { task: TASK, player, currency, hundredths: 150 }, "part of a point"),
        (Action::SetRecipes { recipes: vec![recipe] }, "no grid"),
        (Action::SetNotableBlocks { blocks: vec!["hay_block".into()] }, "the server lacks"),
    ] {
        server.apply(action);
        let found = server.take_breaches();
        assert!(matches!(&found[..], [one] if one.contains(breach)), "{found:?} for {breach}");
    }
}

#[test]
fn a_verdict_must_fit_its_query() {
    let blocks = vec![BlockPos::default(); 2];
    let change =
        Query::Change { world: Default::default(), blocks, route: Route::Fire, actor: None };
    let deny = |indices: &[u32]| Verdict::DenyBlocks { indices: indices.to_vec() };
    assert_eq!(contract::verdict(&change, &deny(&[0, 1])), Ok(()));
    for verdict in [deny(&[]), deny(&[1, 0]), deny(&[2]), Verdict::Deny] {
        assert!(contract::verdict(&change, &verdict).is_err(), "{verdict:?}");
    }
    assert!(contract::verdict(&Query::Anchor { id: AnchorId(1) }, &Verdict::Allow).is_err());
}

#[test]
#[should_panic(expected = "the core broke its contract")]
fn a_breach_that_nobody_takes_fails_the_test() {
    let mut server = Server::new(PluginFolder::empty().unwrap(), Options::default());
    server.apply(Action::ReleaseChunk { chunk: server.at(0, 0, 0).chunk() });
}
