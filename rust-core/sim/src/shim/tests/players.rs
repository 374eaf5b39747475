//! Items, screens, effects and other plugins.

use super::*;
use crate::Fault;

#[test]
fn taking_is_all_or_nothing_and_in_step_and_the_pack_follows_the_answer() {
    let (mut server, player) = with_ada();
    answers(&mut server, Action::Give { player, after: 0, items: vec![coins(3)] });
    let mut take = |after, amount| {
        answers(&mut server, Action::Take { player, after, mark: coin_mark(), amount })
    };
    let given = |grant_number, outcome| Event::Given { player, grant_number, outcome };
    assert_eq!(take(0, 1), [given(1, GiveOutcome::OutOfStep)]);
    assert_eq!(take(1, 4), [given(1, GiveOutcome::Lacking)]);
    let pack = Pack { marked: vec![coins(1)], held: Some(coins(1)), free_slots: 35 };
    assert_eq!(take(1, 2), [given(2, GiveOutcome::Done), Event::Carries { player, pack }]);
}

#[test]
fn a_marked_item_goes_into_no_recipe_and_no_anvil() {
    let (mut server, _) = with_ada();
    let grid = vec![Some("minecraft:sunflower".to_string()); 9];
    let recipe = CraftingRecipe { key: "a".into(), grid, result: coins(1) };
    server.apply(Action::SetRecipes { recipes: vec![recipe] });
    server.receive(ADA, &[coins(9)]);
    server.give(ADA, "sunflower", 8);
    assert!(!server.craft(ADA, "quarryruins:coin") && !server.rename(ADA, "Key"));
    server.give(ADA, "sunflower", 1);
    assert!(server.craft(ADA, "quarryruins:coin"));
    assert_eq!(server.player(ADA).inventory().stacks(), [coins(10)]);
}

#[test]
fn a_screen_closes_when_another_replaces_it_but_not_when_it_is_redrawn_or_is_a_clicked_form() {
    let (mut server, player) = with_ada();
    let (first, second) = (ScreenId(1), ScreenId(2));
    let menu = Menu { title: "Shop".into(), rows: 1, icons: Vec::new() };
    let show_menu = Action::ShowMenu { player, screen: first, menu };
    let buttons = vec!["Buy more".into(), "§aBuy".into()];
    let form = Form { title: "Shop".into(), text: String::new(), buttons };
    let show_form = Action::ShowForm { player, screen: second, form };
    assert_eq!(
        answers(&mut server, show_form.clone()),
        [Event::FormFailed { player, screen: second }]
    );
    server.player_mut(ADA).bedrock = true;
    server.apply(show_menu.clone());
    assert_eq!(answers(&mut server, show_menu), []);
    assert_eq!(answers(&mut server, show_form), [Event::ScreenClosed { player, screen: first }]);
    let (actor, click) = (server.actor(ADA), ScreenClick { screen: second, index: 1 });
    let pressed = events(&mut server, |server| server.press(ADA, "buy"));
    assert_eq!(
        (pressed, server.player(ADA).screen()),
        (vec![Event::ScreenClicked { actor, click }], None)
    );
}

#[test]
fn a_weaker_and_longer_effect_outlasts_a_stronger_one() {
    let (mut server, player) = with_ada();
    for (amplifier, ticks) in [(1, 5), (0, 10), (0, 2)] {
        let effect = StatusEffect { effect: "minecraft:speed".into(), amplifier, ticks };
        server.apply(Action::Affect { player, effect });
    }
    let levels = [0, 5, 5].map(|ticks| {
        server.run_ticks(ticks);
        server.player(ADA).effect("speed").map(|effect| effect.amplifier)
    });
    assert_eq!(levels, [Some(1), Some(0), None]);
}

#[test]
fn money_moves_only_when_the_economy_takes_the_whole_payment() {
    let (mut server, player) = with_ada();
    server.set_balance(ADA, &Currency::Vault, 500);
    let pay = |server: &mut Server, fault, hundredths| {
        server.set_fault(plugin::VAULT, fault);
        let action = Action::Pay { task: TASK, player, currency: Currency::Vault, hundredths };
        let Some(Event::Paid { outcome, .. }) = answers(server, action).pop() else { panic!() };
        (outcome, server.balance(ADA, &Currency::Vault))
    };
    assert!(matches!(pay(&mut server, None, -100), (PayOutcome::Refused { .. }, 500)));
    server.set_enabled(plugin::VAULT, true);
    for (fault, hundredths, outcome, left) in [
        (None, -501, "Lacking", 500),
        (None, -100, "Done", 400),
        (Some(Fault::Refuses), -100, "Refused", 400),
        (Some(Fault::Throws), -100, "Unknown", 400),
        (Some(Fault::ThrowsLate), -100, "Unknown", 300),
    ] {
        let (found, balance) = pay(&mut server, fault, hundredths);
        assert!(
            format!("{found:?}").starts_with(outcome) && balance == left,
            "{found:?} {balance}"
        );
    }
}

#[test]
fn a_placeholder_falls_back_on_a_pattern_and_then_on_everyones_value() {
    let (mut server, player) = with_ada();
    let values = |pairs: &[(&str, &str)]| {
        let pairs = pairs.iter();
        pairs.map(|&(name, value)| Placeholder { name: name.into(), value: value.into() }).collect()
    };
    let own = values(&[("kills_*", "0"), ("kills_cow", "2")]);
    server.apply(Action::SetPlaceholders { player: Some(player), values: own });
    server.apply(Action::SetPlaceholders { player: None, values: values(&[("stage", "-")]) });
    let found = ["kills_COW", "kills_pig", "stage", "other"].map(|it| server.placeholder(ADA, it));
    assert_eq!(found.each_ref().map(Option::as_deref), [Some("2"), Some("0"), Some("-"), None]);
}
