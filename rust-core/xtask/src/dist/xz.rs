//! Compresses a library, to some 70% of what a jar's own method leaves.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use lzma_rust2::{FilterType, XzOptions, XzWriter};
use object::Architecture;

/// Needs 9 MB to unpack.
const PRESET: u32 = 6;

/// Writes `<folder>/<library's name>.xz`, which `PackedLibrary.java` reads.
pub fn compress_into(library: &Path, machine: Architecture, folder: &Path) -> Result<()> {
    let file = folder.join(library.file_name().unwrap_or_default()).with_added_extension("xz");
    let mut options = XzOptions::with_preset(PRESET);
    // These make the calls to one function look alike.
    let is_arm = machine == Architecture::Aarch64;
    options.prepend_pre_filter(if is_arm { FilterType::BcjArm64 } else { FilterType::BcjX86 }, 0);
    let write = || {
        let mut writer = XzWriter::new(Vec::new(), options)?;
        writer.write_all(&fs::read(library)?)?;
        fs::create_dir_all(folder)?;
        fs::write(&file, writer.finish()?)
    };
    write().with_context(|| format!("cannot write {}", file.display()))
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use lzma_rust2::XzReader;

    use super::*;

    #[test]
    fn a_library_for_either_machine_comes_back_whole() {
        let folder = tempfile::tempdir().unwrap();
        let (library, bytes) = (folder.path().join("a.so"), [0xe8, 1, 0, 0, 0, 0x94].repeat(999));
        fs::write(&library, &bytes).unwrap();
        for machine in [Architecture::X86_64, Architecture::Aarch64] {
            compress_into(&library, machine, &folder.path().join("to")).unwrap();
            let packed = fs::read(folder.path().join("to/a.so.xz")).unwrap();
            let mut unpacked = Vec::new();
            XzReader::new(&packed[..], false).read_to_end(&mut unpacked).unwrap();
            assert!(unpacked == bytes);
        }
    }
}
