use quarry_content::{GuideDisplay, GuideItem};
use quarry_protocol::{Gesture, Item};

use crate::folder::{Folder, TEMPLATE};

fn with_config(keys: &str) -> Folder {
    Folder::empty().with("config.yml", format!("guide: {{{keys}}}"))
}

#[test]
fn every_setting_is_read() {
    let keys = "display: actionbar, max-search-radius: 500.0, discover-radius: 9, refresh-ticks: 3, \
                exit-action: drop, actionbar: '&e{distance}', confirm: {yes-name: Go}, \
                particle: {type: DUST, points: 2, near-color: red, far-color: '#0000Fe'}";
    let guide = with_config(keys).clean().guide;
    assert_eq!((guide.display, guide.exit), (GuideDisplay::ActionBar, Some(Gesture::Drop)));
    assert_eq!((guide.search_radius, guide.discover_radius, guide.refresh_ticks), (500, 9, 3));
    let texts = [guide.texts.action_bar, guide.texts.yes, guide.texts.no];
    assert_eq!(texts.each_ref().map(Option::as_deref), [Some("§e{distance}"), Some("Go"), None]);
    let trail = guide.trail.unwrap();
    assert_eq!((&*trail.particle, trail.points), ("minecraft:dust", 2));
    assert_eq!((trail.near_color, trail.far_color), (0xFF_00_00, 0xFE));
    assert_eq!(with_config("particle: {enabled: off}").clean().guide.trail, None);
}

#[test]
fn a_wrong_setting_gets_a_suggestion() {
    with_config("title: '{range}', particle: {type: flme, far-color: aqau}").reports(&[
        "warning: unknown placeholder...`{distance}`",
        "Did you mean `flame`?",
        "Did you mean `AQUA`?",
    ]);
}

#[test]
fn a_reference_comes_before_the_section_unless_its_plugin_is_absent() {
    let section = "guide-item: {material: MAP, name: Chart, lore: [Old], model-data: 7}";
    let with =
        |reference| Folder::new().with(TEMPLATE, format!("guide_item: '{reference}'\n{section}"));
    let chart = Item {
        name: Some("Chart".to_owned()),
        lore: vec!["Old".to_owned()],
        model_data: Some(7),
        ..Item::plain("minecraft:map", 1)
    };
    assert_eq!(with("").keep().guide.item, chart);
    assert_eq!(with("CLOCK").keep().guide.item, Item::plain("minecraft:clock", 1));
    assert_eq!(with("ia:chart").reports(&["needs ItemsAdder"]).templates["keep"].guide.item, chart);
    with("qinhruins:guide_keep").reports(&["error: `guide_item` cannot be"]);
    assert_eq!(Folder::new().keep().guide, GuideItem::default());
}

#[test]
fn a_guide_that_is_kept_gets_a_note() {
    let folder = Folder::new().with(TEMPLATE, "guide-item: {consumable: false}");
    assert!(!folder.reports(&["note: players keep this guide"]).templates["keep"].guide.consumable);
}
