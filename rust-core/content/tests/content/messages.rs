use crate::folder::Folder;

const OWN: &str = "lang/en_US/quarryruins.yml";

#[test]
fn the_bundled_messages_have_dotted_keys_and_colours() {
    let messages = Folder::empty().clean().messages;
    assert!(messages["prefix"].contains('§') && messages["fight.stage-name"].contains("{stage}"));
}

#[test]
fn files_override_key_by_key() {
    let english = Folder::empty().clean().messages;
    let messages = Folder::empty()
        .with("config.yml", "language: de-de")
        .with(OWN, "prefix: ''\nreward: {none: Nope, waiting: Wait}")
        .with("lang/de_DE/a.yml", "reward.none: ['&cNein', Nichts]")
        .clean()
        .messages;
    let own = ["prefix", "reward.none", "reward.waiting"].map(|key| messages[key].as_str());
    assert_eq!(own, ["", "§cNein\nNichts", "Wait"]);
    assert_eq!(messages["reward.earned"], english["reward.earned"]);
    assert_eq!(messages.len(), english.len());
}

#[test]
fn slips_are_warnings_with_a_suggestion() {
    Folder::empty()
        .with("config.yml", "language: en_UK")
        .with(OWN, "fight:\n  stage-nmae: x\n  approach: 'To {riun}'")
        .reports(&[
            "config.yml:1:11: warning: ...Did you mean `en_US`?",
            "quarryruins.yml:2:3: warning: ...Did you mean `fight.stage-name`?",
            "quarryruins.yml:3:13: warning: unknown placeholder `{riun}`. Did you mean `ruin`?",
        ]);
}

#[test]
fn a_message_that_yaml_takes_for_a_section_is_an_error() {
    let folder = Folder::empty().with(OWN, "fight:\n  title-new: {ruin}");
    let messages = folder.reports(&[":2:3: error: ...needs quotes"]).messages;
    assert_eq!(messages, Folder::empty().clean().messages);
}

#[test]
fn a_qinhruins_file_gets_one_note() {
    let folder = Folder::empty().with("lang/en_US/gui.yml", "gui: {a: x, b: y}");
    folder.reports(&["gui.yml: note: ...QinhRuins"]);
}

#[test]
fn a_bundled_language_needs_no_files_and_can_be_edited() {
    let folder = Folder::empty().with("config.yml", "language: zh-cn");
    assert_eq!(folder.clean().messages["info.locked"], "已锁定");
    let messages = folder.with("lang/zh_CN/mine.yml", "info.locked: 锁住").clean().messages;
    assert_eq!([&messages["info.locked"], &messages["info.unlocked"]], ["锁住", "未锁定"]);
}
