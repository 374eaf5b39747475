//! What would keep a library from loading on its system.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result, ensure};
use object::ObjectKind;

use super::library::Library;
use super::target::{GLIBC, MACOS, System, Target};
use crate::root;

const NATIVES: &str = "java-plugin/src/main/java/dev/quarryruins/bridge/Natives.java";
const ENTRY_PREFIX: &str = "Java_dev_quarryruins_bridge_Natives_";

/// The symbols that the JVM will look for.
pub fn entries() -> Result<BTreeSet<String>> {
    let source = fs::read_to_string(root().join(NATIVES));
    let entries: BTreeSet<_> = (source.with_context(|| format!("cannot read {NATIVES}"))?.lines())
        .filter(|line| line.trim_start().starts_with("static native "))
        .filter_map(|line| line.split_once('(')?.0.rsplit(' ').next())
        .map(|method| format!("{ENTRY_PREFIX}{method}"))
        .collect();
    ensure!(!entries.is_empty(), "{NATIVES} declares no native method");
    Ok(entries)
}

pub fn faults(target: &Target, library: &Library, entries: &BTreeSet<String>) -> Vec<String> {
    let mut faults = Vec::new();
    let found = (library.format, library.machine, library.kind);
    let wanted = (target.system.format(), target.machine, ObjectKind::Dynamic);
    if found != wanted {
        faults.push(format!("it is {found:?}, and should be {wanted:?}"));
    }
    faults.extend(entries.difference(&library.exports).map(|it| format!("it lacks {it}")));
    let strays: Vec<_> = library.exports.difference(entries).collect();
    if let Some(one) = strays.get(most_strays(target.system)) {
        faults.push(format!("it exports {} other symbols, such as {one}", strays.len()));
    }
    let foreign = library.needs.iter().filter(|name| !comes_with(target.system, name));
    faults.extend(foreign.map(|name| format!("it needs {name}, which a server may not have")));
    faults.extend(system_fault(target.system, library));
    faults
}

/// On Linux another plugin's SQLite could be bound to ours. The other two bind each name to one
/// file, so the 300 that Zig exports there do no harm. Thousands mean that Rust's own were kept.
fn most_strays(system: System) -> usize {
    if matches!(system, System::Windows | System::MacOs) { 1_000 } else { 0 }
}

fn system_fault(system: System, library: &Library) -> Option<String> {
    match (system, library.glibc, library.macos) {
        (System::Glibc, None, _) => Some("it is not linked to glibc".to_owned()),
        (System::Glibc, Some(found), _) if found > GLIBC => {
            Some(format!("it needs glibc {found}, and should run on {GLIBC}"))
        }
        (System::Musl, Some(_), _) => Some("it is linked to glibc".to_owned()),
        (System::Musl, ..) if library.imports.contains("statx") => {
            Some("it imports statx, which musl lacks before 1.2.5".to_owned())
        }
        (System::MacOs, _, found) if found.is_none_or(|found| found > MACOS) => {
            Some(format!("it does not say that it runs on macOS {MACOS}"))
        }
        (System::MacOs, ..) if !library.signed => {
            Some("it has no code signature, which Apple's processors require".to_owned())
        }
        _ => None,
    }
}

/// Whether every install of the system has this library. A slim image has no `libgcc_s`.
fn comes_with(system: System, library: &str) -> bool {
    let prefixes: &[&str] = match system {
        System::Glibc => &["libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0", "ld-linux-"],
        System::Musl => &["libc.so"],
        System::Windows => {
            &["api-ms-win-", "bcryptprimitives.", "kernel32.", "ntdll.", "userenv.", "ws2_32."]
        }
        System::MacOs => &["/usr/lib/"],
    };
    prefixes.iter().any(|prefix| library.to_lowercase().starts_with(prefix))
}

#[cfg(test)]
mod tests {
    use object::{Architecture, BinaryFormat};

    use super::*;
    use crate::dist::target::{TARGETS, Version};

    fn sound(target: &Target) -> Library {
        let is_mac = target.system == System::MacOs;
        Library {
            format: target.system.format(),
            machine: target.machine,
            kind: ObjectKind::Dynamic,
            exports: entries().unwrap(),
            imports: BTreeSet::new(),
            needs: BTreeSet::new(),
            glibc: (target.system == System::Glibc).then_some(GLIBC),
            macos: is_mac.then_some(MACOS),
            signed: is_mac,
        }
    }

    #[test]
    fn each_way_of_being_wrong_is_one_fault() {
        type Spoil = fn(&mut Library);
        let cases: [(System, Spoil, &str); 13] = [
            (System::Windows, |it| it.format = BinaryFormat::Elf, "should be (Pe"),
            (System::MacOs, |it| it.machine = Architecture::X86_64, "should be (MachO, Aarch64"),
            (System::Musl, |it| it.kind = ObjectKind::Executable, "Dynamic"),
            (System::Glibc, |it| it.exports.retain(|it| !it.ends_with("_call")), "Natives_call"),
            (System::Glibc, |it| _ = it.exports.insert("sqlite3_open".into()), "sqlite3_open"),
            (
                System::Windows,
                |it| it.exports.extend((0..6000).map(|n| n.to_string())),
                "6000 other",
            ),
            (System::Musl, |it| _ = it.needs.insert("libgcc_s.so.1".into()), "libgcc_s"),
            (System::Glibc, |it| it.glibc = Some(Version(2, 28)), "needs glibc 2.28"),
            (System::Glibc, |it| it.glibc = None, "not linked to glibc"),
            (System::Musl, |it| it.glibc = Some(GLIBC), "is linked to glibc"),
            (System::Musl, |it| _ = it.imports.insert("statx".into()), "statx"),
            (System::MacOs, |it| it.macos = Some(Version(13, 0)), "macOS 11.0"),
            (System::MacOs, |it| it.signed = false, "signature"),
        ];
        let entries = entries().unwrap();
        for (system, spoil, complaint) in cases {
            let target = TARGETS.iter().find(|target| target.system == system).unwrap();
            let mut library = sound(target);
            assert_eq!(faults(target, &library, &entries), [""; 0]);
            spoil(&mut library);
            let found = faults(target, &library, &entries);
            assert!(matches!(&found[..], [only] if only.contains(complaint)), "{found:?}");
        }
    }
}
