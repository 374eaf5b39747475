//! Killed at each tick of a build and of a restore: no snapshot is lost and no orphan is left.

use crate::support::*;

#[derive(Clone, Copy, Debug)]
enum Chunks {
    /// A player keeps them loaded, so nothing saves them but the crash's own mix.
    Viewed,
    /// Each is saved as the plugin lets it go.
    Held(Platform),
}

/// Land with a stocked chest in each of the crypt's two chunks, and a budget so small that the
/// work in one chunk takes several ticks.
fn homestead(chunks: Chunks) -> Server {
    let pack = Pack::new().only("crypt").with(|options| {
        (options.cells_per_milli, options.view_chunks, options.load_delay_ticks) = (100, 1, 1);
    });
    let mut server = match chunks {
        Chunks::Held(platform) => pack.on(platform).start(),
        Chunks::Viewed => pack.start(),
    };
    for x in [10, 20] {
        server.set_block(server.at(x, 63, 0), Block::of("chest[facing=west]"));
        server.contents_mut(server.at(x, 63, 0)).unwrap().push(bread(7));
    }
    if let Chunks::Viewed = chunks {
        watch(&mut server);
    }
    server.tick();
    server.save();
    server
}

/// High above the ruin, so that its chunks load and it does not wake.
fn watch(server: &mut Server) {
    if server.players().is_empty() {
        server.join(ADA, server.at(15, 200, 5));
    }
    server.run_ticks(20);
}

fn begin(server: &mut Server) -> AnchorId {
    server.begin_ruin("crypt", server.at(10, 63, 0), Rotation::None).unwrap()
}

/// The land before and after a build, and the ticks that a build and a restore take.
fn rehearse(chunks: Chunks) -> (Land, Land, [u32; 2]) {
    let mut server = homestead(chunks);
    let before = server.land();
    let id = begin(&mut server);
    let build_ticks = ticks_of_work(&mut server, id);
    let built = server.land();
    server.run(CONSOLE, &format!("/qr remove {id}"));
    (before, built, [build_ticks, ticks_of_work(&mut server, id)])
}

/// Up to a tick past the last hold. Asking the core each tick would hurry the job along.
fn ticks_of_work(server: &mut Server, id: AnchorId) -> u32 {
    let mut last_held = 0;
    for tick in 1..200 {
        server.tick();
        if !server.held_chunks().is_empty() {
            last_held = tick;
        }
    }
    assert!(!server.anchor(id).unwrap().under_work);
    last_held + 2
}

/// Whatever the database kept, the world must agree with it, and a removal must undo it all.
fn assert_recovers(server: &mut Server, id: AnchorId, [before, built]: [&Land; 2], when: &str) {
    server.finish_work(id);
    watch(server);
    if let Some(anchor) = server.anchor(id).filter(|it| it.state != AnchorState::Recycled) {
        assert!(!anchor.under_work && anchor.locked, "{when}: {anchor:?}");
        server.assert_land(built, when);
        server.remove(id);
    }
    server.assert_land(before, when);
    assert_eq!((server.spilled(), server.held_chunks()), (&[][..], vec![]), "{when}");
    assert_eq!(server.complaints().iter().find(|it| !it.contains("database")), None, "{when}");
}

fn kill_each_tick_of_a_build(chunks: Chunks) {
    let (before, built, [ticks, _]) = rehearse(chunks);
    for (ticks, crash) in
        (1..=ticks).flat_map(|ticks| Crash::of_chunks().map(move |it| (ticks, it)))
    {
        let mut server = homestead(chunks);
        let id = begin(&mut server);
        crash.after(ticks, &mut server);
        assert!(ticks < 3 || server.anchor(id).is_some(), "the ruin was forgotten");
        assert_recovers(&mut server, id, [&before, &built], &format!("tick {ticks}, {crash:?}"));
    }
}

fn kill_each_tick_of_a_restore(chunks: Chunks, build_saved: bool) {
    let (before, built, [_, ticks]) = rehearse(chunks);
    for (ticks, crash) in
        (1..=ticks).flat_map(|ticks| Crash::of_chunks().map(move |it| (ticks, it)))
    {
        let mut server = homestead(chunks);
        let id = begin(&mut server);
        assert!(server.finish_work(id));
        if build_saved {
            server.save();
        }
        server.run(CONSOLE, &format!("/qr remove {id}"));
        crash.after(ticks, &mut server);
        assert!(
            ticks < 3 || server.state(id) == AnchorState::Recycled,
            "the removal was forgotten"
        );
        assert_recovers(&mut server, id, [&before, &built], &format!("tick {ticks}, {crash:?}"));
    }
}

#[test]
fn a_build_beside_a_player() {
    kill_each_tick_of_a_build(Chunks::Viewed);
}

#[test]
fn a_build_far_from_anyone() {
    kill_each_tick_of_a_build(Chunks::Held(Platform::Paper));
}

#[test]
fn a_restore_of_a_ruin_that_was_saved() {
    kill_each_tick_of_a_restore(Chunks::Viewed, true);
}

#[test]
fn a_restore_of_a_ruin_that_was_never_saved() {
    kill_each_tick_of_a_restore(Chunks::Viewed, false);
}

#[test]
fn a_restore_far_from_anyone_on_spigot() {
    kill_each_tick_of_a_restore(Chunks::Held(Platform::Spigot), true);
}

#[test]
fn a_second_crash_while_the_first_is_mended() {
    let (before, built, [ticks, _]) = rehearse(Chunks::Viewed);
    for (ticks, crash) in
        (1..=ticks).zip(Crash::of_chunks().collect::<Vec<_>>().into_iter().cycle())
    {
        let mut server = homestead(Chunks::Viewed);
        let id = begin(&mut server);
        assert!(server.finish_work(id));
        server.tick();
        server.crash();
        crash.after(ticks, &mut server);
        assert_recovers(&mut server, id, [&before, &built], &format!("tick {ticks}, {crash:?}"));
    }
}

#[test]
fn a_chunk_that_comes_back_unsaved_confirms_nothing() {
    let (before, built, _) = rehearse(Chunks::Viewed);
    let mut server = homestead(Chunks::Viewed);
    let id = begin(&mut server);
    for (command, land) in [("/qr version".into(), &built), (format!("/qr remove {id}"), &before)] {
        server.run(CONSOLE, &command);
        server.wait(minutes(60));
        server.loaded_chunks().into_iter().for_each(|chunk| server.blink_chunk(chunk));
        server.tick();
        server.crash();
        server.wait(seconds(3));
        server.assert_land(land, &format!("after {command}"));
        server.save();
    }
}
