//! The files that the engine reads and writes in the plugin's folder, apart from the content.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

use quarry_engine::FileJob;

/// What was read, or nothing for a write.
pub(crate) fn work(folder: &Path, path: &str, job: &FileJob) -> Result<Vec<u8>, String> {
    let done = inside(folder, path).and_then(|path| match job {
        FileJob::Read { most_bytes } => read(&path, *most_bytes),
        FileJob::Create(_) if path.exists() => Err(io::Error::other("it is there already")),
        FileJob::Create(bytes) | FileJob::Replace(bytes) => {
            replace(&path, bytes).map(|()| Vec::new())
        }
        FileJob::Append(bytes) => append(&path, bytes).map(|()| Vec::new()),
        FileJob::List => list(&path),
    });
    done.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".to_owned(),
        _ => error.to_string(),
    })
}

pub(crate) fn inside(folder: &Path, path: &str) -> io::Result<PathBuf> {
    let stays = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    let outside = || io::Error::other("it is outside the plugin's folder");
    (stays && !path.is_empty()).then(|| folder.join(path)).ok_or_else(outside)
}

pub(crate) fn read(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_bytes {
        return Err(io::Error::other(format!("it is larger than {most_bytes} bytes")));
    }
    Ok(bytes)
}

/// A crash leaves the old file or the new one, and the old one is kept beside the new.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let partial = path.with_added_extension("partial");
    let mut file = File::create(&partial)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    if path.exists() {
        fs::copy(path, path.with_added_extension("bak"))?;
    }
    fs::rename(partial, path)
}

fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    OpenOptions::new().create(true).append(true).open(path)?.write_all(bytes)
}

fn list(path: &Path) -> io::Result<Vec<u8>> {
    let entries = fs::read_dir(path)?.filter_map(Result::ok);
    let mut names: Vec<_> = entries.filter_map(|it| it.file_name().into_string().ok()).collect();
    names.sort_unstable();
    Ok(names.join("\n").into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    const READ: FileJob = FileJob::Read { most_bytes: 4 };

    #[test]
    fn a_replaced_file_is_kept_beside_the_new_one() {
        let folder = tempfile::tempdir().unwrap();
        let work = |path, job| work(folder.path(), path, &job);
        work("a/b.yml", FileJob::Replace(b"old".into())).unwrap();
        work("a/b.yml", FileJob::Replace(b"new".into())).unwrap();
        assert_eq!(
            work("a/b.yml", FileJob::Create(Vec::new())).unwrap_err(),
            "it is there already"
        );
        assert_eq!(work("a/b.yml", READ).unwrap(), b"new");
        assert_eq!(work("a/b.yml.bak", READ).unwrap(), b"old");
        assert_eq!(work("a", FileJob::List).unwrap(), b"b.yml\nb.yml.bak");
        work("a/b.yml", FileJob::Append(b"er".into())).unwrap();
        assert_eq!(work("a/b.yml", READ).unwrap_err(), "it is larger than 4 bytes");
    }

    #[test]
    fn no_path_leaves_the_folder() {
        let outer = tempfile::tempdir().unwrap();
        let absolute = outer.path().join("x").to_string_lossy().into_owned();
        for path in ["../x", "a/../../x", "", &absolute] {
            let refusal = work(&outer.path().join("plugin"), path, &FileJob::Append(Vec::new()));
            assert_eq!(refusal.unwrap_err(), "it is outside the plugin's folder", "{path}");
        }
    }
}
