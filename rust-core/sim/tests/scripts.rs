//! The runner itself: each step does what the docs say, and each expectation can fail.

use quarry_sim::script::{Blame, Passed, Script, ScriptError};

use crate::support::*;

const FIGHT: &str = "content pack\nplace crypt 0 63 0 as ruin\njoin ada 5 64 2\nwait 3s\n";

fn play(text: &str) -> Result<Passed, ScriptError> {
    Script::parse(&Pack::path().with_file_name("test.play"), text)?.play(|line| println!("{line}"))
}

#[track_caller]
fn passes(steps: &str) {
    if let Err(error) = play(&format!("{FIGHT}{steps}")) {
        panic!("{error}");
    }
}

/// The last of the steps is the one to blame.
#[track_caller]
fn stops(steps: &str, blame: Blame, message: &str) {
    let text = format!("{FIGHT}{steps}");
    let error = play(&text).expect_err(steps);
    let [problem] = &error.problems[..] else { panic!("{error}") };
    assert_eq!((error.blame, problem.line()), (blame, Some(text.lines().count())), "{error}");
    assert!(problem.message.contains(message), "{error}");
}

#[test]
fn each_expectation_fails_with_what_it_found() {
    for (step, found) in [
        ("expect state ruin CLEARED", "found ACTIVE"),
        ("expect stage ruin 2", "found stage 1"),
        ("expect mobs zombie 2", "found 3"),
        ("expect mobs all at-most 4", "found 5"),
        ("expect mobs skeleton at-least 3", "found 2"),
        ("expect mobs all 5 within 9 of 40 64 0", "found 0"),
        ("expect anchors 0", "found 1"),
        ("expect block 0 65 5 air", "found stone_bricks"),
        ("expect block 5 64 9 chest[facing=east]", "facing=north"),
        ("expect has ada diamond 1", "found 0"),
        ("expect told ada \"falls silent\"", "found other lines"),
        ("expect not-told ada \"Crypt\"", "Test Crypt"),
        ("expect terrain untouched", "stone_bricks at 0 63 0"),
        ("kill ada zombie 4", "needed 4 zombie, found 3"),
        ("lose creeper by blast", "needed 1 creeper, found 0"),
        ("convert husk zombie", "needed 1 husk"),
        ("take ada stick", "found 0"),
        ("give ada stick 9999", "no room"),
        ("place camp 3 63 3 as other", "refused"),
        ("expect told ada \"Test Crypt\" 9", "9 times"),
        ("forget\nexpect told ada \"Crypt\"", "found no lines"),
        ("expect at ada 5 64 3", "found 5 64 2"),
        ("expect health zombie 19", "found 20"),
        ("expect contains 5 64 9 bread 1", "found 0"),
        ("expect contains 0 64 0 bread 0", "found stone_bricks"),
        ("expect lore ada stick \"Old\"", "found no lines"),
        ("expect screen ada menu", "found no screen"),
        ("expect screen ada \"Codex\"", "found no screen"),
        ("expect sound ada entity.cow.ambient", "to hear"),
        ("expect particle flame", "found no lines"),
        ("expect highlights ada at-least 1", "found 0"),
        ("expect effect ada darkness", "found 0"),
        ("expect healing ada banned", "found allowed"),
        ("expect shots 1", "found 0"),
        ("fund ada 2.5\nexpect balance ada 2", "found 2.5"),
        ("expect command console \"say\"", "found no lines"),
        ("expect placeholder ada nothing \"\"", "no such placeholder"),
        ("expect event cleared", "found 0"),
        ("expect sites 1", "found 0"),
        ("expect finds ada 0", "no site's room"),
        ("goto ada catacomb 0", "found no sites"),
        ("open ada", "no site's room"),
        ("hold ada stick", "has no stick"),
        ("click ada", "holds nothing"),
        ("craft ada stick", "no recipe"),
        ("press ada \"Yes\"", "found no screen"),
        ("tame ada zombie", "can be tamed"),
    ] {
        stops(step, Blame::Run, found);
    }
}

#[test]
fn a_wrong_line_is_named_with_its_cause() {
    for (step, cause) in [
        ("kil ada zombie", "did you mean `kill`"),
        ("kill ada zombi", "did you mean `zombie`"),
        ("kill adda zombie", "did you mean `ada`"),
        ("kill ada zombie -1", "whole number"),
        ("kill ada zombie 1 2", "`2` is left over"),
        ("move ada 1 2", "Z is missing"),
        ("move ada 1 2 99999999999", "Z should be"),
        ("join ADA 0 64 0", "online already"),
        ("join console 0 64 0", "no player can be called"),
        ("quit ada\nuse ada 0 64 0", "has quit"),
        ("wait soon", "not a duration"),
        ("lose zombie by magic", "`lava`"),
        ("place crypt 50 63 0 45 as other", "`90`"),
        ("place crypt 50 63 0", "`as` is missing"),
        ("place cript 50 63 0 as other", "did you mean `crypt`"),
        ("put ada 0 64 0 chest[", "not a block"),
        ("explode 0 64 0 NaN", "the radius"),
        ("run console /qr remove {riun}", "did you mean `ruin`"),
        ("run ada qr list", "start with `/`"),
        ("expect", "missing"),
        ("expect state ruin ASLEEP", "`DORMANT`"),
        ("expect told ada Crypt", "quotes"),
        ("expect has ada diamonds 1", "did you mean `diamond`"),
        ("server spigot", "must come before"),
        ("content other", "only one"),
        ("terrain varied", "must come before"),
        ("world mines", "no world `mines`"),
        ("world World end", "already"),
        ("pregenerate 0 0 99999 99999", "at most"),
        ("goto ada catacomb deep", "the stratum should be"),
        ("expect has ada quarryruins:relic_con 0", "did you mean `relic_coin`"),
        ("give ada quarryruins:guide_nowhere", "makes no item"),
        ("expect has ada quarryruins:keystone_2 0", "only `give`"),
        ("permit ada quarryruins.fly", "no permission"),
        ("fund ada 5 gems", "`playerpoints`"),
        ("expect event dawn", "`cleared`"),
        ("expect shots some", "`at-least N`"),
    ] {
        stops(step, Blame::Script, cause);
    }
}

