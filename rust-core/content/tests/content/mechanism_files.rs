use std::time::Duration;

use quarry_content::bundled::install;
use quarry_content::{Deed, Target, Trigger};
use quarry_protocol::{BlockPos, Bounds};

use crate::folder::{BLUEPRINT, Folder, TEMPLATE, compose, solid};

const CLICK: &str = "type: INTERACT, x: 1, y: 0, z: 1";
const SAY: &str = "type: MESSAGE, text: hi";

/// The trigger is on line 3, and the action on line 4.
fn with(trigger: &str, action: &str) -> Folder {
    let text =
        format!("mechanisms:\n- id: m\n  trigger: {{ {trigger} }}\n  actions: [{{ {action} }}]");
    Folder::new().with(BLUEPRINT, text)
}

fn deed(action: &str) -> Deed {
    with(CLICK, action).keep().blueprint.mechanisms[0].deeds[0].clone()
}

#[test]
fn what_is_left_out_has_the_default_of_qinhruins() {
    let mechanism = &with("type: timer, interval: 30", SAY).keep().blueprint.mechanisms[0];
    assert_eq!(mechanism.trigger, Trigger::Timer(Duration::from_secs(30)));
    assert_eq!((mechanism.once, mechanism.require_stage, mechanism.radius), (false, 0, 24.0));
    let pos = BlockPos::new(1, 2, 3);
    let area = Bounds { min: BlockPos::new(1, 0, 3), max: BlockPos::new(2, 2, 3) };
    assert_eq!(
        deed("type: fill, from: {x: 2, y: 0, z: 3}, to: {x: 1, y: 2, z: 3}"),
        Deed::Fill { area, state: "minecraft:air".into() }
    );
    assert_eq!(
        deed("type: Particle, pos: {x: 1, y: 2, z: 3}"),
        Deed::Particle { pos, particle: "minecraft:flame".into(), count: 20, spread: 0.5 }
    );
    assert_eq!(
        deed("type: SPAWN, x: '1', y: 2, z: 3, mob: HUSK, count: '2'"),
        Deed::Spawn { feet: pos, mob: "minecraft:husk".into(), count: 2, level: 1 }
    );
    assert_eq!(
        deed("type: LOOT, table: prize"),
        Deed::Loot {
            table: "prize".into(),
            pos: None,
            growth_scaled: true,
            target: Target::Trigger
        }
    );
    let Deed::Give { item, .. } = deed("type: GIVE, item: 'custom:Sun_Blade'") else { panic!() };
    assert_eq!((&*item.id, item.amount), ("custom:Sun_Blade", 1));
    let Deed::Effect { effect } = deed("type: EFFECT, effect: INCREASE_DAMAGE") else { panic!() };
    assert_eq!((&*effect.effect, effect.amplifier, effect.ticks), ("minecraft:strength", 0, 100));
}

#[test]
fn a_sound_is_a_key_a_constant_or_a_resource_packs() {
    for (written, key) in [
        ("ENTITY_ENDER_DRAGON_GROWL", "minecraft:entity.ender_dragon.growl"),
        ("minecraft:entity.ender_dragon.growl", "minecraft:entity.ender_dragon.growl"),
        ("Block.Note-Block.Bell", "minecraft:block.note_block.bell"),
        ("mypack:door.creak", "mypack:door.creak"),
    ] {
        let found = deed(&format!("type: sound, sound: '{written}'"));
        assert_eq!(found, Deed::Sound { sound: key.into(), volume: 1.0, pitch: 1.0 });
    }
}

#[test]
fn a_bad_trigger_is_an_error() {
    for (trigger, expected) in [
        ("type: INTERCAT, x: 1, y: 0, z: 1", "Did you mean `INTERACT`?"),
        ("x: 1, y: 0, z: 1", "`type` is missing"),
        ("type: REDSTONE", "has no position"),
        ("type: BLOCK_BREAK, x: 1200, y: 0, z: 1", "32 blocks outside the structure"),
        ("type: REGION_ENTER, from: {x: 0, y: 0, z: 0}", "`to` is missing"),
        ("type: TIMER, interval: 0", "half a second"),
        ("type: STAGE, stage: 0", "stages count from 1"),
        ("type: STAGE, stage: 3", "does not reach stage 3"),
    ] {
        let content = with(trigger, SAY).reports(&[&format!(":3:...error: ...{expected}")]);
        assert!(content.templates.is_empty());
    }
}

#[test]
fn a_bad_action_is_an_error() {
    const AREA: &str = "from: {x: 0, y: 0, z: 0}, to: {x: 1, y: 1, z: 1}";
    for (action, expected) in [
        ("type: MESAGE, text: hi", "Did you mean `MESSAGE`?"),
        (&format!("type: FILL, {AREA}, material: stoen"), "Did you mean `stone`?"),
        (&format!("type: FILL, {AREA}, material: command_block"), "cannot be placed"),
        ("type: SPAWN, x: 1, y: 1, z: 1, mob: zombi", "Did you mean `zombie`?"),
        ("type: SPAWN, x: 1, y: 1, z: 1, mob: zombie, count: 65", "to 64"),
        ("type: MESSAGE", "`text` is missing"),
        ("type: TITLE", "`title` is missing"),
        ("type: SOUND, sound: block.bell.usse", "Did you mean `block.bell.use`?"),
        ("type: EFFECT, effect: sped", "Did you mean `speed`?"),
        ("type: COMMAND, command: \"a\\nop b\"", "one line"),
        ("type: COMMAND, command: a, as: op", "`console`"),
        ("type: LOOT, table: prise", "Did you mean `prize`?"),
        ("type: TELEPORT", "has no position"),
        ("type: TELEPORT, x: 1, pos: {x: 1, y: 1, z: 1}", "given twice"),
        ("type: PARTICLE, x: 1, y: 1, z: 1, particle: flaem", "Did you mean `flame`?"),
        ("type: GIVE, item: daimond", "Did you mean `diamond`?"),
    ] {
        let content = with(CLICK, action).reports(&[&format!(":4:...error: ...{expected}")]);
        assert!(content.templates.is_empty());
    }
}

