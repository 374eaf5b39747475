//! What a realm does to a ruin's mechanisms.

use super::*;

const HALL: &str = "
spawn-points:
- { id: a, x: 3, y: 0, z: 3, mob: zombie, stage: 1 }
- { id: b, x: 7, y: 0, z: 3, mob: skeleton, stage: 2 }
objectives: { stages: [{ kills: { zombie: 1 } }, { kills: { skeleton: 1 } }] }
mechanisms:
- id: open
  trigger: { type: stage, stage: 2 }
  actions: { type: fill, from: { x: 0, y: 1, z: 5 }, to: { x: 0, y: 2, z: 6 }, material: air }
- id: shut
  trigger: { type: stage, stage: 1 }
  actions: { type: fill, from: { x: 0, y: 1, z: 5 }, to: { x: 0, y: 2, z: 5 }, material: iron_bars }
- id: prize
  trigger: { type: block-break, x: 10, y: 2, z: 5 }
  require-stage: 2
  actions: { type: give, item: bread }";

fn opened() -> (Server, AnchorId) {
    let (mut server, id) = pack("time-limit: 30s", "").room("hall", "", HALL).fight("hall");
    server.give(ADA, KEYSTONE, 1);
    activate(&mut server);
    (server, id)
}

#[test]
fn a_lost_realm_shuts_the_door_that_an_earlier_stage_had_shut() {
    let endings: [fn(&mut Server); 2] = [|it| it.wait(seconds(31)), Server::restart];
    for end in endings {
        let (mut server, _) = opened();
        assert!(server.block(server.at(0, 64, 5)).is("air"));
        end(&mut server);
        server.wait(seconds(4));
        assert!(server.block(server.at(0, 64, 5)).is("iron_bars"));
        assert!(server.block(server.at(0, 64, 6)).is("stone_bricks"));
    }
}

#[test]
fn a_paying_block_that_opens_nothing_stays_locked_in_a_realm() {
    let (mut server, id) = opened();
    assert!(!server.mine(ADA, server.at(10, 65, 5)));
    server.clear(ADA, id);
    assert!(server.mine(ADA, server.at(10, 65, 5)));
    server.wait(seconds(1));
    assert_eq!(server.has(ADA, "bread"), 1);
}
