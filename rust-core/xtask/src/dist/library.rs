//! What a system's loader would find in a library.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result};
use object::{
    Architecture, BinaryFormat, File, ImportFlags, NameOrOrdinal, Object, ObjectKind, macho,
};

use super::target::Version;

#[derive(Clone, Debug)]
pub struct Library {
    pub format: BinaryFormat,
    pub machine: Architecture,
    pub kind: ObjectKind,
    pub exports: BTreeSet<String>,
    pub imports: BTreeSet<String>,
    /// The other libraries that must be there.
    pub needs: BTreeSet<String>,
    /// The highest version that any import asks for.
    pub glibc: Option<Version>,
    pub macos: Option<Version>,
    /// Whether it has Mach-O's code signature.
    pub signed: bool,
}

impl Library {
    pub fn read(path: &Path) -> Result<Self> {
        let parsed = fs::read(path).map_err(Into::into).and_then(|bytes| Self::parse(&bytes));
        parsed.with_context(|| format!("cannot inspect {}", path.display()))
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let file = File::parse(bytes)?;
        let format = file.format();
        let imports = file.imports()?.collect::<Result<Vec<_>, _>>()?;
        let exports = file.exports()?.collect::<Result<Vec<_>, _>>()?;
        let needs = file.import_libraries()?.collect::<Result<Vec<_>, _>>()?;
        let mut library = Self {
            format,
            machine: file.architecture(),
            kind: file.kind(),
            exports: exports.iter().filter_map(|it| symbol(format, &it.name())).collect(),
            imports: imports.iter().filter_map(|it| symbol(format, &it.name())).collect(),
            needs: needs.iter().map(|it| String::from_utf8_lossy(it.name()).into()).collect(),
            glibc: imports.iter().filter_map(|it| glibc_version(&it.flags())).max(),
            macos: None,
            signed: false,
        };
        if let File::MachO64(file) = &file {
            let oldest = file.build_version()?.map(|(build, _)| build.minos.get(file.endian()));
            library.macos = oldest.map(|it| Version(it.major().into(), it.minor().into()));
            let mut commands = file.macho_load_commands()?;
            while let Some(command) = commands.next()? {
                library.signed |= command.cmd() == macho::LC_CODE_SIGNATURE;
            }
        }
        Ok(library)
    }
}

/// The name as C writes it. Mach-O puts an underscore before it.
fn symbol(format: BinaryFormat, name: &NameOrOrdinal<&[u8]>) -> Option<String> {
    let name = String::from_utf8_lossy(name.name()?);
    let prefix = if format == BinaryFormat::MachO { "_" } else { "" };
    Some(name.strip_prefix(prefix).unwrap_or(&name).to_owned())
}

fn glibc_version(flags: &ImportFlags<'_>) -> Option<Version> {
    let ImportFlags::Elf { version: Some(version), .. } = flags else { return None };
    Version::parse(String::from_utf8_lossy(version).strip_prefix("GLIBC_")?)
}

impl fmt::Display for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} for {:?}, {} exports", self.format, self.machine, self.exports.len())?;
        if let Some(version) = self.glibc {
            write!(f, ", glibc {version}")?;
        }
        if let Some(version) = self.macos {
            write!(f, ", macOS {version}")?;
        }
        write!(f, ". Needs {}", Vec::from_iter(self.needs.iter().cloned()).join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    fn reads_what_this_program_asks_of_glibc() {
        let library = Library::read(&std::env::current_exe().unwrap()).unwrap();
        assert_eq!(library.format, BinaryFormat::Elf);
        assert!(library.needs.contains("libc.so.6") && library.imports.contains("malloc"));
        assert!(library.glibc >= Some(Version(2, 14)), "{library}");
    }

    #[test]
    fn a_file_that_is_no_library_is_named() {
        let error = Library::read(&crate::root().join("Cargo.toml")).unwrap_err().to_string();
        assert!(error.starts_with("cannot inspect") && error.ends_with("Cargo.toml"), "{error}");
    }
}