#[test]
fn what_would_silently_do_nothing_is_a_warning() {
    const HUGE: &str = "type: FILL, from: {x: -20, y: 0, z: -20}, to: {x: 20, y: 20, z: 20}";
    for (trigger, action, expected) in [
        (CLICK, HUGE, "35301 blocks is left out"),
        (CLICK, "type: MESSAGE, text: hi, sound: x", "MESSAGE has no use for `sound`"),
        (CLICK, "type: COMMAND, command: 'pay {name}'", "`{name}` is not filled in"),
        (CLICK, "type: NPC", "at 0 0 0"),
        ("type: STAGE, stage: 2", "type: GIVE, item: bread", "`target: all`"),
    ] {
        let content = with(trigger, action).reports(&[&format!(":4:...warning: ...{expected}")]);
        assert!(content.templates.contains_key("keep"));
    }
    with(CLICK, HUGE).with("config.yml", "mechanisms: {max-fill-volume: 40000}").clean();
    let commands = "spawn-commands: [{command: 'a <minx>'}, {command: 'b <red> <gold> <x>'}]";
    Folder::new().with(BLUEPRINT, commands).reports(&["`<minx>` is not filled in"]);
}

#[test]
fn an_id_is_not_repeated_and_an_origin_exists() {
    let one = format!("{{ id: m, trigger: {{ {CLICK} }}, actions: {{ {SAY} }} }}");
    Folder::new()
        .with(BLUEPRINT, format!("mechanisms: [{one}, {one}]"))
        .reports(&["`m` is repeated"]);
    Folder::new()
        .with(TEMPLATE, "structure: {builder: temple}")
        .with(BLUEPRINT, format!("mechanisms: {}", one.replace("id: m", "origin: horde")))
        .reports(&["note: ", "note: ", "error: no chest ...`horde`. Did you mean `hoard`?"]);
}

#[test]
fn a_parts_entries_move_with_it_and_follow_the_stages_that_are_left() {
    let part = format!(
        "cores: {{x: 1, y: 0, z: 0}}\nmechanisms: {{ id: m, require-stage: 3, trigger: {{ {CLICK} }}, actions: {{ {SAY} }} }}"
    );
    let whole = "spawn-points: {x: 1, y: 0, z: 1, mob: husk, stage: 2}\n\
                 objectives: {stages: [{kills: all}, {kills: all}]}\n\
                 variants:\n- {id: a, x: 4, y: 1, z: 2, options: altar}\n\
                 - {id: b, x: 0, y: 1, z: 5, options: [{template: den, weight: 0.000001}, none]}";
    let folder = Folder::new()
        .with(BLUEPRINT, whole)
        .with_part("altar", &solid((2, 1, 2), "stone"), &part)
        .with_part(
            "den",
            &solid((1, 1, 1), "stone"),
            "spawn-points: {x: 0, y: 0, z: 0, mob: zombie}",
        );
    let blueprint = compose(&folder.keep(), 1).blueprint;
    assert_eq!(blueprint.cores, [BlockPos::new(5, 1, 2)]);
    let [mechanism] = &blueprint.mechanisms[..] else { panic!("{:?}", blueprint.mechanisms) };
    assert_eq!((&*mechanism.id, mechanism.require_stage), ("a/altar/m", 2));
    assert_eq!(mechanism.trigger, Trigger::Interact(BlockPos::new(5, 1, 3)));
}

#[test]
fn every_bundled_trigger_block_is_there_in_every_ruin() {
    let folder = Folder::empty();
    install(folder.path()).unwrap();
    let content = folder.clean();
    let meant = [
        ("kiln", "decorated_pot"),
        ("crypt", "soul_lantern"),
        ("temple", "ochre_froglight"),
        ("undercroft", "anvil"),
    ];
    for (id, block) in meant {
        let (template, mut found) = (&content.templates[id], 0);
        for seed in 0..20 {
            let composed = template.recipe.is_some().then(|| compose(template, seed));
            let (structure, blueprint) =
                composed.as_ref().map_or((&template.structure, &template.blueprint), |it| {
                    (&it.structure, &it.blueprint)
                });
            for pos in blueprint.mechanisms.iter().filter_map(|it| it.trigger.block()) {
                let state = structure.state(pos);
                assert!(state.is_some_and(|it| it.id().ends_with(block)), "{id} {seed}: {state:?}");
                found += 1;
            }
        }
        assert!(found > 0, "{id}");
    }
}
