//! What an admin is told: before it begins, while it runs, and at the end.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::time::Duration;

use super::{Order, Run, owed};
use crate::Engine;
use crate::context::{Audience, Context, Delay};
use crate::text::Key;

const PROGRESS_EVERY: Duration = Duration::from_secs(10);
const IDS_IN_A_LINE: usize = 10;

pub(super) fn next_progress(cx: &Context) -> Option<Delay> {
    Some(cx.delay(PROGRESS_EVERY))
}

/// What confirming would do.
pub(super) fn preview(engine: &mut Engine) -> Vec<String> {
    let owed = owed::publish(engine);
    let Engine { cx, anchors, sites, builder, uninstall, .. } = &*engine;
    let standing = anchors.ids_where(|anchor| anchor.stands());
    let adopted: Vec<_> = standing.iter().filter(|id| anchors[**id].adopted).collect();
    let (restorable, old): (Vec<_>, Vec<_>) =
        sites.iter().partition(|site| builder.can_raze(site.id, &site.footprint));
    let worlds =
        standing.iter().map(|id| anchors[*id].world).chain(sites.iter().map(|it| it.world));
    let absent: BTreeSet<_> = worlds.filter(|world| cx.server.world(*world).is_none()).collect();

    let (ruins, sites) = (standing.len() - adopted.len(), restorable.len());
    let mut lines = vec![cx.text(Key::UninstallPreview, &[("ruins", &ruins), ("sites", &sites)])];
    lines.extend(listed(cx, Key::UninstallAdopted, &adopted));
    lines.extend(listed(cx, Key::UninstallOldSites, &Vec::from_iter(old.iter().map(|it| it.id))));
    let migrated = standing.iter().filter(|id| anchors[**id].is_inherited()).count();
    lines.extend((migrated > 0).then(|| cx.text(Key::UninstallMigrated, &[("count", &migrated)])));
    if !absent.is_empty() {
        let worlds = uninstall.names.list(absent.into_iter());
        lines.push(cx.text(Key::UninstallWillWait, &[("worlds", &worlds)]));
    }
    lines.extend(owed);
    lines.push(cx.text(Key::UninstallConfirm, &[]));
    lines
}

/// How it stands.
pub(super) fn lines(engine: &mut Engine, Run { sweep, order, .. }: &Run) -> Vec<String> {
    let (cx, names) = (&engine.cx, &engine.uninstall.names);
    if !sweep.is_idle() {
        return vec![
            cx.text(Key::UninstallProgress, &[("done", &sweep.done), ("total", &sweep.total)]),
        ];
    }
    let worlds = names.list(sweep.awaited_worlds());
    let key = if worlds.is_empty() { Key::UninstallDone } else { Key::UninstallWaiting };
    let mut lines =
        vec![cx.text(key, &[("worlds", &worlds), ("count", &(sweep.total - sweep.done))])];
    lines.extend(listed(cx, Key::UninstallAdopted, &sweep.adopted));
    lines.extend(listed(cx, Key::UninstallOldSites, &sweep.old_sites));
    let Order { unrestored, .. } = order;
    lines.extend(
        (*unrestored > 0).then(|| cx.text(Key::UninstallUnrestored, &[("count", unrestored)])),
    );
    lines.extend(owed::publish(engine));
    lines
}

pub(super) fn tell_if_due(engine: &mut Engine, run: &mut Run) {
    let cx = &mut engine.cx;
    if run.sweep.is_idle() {
        let commit = *run.awaited_commit.get_or_insert_with(|| {
            cx.put(&run.order);
            cx.open_commit()
        });
        if cx.committed < commit {
            return;
        }
        (run.next_progress, run.awaited_commit) = (None, None);
    } else {
        run.awaited_commit = None;
        if run.next_progress.is_some_and(|delay| !delay.is_over(cx.now)) {
            return;
        }
        run.next_progress = next_progress(cx);
    }
    for line in lines(engine, run) {
        if let Some(player @ Audience::Player(_)) = run.audience {
            engine.cx.say(player, engine.cx.prefixed(line.clone()));
        }
        engine.cx.say(Audience::Console, line);
    }
}

fn listed(cx: &Context, key: Key, ids: &[impl Display]) -> Option<String> {
    let mut some: Vec<_> = ids.iter().take(IDS_IN_A_LINE).map(|id| format!("#{id}")).collect();
    some.extend((ids.len() > IDS_IN_A_LINE).then(|| "...".to_owned()));
    (!ids.is_empty()).then(|| cx.text(key, &[("count", &ids.len()), ("ids", &some.join(", "))]))
}
