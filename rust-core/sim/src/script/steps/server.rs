//! The server's own life: time, saving, stopping and its disk.

use super::*;

pub(super) const FORMS: Forms = &[
    ("wait DURATION", wait),
    ("wait N ticks", wait),
    ("disk full|free", disk),
    ("save [chunks|players]", save),
    ("restart", |_| act(|stage| stage.server.restart())),
    ("crash", |_| act(|stage| stage.server.crash())),
];

fn wait(line: &mut Phrase) -> Read<Play> {
    let duration = line.duration()?;
    act(move |stage| stage.server.wait(duration))
}

fn disk(line: &mut Phrase) -> Read<Play> {
    if line.either("full", "free")? {
        attempt(|stage| stage.server.folder.fill_disk().map_err(|it| (Blame::Run, it.to_string())))
    } else {
        act(|stage| stage.server.folder.free_disk())
    }
}

fn save(line: &mut Phrase) -> Read<Play> {
    match line.peek().map(|_| line.either("chunks", "players")).transpose()? {
        None => act(|stage| stage.server.save()),
        Some(true) => act(|stage| stage.server.save_chunks()),
        Some(false) => act(|stage| stage.server.save_players()),
    }
}
