//! Messages that Rust has encoded, for `WireTest.java` to decode and encode again.
//!
//! A line holds the message's type, its bytes in hex, and the words that spell out its value:
//! each field's name, variant and leaf, in order. The words catch a fault that Java's encoder and
//! decoder share, which a round trip alone would hide.

use std::collections::BTreeMap;
use std::fmt::Display;

use anyhow::{Result, bail, ensure};
use heck::{ToLowerCamelCase, ToShoutySnakeCase};
use quarry_protocol::{Reply, Request, Started, Startup, wire};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_reflection::{ContainerFormat, Format, Named, Registry, VariantFormat};

/// Enough for every variant to have its turn, which the Java test checks.
const SAMPLES_PER_MESSAGE: usize = 3000;
/// The edges of each width, and of a varint's bytes. Narrower numbers take the low bits.
const NUMBERS: &[i64] =
    &[0, 1, -1, 63, 64, -65, 127, 128, 16_384, 0x7fff_ffff, 0x8000_0000, i64::MAX, i64::MIN];
const FLOATS: &[f64] = &[0.0, -0.0, 0.1, -1.5, 1e30, f64::INFINITY, f64::NAN];
const TEXTS: &[&str] = &["", "minecraft:stone", "§6Crypt\n", "遗迹\0🏛"];
const LENGTHS: &[usize] = &[1, 0, 3, 2];
/// Long enough for a length of two bytes.
const LONG_ARRAY: usize = 130;

pub fn generate(registry: &Registry) -> Result<String> {
    Ok([
        lines::<Startup>(registry, "Startup")?,
        lines::<Started>(registry, "Started")?,
        lines::<Request>(registry, "Request")?,
        lines::<Reply>(registry, "Reply")?,
    ]
    .concat())
}

fn lines<T: Serialize + DeserializeOwned>(registry: &Registry, name: &str) -> Result<String> {
    let mut sampler = Sampler { registry, turns: BTreeMap::new(), bytes: vec![], words: vec![] };
    let mut text = String::new();
    for _ in 0..SAMPLES_PER_MESSAGE {
        sampler.named(name)?;
        let bytes = wire::encode(&wire::decode::<T>(&sampler.bytes)?);
        ensure!(bytes == sampler.bytes, "a sample of {name} is not what the Rust type writes");
        text += &format!("{name}\t{}\t{}\n", hex(&bytes), sampler.words.join(" "));
        sampler.bytes.clear();
        sampler.words.clear();
    }
    Ok(text)
}

struct Sampler<'a> {
    registry: &'a Registry,
    /// Each field takes its choices in turn, so none is left to chance.
    turns: BTreeMap<String, usize>,
    bytes: Vec<u8>,
    words: Vec<String>,
}

impl Sampler<'_> {
    fn named(&mut self, name: &str) -> Result<()> {
        match &self.registry[name] {
            ContainerFormat::UnitStruct => Ok(()),
            ContainerFormat::NewTypeStruct(inner) => self.value(name, inner),
            ContainerFormat::Struct(fields) => self.fields(name, fields),
            ContainerFormat::Enum(variants) => {
                let tag = self.turn(name, variants.len()) as u32;
                let variant = &variants[&tag];
                self.leaf(tag, variant.name.to_shouty_snake_case().replace('_', ""));
                let owner = format!("{name}::{}", variant.name);
                match &variant.value {
                    VariantFormat::Unit => Ok(()),
                    VariantFormat::Struct(fields) => self.fields(&owner, fields),
                    VariantFormat::NewType(inner) => {
                        self.words.push("value".into());
                        self.value(&owner, inner)
                    }
                    _ => bail!("{owner} has no Java form"),
                }
            }
            ContainerFormat::TupleStruct(_) => bail!("{name} has no Java form"),
        }
    }

    fn fields(&mut self, owner: &str, fields: &[Named<Format>]) -> Result<()> {
        for field in fields {
            self.words.push(field.name.to_lower_camel_case());
            self.value(&format!("{owner}.{}", field.name), &field.value)?;
        }
        Ok(())
    }

    /// Unsigned numbers are spelt as the signed ones that hold their bits in Java.
    fn value(&mut self, site: &str, format: &Format) -> Result<()> {
        // Shared by all fields, so that two neighbours differ and a swap shows.
        let number = self.pick("number", NUMBERS);
        match format {
            Format::Bool => {
                let value = self.pick(site, &[true, false]);
                self.leaf(value, value);
            }
            Format::U8 => self.leaf(number as u8, number as i8),
            Format::U32 => self.leaf(number as u32, number as i32),
            Format::I32 => self.leaf(number as i32, number as i32),
            Format::U64 => self.leaf(number as u64, number),
            Format::I64 => self.leaf(number, number),
            Format::F32 => {
                let value = self.pick("float", FLOATS) as f32;
                self.leaf(value, value.to_bits() as i32);
            }
            Format::F64 => {
                let value = self.pick("float", FLOATS);
                self.leaf(value, value.to_bits() as i64);
            }
            Format::Str => {
                let text = self.pick("text", TEXTS);
                self.leaf(text, format!("'{}'", hex(text.as_bytes())));
            }
            Format::Option(inner) => match self.pick(site, &[true, false]) {
                true => {
                    self.bytes.extend(wire::encode(&true));
                    self.value(&format!("{site}?"), inner)?;
                }
                false => self.leaf(false, "null"),
            },
            Format::Bytes => self.sequence(site, &Format::U8)?,
            Format::Seq(inner) => self.sequence(site, inner)?,
            // One entry at most, so that no key repeats or is out of order.
            Format::Map { key, value } => {
                self.leaf(1_usize, 1);
                self.value(&format!("{site} key"), key)?;
                self.value(&format!("{site} value"), value)?;
            }
            Format::TypeName(name) => self.named(name)?,
            other => bail!("{other:?} has no Java form"),
        }
        Ok(())
    }

    fn sequence(&mut self, site: &str, item: &Format) -> Result<()> {
        let length = match self.pick(site, LENGTHS) {
            3 if matches!(item, Format::U8 | Format::U32) => LONG_ARRAY,
            length => length,
        };
        self.leaf(length, length);
        (0..length).try_for_each(|_| self.value(&format!("{site}[]"), item))
    }

    fn leaf(&mut self, value: impl Serialize, word: impl Display) {
        self.bytes.extend(wire::encode(&value));
        self.words.push(word.to_string());
    }

    fn pick<T: Copy>(&mut self, site: &str, choices: &[T]) -> T {
        choices[self.turn(site, choices.len())]
    }

    fn turn(&mut self, site: &str, choices: usize) -> usize {
        let turns = self.turns.entry(site.to_owned()).or_default();
        *turns += 1;
        *turns % choices
    }
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
