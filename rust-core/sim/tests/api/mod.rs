//! The calls and events of the Java API.

use quarry_protocol::{ApiCall, Notice, Proposal, Verdict};

use crate::support::*;

fn order(
    server: &mut Server,
    ticket: u64,
    template: &str,
    place: Place,
) -> Result<AnchorId, String> {
    server.api(ApiCall::Spawn { ticket, template: template.to_owned(), place, rotation: None });
    server.wait(seconds(5));
    let answers = server.notices().iter().filter_map(|notice| match notice {
        Notice::Ordered { ticket: it, anchor, refusal } if *it == ticket => {
            Some(anchor.as_ref().map(|it| it.id).ok_or_else(|| refusal.clone()))
        }
        _ => None,
    });
    let mut answers: Vec<_> = answers.collect();
    assert_eq!(answers.len(), 1, "{answers:?}");
    answers.remove(0)
}

fn ids(server: &mut Server, call: ApiCall) -> Vec<AnchorId> {
    let Some(Verdict::Anchors { anchors }) = server.api(call) else { panic!("no anchors") };
    anchors.iter().map(|it| it.id).collect()
}

#[test]
fn a_ruin_is_ordered_found_and_removed() {
    let mut server = Pack::new().start();
    let (here, there) = (server.at(0, 63, 0), server.at(300, 63, 0));
    let far = order(&mut server, 1, "camp", there).unwrap();
    let near = order(&mut server, 2, "Crypt", here).unwrap();
    let spawned = server.notices().iter().filter(|it| matches!(it, Notice::Spawned { .. }));
    assert_eq!(spawned.count(), 2);
    assert_eq!(ids(&mut server, ApiCall::Ruins), [far, near]);
    assert_eq!(ids(&mut server, ApiCall::Near { place: here, radius: u32::MAX }), [near, far]);
    assert_eq!(ids(&mut server, ApiCall::Near { place: here, radius: 100 }), [near]);

    assert_eq!(server.api(ApiCall::Remove { id: near }), Some(Verdict::Allow));
    assert_eq!(server.api(ApiCall::Remove { id: near }), Some(Verdict::Deny));
    assert_eq!(ids(&mut server, ApiCall::Ruins), [far]);
}

#[test]
fn each_refusal_is_answered_once_with_its_reason() {
    let mut server = Pack::new().start();
    let here = server.at(0, 63, 0);
    let nowhere = Place { world: Default::default(), ..here };
    let cases = [
        ("crpyt", here, "There is no template crpyt. Did you mean crypt?"),
        ("crypt", nowhere, "That place is in no loaded world."),
        ("crypt", server.at(i32::MAX, i32::MAX, 0), "That place is in no loaded world."),
        ("crypt", server.at(0, 900, 0), "The ruin would reach from y 900"),
    ];
    for (ticket, (template, place, why)) in (1..).zip(cases) {
        let refusal = order(&mut server, ticket, template, place).unwrap_err();
        assert!(refusal.starts_with(why), "{refusal}");
    }
    server.veto(|proposal| matches!(proposal, Proposal::Spawn { .. }));
    assert!(order(&mut server, 9, "crypt", here).unwrap_err().contains("cancelled"));
    assert_eq!(server.land(), Land::new());
}

#[test]
fn the_templates_are_listed_and_an_unknown_item_is_none() {
    let mut server = Pack::new().start();
    let lines = ["camp", "crypt", "gate"].map(str::to_owned).to_vec();
    assert_eq!(server.api(ApiCall::Templates), Some(Verdict::Lines { lines }));
    let call = ApiCall::Item { id: "minecraft:diamond".to_owned(), amount: 1 };
    assert_eq!(server.api(call), Some(Verdict::Items { items: Vec::new() }));
}
