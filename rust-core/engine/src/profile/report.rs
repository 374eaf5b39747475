//! The lines of `/qr profile`.

use std::time::Duration;

use super::Tally;
use crate::Engine;
use crate::command::{Answer, Call};
use crate::context::Context;
use crate::text::Key;

/// The rest are added up in one line.
const FEATURES_NAMED: usize = 8;

pub(crate) fn profile(engine: &mut Engine, call: Call<'_>) -> Answer {
    match call.args {
        [] => Ok([times(engine), queues(engine), counts(engine)].concat()),
        [word] if word.eq_ignore_ascii_case("reset") => {
            engine.profile.tally = Tally::default();
            engine.profile.laps.reset();
            Ok(vec![engine.cx.line(Key::ProfileReset, &[])])
        }
        _ => Err(call.usage(&engine.cx)),
    }
}

pub(crate) fn offers(_: &Engine, call: Call<'_>) -> Vec<String> {
    Vec::from_iter((call.args.len() == 1).then(|| "reset".to_owned()))
}

fn times(Engine { cx, profile, .. }: &Engine) -> Vec<String> {
    let Tally { ticks, ticking, longest_tick, host, .. } = &profile.tally;
    let mut lines = vec![
        cx.line(Key::ProfileHeader, &[("ticks", ticks)]),
        cx.text(
            Key::ProfileCore,
            &[("mean", &micros(*ticking, *ticks)), ("longest", &micros(*longest_tick, 1))],
        ),
    ];
    let mut features = profile.laps.by_feature();
    let others = features.drain(FEATURES_NAMED.min(features.len())..).map(|(_, time)| time).sum();
    features.push((cx.text(Key::ProfileOthers, &[]), others));
    lines.extend(features.iter().map(|(name, time)| {
        cx.text(Key::ProfileFeature, &[("feature", name), ("mean", &micros(*time, *ticks))])
    }));
    if host.ticks > 0 {
        lines.push(cx.text(
            Key::ProfileHost,
            &[
                ("looking", &micros(host.looking, host.ticks)),
                ("applying", &micros(host.applying, host.ticks)),
                ("blocks", &micros(host.block_work, host.ticks)),
            ],
        ));
    }
    lines
}

fn queues(Engine { cx, profile, director, builder, grants, .. }: &Engine) -> Vec<String> {
    vec![line(
        cx,
        Key::ProfileQueues,
        &[
            ("spots", director.under_way()),
            ("chunks", builder.queued()),
            ("work", profile.tally.host.queued_block_work as usize),
            ("held", cx.holds.len()),
            ("commits", cx.unwritten_commits()),
            ("grants", grants.count()),
        ],
    )]
}

fn counts(engine: &Engine) -> Vec<String> {
    let Engine { cx, profile, anchors, fights, ledger, spawners, companions, sites, .. } = engine;
    let ours = [
        ("ruins", anchors.iter().filter(|anchor| anchor.stands()).count()),
        ("awake", fights.awake().count()),
        ("creatures", ledger.population()),
        ("spawners", spawners.count()),
        ("companions", companions.count()),
        ("sites", sites.built()),
    ];
    let servers = [
        ("players", cx.server.players().count()),
        ("chunks", cx.server.loaded_chunks()),
        ("events", profile.tally.events as usize),
    ];
    vec![line(cx, Key::ProfileCounts, &ours), line(cx, Key::ProfileServer, &servers)]
}

fn line(cx: &Context, key: Key, counts: &[(&str, usize)]) -> String {
    cx.text(key, &Vec::from_iter(counts.iter().map(|(name, count)| (*name, count as _))))
}

fn micros(total: Duration, ticks: u64) -> String {
    format!("{:.1}", total.as_secs_f64() * 1e6 / ticks.max(1) as f64)
}
