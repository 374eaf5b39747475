//! `/ruin admin generate`, `list` and `tp`.

use super::*;

fn with_admin(mut server: Server) -> Server {
    server.enrol(ADA, server.at(5, 100, 2)).op = true;
    server.arrive(ADA);
    server
}

#[test]
fn generate_reports_to_whoever_asked_and_refuses_a_full_register() {
    let mut server = with_admin(idle("count: 3"));
    server.wait(seconds(5));
    assert_eq!(server.sites(), []);
    assert!(server.say(ADA, "/ruin admin generate").contains("Surveying world"));
    assert!(server.run(CONSOLE, "/ruin admin generate").concat().contains("under way"));
    assert_eq!(server.survey().len(), 3);
    assert_eq!(server.times_told(ADA, "All 3 ancient sites"), 1);
    assert!(server.say(ADA, "/ruin admin generate").contains("The register is full"));
}

#[test]
fn generate_names_the_worlds_when_its_own_is_missing() {
    let answer = pack("", "world: wrold").start().run(CONSOLE, "/ruin admin generate").concat();
    assert!(answer.contains("wrold") && answer.contains("These are: world"), "{answer}");
}

#[test]
fn a_survey_whose_world_never_loads_says_so_once() {
    let mut server = pack("", "world: wrold").start();
    server.wait(minutes(3));
    let complaints = server.complaints();
    assert!(complaints.len() == 1 && complaints[0].contains("wrold"), "{complaints:?}");
}

#[test]
fn list_has_pages_whose_hints_can_be_typed() {
    let mut server = pack("count: 12", "layout: {strata: 1}").start();
    assert!(server.run(CONSOLE, "/ruin admin list").concat().contains("No such site"));
    server.survey();
    let first = server.run(CONSOLE, "/ruin admin list Catacomb");
    assert!(first[0].contains("12 catacombs") && first[10].contains("#10"), "{first:?}");
    let hint = &first[11][first[11].find('/').unwrap()..];
    let second = server.run(CONSOLE, hint);
    assert!(second.len() == 3 && second[2].contains("#12"), "{second:?}");
    for (typed, answer) in [("3", "1 to 2"), ("tomb", "sunken_shrine"), ("shrine", "No such site")]
    {
        let lines = server.run(CONSOLE, &format!("/ruin admin list {typed}")).concat();
        assert!(lines.contains(answer), "{lines}");
    }
}

#[test]
fn tp_goes_to_the_tell_or_to_a_stratum() {
    let mut server = pack("count: 1", "").start();
    let site = server.survey().remove(0);
    let mut server = with_admin(server);
    for (arguments, pos) in [("1", site.surface), ("#1 3", site.floors[3].stand)] {
        server.say(ADA, &format!("/ruin admin tp {arguments}"));
        assert_eq!(server.player(ADA).state.place.pos, pos);
    }
    assert!(server.say(ADA, "/ruin admin tp 2").contains("There is no site"));
    assert!(server.say(ADA, "/ruin admin tp 1 4").contains("0 to 3"));
    assert_eq!(server.complete(ADA, "/ruin admin tp 1 "), ["0", "1", "2", "3"]);
}