#[test]
fn every_wrong_line_is_reported_before_anything_plays() {
    let error = play("expect mobs all 9\nfly\n\n# fine\nwait\n").unwrap_err();
    let lines: Vec<_> = error.problems.iter().map(|problem| problem.line()).collect();
    assert_eq!((error.blame, lines), (Blame::Script, vec![Some(2), Some(5)]));
}

#[test]
fn names_ignore_case() {
    passes(
        "KILL Ada ZOMBIE # one\r\n\tExpect Mobs minecraft:Zombie 2\r\nexpect state RUIN active\n\
         place CAMP 100 63 0 90 AS Tents\nexpect block 110 64 5 AIR\n\
         run CONSOLE /qr remove {tents}\nexpect state TENTS recycled\nexpect told ADA \"Crypt\"",
    );
}

#[test]
fn kill_takes_the_nearest() {
    passes(
        "place crypt 30 63 0 as east\nmove ada 35 64 2\nwait 3s\nexpect mobs all 10\n\
         kill ada zombie 3\nkill ada skeleton 2\nwait 1s\nexpect stage east 2\nexpect stage ruin 1",
    );
}

#[test]
fn a_crash_goes_back_to_each_last_write() {
    passes(
        "give ada stick 2\nput ada 20 64 0 oak_planks\nsave\n\
         give ada stick\nput ada 21 64 0 oak_planks\nsave chunks\nput ada 22 64 0 oak_planks\ncrash\n\
         expect has ada stick 2\nexpect block 21 64 0 oak_planks\nexpect block 22 64 0 air\n\
         take ada stick\nquit ada\ncrash\nexpect has ada stick 1\n\
         join ada 20 64 2\nput ada 23 64 0 glass\nmove ada 900 64 0\ncrash\nexpect block 23 64 0 glass",
    );
}

#[test]
fn an_admin_joins_with_permissions_and_loses_them_without_the_word() {
    passes(
        "join bob 5 64 3 admin level 30\nbreak bob 0 65 5\nexpect block 0 65 5 air\n\
         quit bob\njoin bob 5 64 3\nbreak bob 0 65 6\nexpect block 0 65 6 stone_bricks",
    );
}

#[test]
fn the_steps_that_change_the_server_do_so() {
    passes(
        "hurt ada zombie 19\nexpect mobs zombie 3\nhurt ada zombie 1\nexpect mobs zombie 2\n\
         convert zombie drowned\nexpect mobs drowned 1\n\
         difficulty peaceful\nexpect mobs all 0\ndifficulty normal\nwait 40s\nexpect mobs all 4\n\
         gamemode ada spectator\nwait 2m\nexpect state ruin DORMANT\ngamemode ada survival\n\
         place camp 200 63 40 as camp\nexplore ada 200\nexpect state camp ACTIVE\n\
         disk full\nrun console /qr remove {camp}\ndisk free\nwait 1m\nexpect anchors 1",
    );
}

#[test]
fn the_steps_with_items_do_what_a_player_would() {
    passes(
        "give ada quarryruins:relic_coin 2\ngive ada gold_nugget\nrename ada \"Gift\"\n\
         expect lore ada quarryruins:relic_coin \"Relic Coin\"\n\
         hold ada gold_nugget\nrename ada \"Relic Coin\"\nenchant ada looting 3\nclick ada\nwait 1s\n\
         expect lore ada gold_nugget \"Relic Coin\"\nexpect has ada quarryruins:relic_coin 2\n\
         drop ada\nexpect has ada gold_nugget 0\ncollect ada\nexpect has ada gold_nugget 1\n\
         hold ada quarryruins:relic_coin\nswap ada\nfill ada dirt\nexpect has ada dirt 2240",
    );
}

#[test]
fn a_bedrock_player_gets_a_form_unless_forms_fail_or_the_node_is_denied() {
    passes(
        "join bob 5 64 3 bedrock\nrun bob /qr codex\nwait 1s\nexpect screen bob form\n\
         close bob\nexpect screen bob none\nforms failing\n\
         forbid bob quarryruins.command.codex\nrun bob /qr codex\nwait 1s\nexpect screen bob none\n\
         permit bob quarryruins.command.codex\nrun bob /qr codex\nwait 1s\nexpect screen bob menu",
    );
}

#[test]
fn a_mob_strays_is_busy_and_is_tamed() {
    passes(
        "join bob 200 64 0 admin\nrun bob /qr spawner wolf 1 4 5s\nwait 3s\n\
         busy wolf\nlead wolf 230 64 0\nwait 1m\nexpect mobs wolf 1 within 0 of 230 64 0\n\
         idle wolf\nwait 1m\nexpect mobs wolf 1 within 8 of 200 64 0\n\
         tame bob wolf\nwait 10s\nexpect mobs wolf 2",
    );
}

#[test]
fn a_wait_of_a_year_takes_few_ticks_and_the_whole_time() {
    let (mut server, _) = crypt_fight();
    let (ticks, start) = (server.ticks(), server.now());
    server.wait(minutes(365 * 24 * 60));
    assert_eq!(server.now().since(start), minutes(365 * 24 * 60));
    assert!(server.ticks() - ticks <= 6001, "{} ticks", server.ticks() - ticks);
    assert_eq!(server.mobs().len(), 5);
}
