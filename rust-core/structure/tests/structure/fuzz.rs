//! Files of every format, damaged under the gzip layer: by their bytes, and by their tags.

use fastnbt::{ByteArray, IntArray, LongArray, Value};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestCaseResult;
use quarry_protocol::Rotation;
use quarry_structure::{Structure, read};

use crate::round_trips::any_build;
use crate::writers::{DATA_VERSION, WRITERS, sorted};
use crate::{gzip, sample, seeded};

const NUMBERS: [i64; 12] =
    [0, 1, 2, 3, -1, -2, 127, 4096, 32_768, i32::MAX as i64, i32::MIN as i64, i64::MIN];
const TEXTS: [&str; 10] = [
    "",
    "minecraft:air",
    "oak_sign[rotation=99]",
    "chest[",
    "a[b=c,b=d]",
    ":",
    "rail[shape=é]",
    "[mob]",
    r#"{"text":"[chest]","extra":[1]}"#,
    "minecraft:command_block",
];
/// A damaged size can be sound and huge, and is then only read.
const MOST_TURNED_CELLS: usize = 10_000;

#[derive(Clone, Debug)]
enum Harm {
    /// Of the same type, where the tag is a number.
    Number(i64),
    Replace(Value),
    /// Takes a part out, or with `true` repeats it.
    Resize(Index, bool),
}

fn any_harm() -> impl Strategy<Value = Harm> {
    let number = || select(&NUMBERS[..]);
    let value = prop_oneof![
        select(&TEXTS[..]).prop_map(|text| Value::String(text.into())),
        number().prop_map(Value::Long),
        Just(Value::Double(f64::NAN)),
        Just(Value::List(Vec::new())),
        Just(sample()),
        prop::collection::vec(number(), 0..4).prop_map(|all| Value::IntArray(IntArray::new(
            all.iter().map(|it| *it as i32).collect()
        ))),
    ];
    prop_oneof![
        3 => number().prop_map(Harm::Number),
        2 => value.prop_map(Harm::Replace),
        2 => any::<(Index, bool)>().prop_map(|(at, repeats)| Harm::Resize(at, repeats)),
    ]
}

/// Follows `path` down the tags, for as long as there are any.
fn harm(tag: &mut Value, path: &[Index], how: &Harm) {
    match (tag, path) {
        (Value::Compound(map), [at, rest @ ..]) if !map.is_empty() => {
            let mut entries: Vec<_> = map.iter_mut().collect();
            entries.sort_by_key(|(key, _)| *key);
            harm(at.get_mut(&mut entries).1, rest, how);
        }
        // A list has one type, so an entry keeps its own.
        (Value::List(list), [at, rest @ ..])
            if !list.is_empty()
                && (!rest.is_empty() && matches!(list[0], Value::Compound(_))
                    || matches!(how, Harm::Number(_))) =>
        {
            harm(at.get_mut(list), rest, how);
        }
        (tag, _) => change(tag, how),
    }
}

fn change(tag: &mut Value, how: &Harm) {
    match (how, &mut *tag) {
        (Harm::Replace(value), _) => *tag = value.clone(),
        (&Harm::Number(new), Value::Short(old)) => *old = new as i16,
        (&Harm::Number(new), Value::Int(old)) => *old = new as i32,
        (&Harm::Number(new), Value::ByteArray(all)) => all.fill(new as i8),
        (&Harm::Number(new), Value::IntArray(all)) => all.fill(new as i32),
        (&Harm::Number(new), Value::LongArray(all)) => all.fill(new),
        (Harm::Resize(at, _), Value::Compound(map)) if !map.is_empty() => {
            let mut keys: Vec<_> = map.keys().cloned().collect();
            keys.sort();
            map.remove(at.get(&keys));
        }
        (&Harm::Resize(at, repeats), Value::List(all)) => *all = resized(all, at, repeats),
        (&Harm::Resize(at, repeats), Value::ByteArray(all)) => {
            *all = ByteArray::new(resized(all, at, repeats))
        }
        (&Harm::Resize(at, repeats), Value::IntArray(all)) => {
            *all = IntArray::new(resized(all, at, repeats))
        }
        (&Harm::Resize(at, repeats), Value::LongArray(all)) => {
            *all = LongArray::new(resized(all, at, repeats))
        }
        _ => {}
    }
}

fn resized<T: Clone>(all: &[T], at: Index, repeats: bool) -> Vec<T> {
    let part = &all[..at.index(all.len() + 1)];
    if repeats { [all, part].concat() } else { part.to_vec() }
}

/// It is refused with a reason, or else it can be turned, saved and read back.
fn check(plain: &[u8]) -> TestCaseResult {
    let file = match read(&gzip(plain)) {
        Ok(file) => file,
        Err(refusal) => {
            prop_assert!(!refusal.to_string().is_empty());
            return Ok(());
        }
    };
    let (structure, bounds) = (&file.structure, file.structure.bounds());
    prop_assert!(file.markers.iter().all(|marker| bounds.contains(marker.pos)));
    prop_assert!(file.non_air <= bounds.volume());
    if bounds.volume() <= MOST_TURNED_CELLS {
        let mut turned = Structure::new(Rotation::Quarter.turn_size(structure.size()))?;
        turned.paste(structure, bounds.min, Rotation::Quarter);
        let again = read(&turned.to_nbt(DATA_VERSION)?)?;
        prop_assert_eq!((again.structure.size(), again.non_air), (turned.size(), file.non_air));
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn changed_tags_give_a_refusal_or_a_usable_structure(
        build in any_build(),
        harms in prop::collection::vec((prop::collection::vec(any::<Index>(), 1..7), any_harm()), 1..4),
    ) {
        for (_, write) in WRITERS {
            let mut root = fastnbt::from_bytes(&write(&build)).unwrap();
            for (path, how) in &harms {
                harm(&mut root, path, how);
                check(&sorted(&root))?;
            }
        }
    }

    #[test]
    fn spliced_bytes_give_a_refusal_or_a_usable_structure(
        build in any_build(),
        splices in prop::collection::vec((any::<Index>(), 0..3_usize, prop::collection::vec(any::<u8>(), 0..3)), 1..4),
    ) {
        for (_, write) in WRITERS {
            let mut plain = write(&build);
            for (at, length, bytes) in &splices {
                let start = at.index(plain.len());
                plain.splice(start..plain.len().min(start + length), bytes.iter().copied());
                check(&plain)?;
            }
        }
    }
}
