//! The five systems that one jar serves.

use std::fmt;

use object::{Architecture, BinaryFormat};

/// CentOS 7's, and the oldest that Rust supports.
pub const GLIBC: Version = Version(2, 17);
/// The first for Apple's own processors.
pub const MACOS: Version = Version(11, 0);

pub const TARGETS: [Target; 5] = [
    Target {
        platform: "linux-x86_64-gnu",
        triple: "x86_64-unknown-linux-gnu",
        system: System::Glibc,
        machine: Architecture::X86_64,
    },
    Target {
        platform: "linux-aarch64-gnu",
        triple: "aarch64-unknown-linux-gnu",
        system: System::Glibc,
        machine: Architecture::Aarch64,
    },
    Target {
        platform: "linux-x86_64-musl",
        triple: "x86_64-unknown-linux-musl",
        system: System::Musl,
        machine: Architecture::X86_64,
    },
    Target {
        platform: "windows-x86_64",
        triple: "x86_64-pc-windows-gnu",
        system: System::Windows,
        machine: Architecture::X86_64,
    },
    Target {
        platform: "macos-aarch64",
        triple: "aarch64-apple-darwin",
        system: System::MacOs,
        machine: Architecture::Aarch64,
    },
];

#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// The library's folder in the jar.
    pub platform: &'static str,
    pub triple: &'static str,
    pub system: System,
    pub machine: Architecture,
}

impl Target {
    /// The jar has room for one library that is quick to run and to unpack. It goes to the system
    /// of most servers, and the others are made small.
    pub fn is_common(&self) -> bool {
        (self.system, self.machine) == (System::Glibc, Architecture::X86_64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Glibc,
    Musl,
    Windows,
    MacOs,
}

impl System {
    pub const fn file(self) -> &'static str {
        match self {
            Self::Glibc | Self::Musl => "libquarry_jni.so",
            Self::Windows => "quarry_jni.dll",
            Self::MacOs => "libquarry_jni.dylib",
        }
    }

    pub const fn format(self) -> BinaryFormat {
        match self {
            Self::Glibc | Self::Musl => BinaryFormat::Elf,
            Self::Windows => BinaryFormat::Pe,
            Self::MacOs => BinaryFormat::MachO,
        }
    }
}

/// The first two numbers of a version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32, pub u32);

impl Version {
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split('.').map(|number| number.parse().ok());
        Some(Self(numbers.next()??, numbers.next()??))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0, self.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// That test shows which of these paths the loader asks for on each system.
    #[test]
    fn the_loader_is_tested_with_the_path_of_each_library() {
        let test = "java-plugin/src/test/java/dev/quarryruins/bridge/PlatformTest.java";
        let rows = std::fs::read_to_string(crate::root().join(test)).unwrap();
        for Target { platform, system, .. } in TARGETS {
            assert!(rows.contains(&format!(", {platform}/{}\"", system.file())), "{platform}");
        }
    }

    #[test]
    fn versions_compare_by_number() {
        assert!(Version::parse("2.2.5").unwrap() < GLIBC);
        assert!(Version::parse("2.100").unwrap() > GLIBC);
        assert_eq!(Version::parse("PRIVATE"), None);
    }
}
