//! Each format written from its description, with none of the readers' code.

use std::collections::BTreeMap;
use std::io::Write;

use fastnbt::{ByteArray, IntArray, LongArray, Value, nbt};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

pub const DATA_VERSION: i32 = 3700;
/// The kind of cell that is a chest, named for its cell's number.
pub const CHEST: usize = 1;
pub const WRITERS: [(&str, Writer); 6] = [
    ("vanilla", vanilla),
    ("sponge 1", |build| sponge(build, 1)),
    ("sponge 2", |build| sponge(build, 2)),
    ("sponge 3", |build| sponge(build, 3)),
    ("litematica", litematica),
    ("mcedit", mcedit),
];

type Writer = fn(&Build) -> Vec<u8>;

/// Kind 0 is air, 1 a chest, and the rest are a mod's blocks.
#[derive(Clone, Debug)]
pub struct Build {
    pub size: [i32; 3],
    pub kinds: usize,
    /// x changes fastest, then z, then y.
    pub cells: Vec<usize>,
}

impl Build {
    pub fn name(kind: usize) -> String {
        match kind {
            0 => "minecraft:air".into(),
            CHEST => "minecraft:chest".into(),
            _ => format!("mod:block_{kind}"),
        }
    }

    pub fn pos(&self, cell: usize) -> [i32; 3] {
        let ([width, _, length], cell) = (self.size, cell as i32);
        [cell % width, cell / width / length, cell / width % length]
    }

    fn data(cell: usize) -> Value {
        nbt!({ "id": "minecraft:chest", "Lock": cell.to_string() })
    }

    fn chests(&self, entry: impl Fn([i32; 3], Value) -> Value) -> Value {
        let chests = (0..self.cells.len()).filter(|&cell| self.cells[cell] == CHEST);
        Value::List(chests.map(|cell| entry(self.pos(cell), Self::data(cell))).collect())
    }

    fn chests_by_coordinates(&self) -> Value {
        self.chests(|[x, y, z], data| merged(data, nbt!({ "x": x, "y": y, "z": z })))
    }

    fn palette(&self) -> Vec<Value> {
        (0..self.kinds).map(|kind| nbt!({ "Name": Self::name(kind) })).collect()
    }
}

pub fn bytes(value: &impl Serialize) -> Vec<u8> {
    fastnbt::to_bytes(value).expect("valid NBT")
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("it writes to memory")
}

pub fn merged(base: Value, more: Value) -> Value {
    let (Value::Compound(mut base), Value::Compound(more)) = (base, more) else {
        unreachable!("both are compounds")
    };
    base.extend(more);
    Value::Compound(base)
}

fn byte_array(bytes: impl IntoIterator<Item = u8>) -> Value {
    Value::ByteArray(ByteArray::new(bytes.into_iter().map(u8::cast_signed).collect()))
}

fn sides([x, y, z]: [i32; 3]) -> Value {
    nbt!({ "Width": x as i16, "Height": y as i16, "Length": z as i16 })
}

/// In key order, so that a seeded change to a byte means the same on every run.
pub fn sorted(value: &Value) -> Vec<u8> {
    struct Sorted<'a>(&'a Value);
    impl Serialize for Sorted<'_> {
        fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
            match self.0 {
                Value::Compound(map) => map
                    .iter()
                    .map(|(k, v)| (k, Sorted(v)))
                    .collect::<BTreeMap<_, _>>()
                    .serialize(to),
                Value::List(list) => to.collect_seq(list.iter().map(Sorted)),
                other => other.serialize(to),
            }
        }
    }
    bytes(&Sorted(value))
}

fn vanilla(build: &Build) -> Vec<u8> {
    let block = |(cell, &kind): (usize, &usize)| {
        let block = nbt!({ "pos": build.pos(cell).to_vec(), "state": kind as i32 });
        if kind == CHEST { merged(block, nbt!({ "nbt": Build::data(cell) })) } else { block }
    };
    let root = nbt!({ "DataVersion": DATA_VERSION, "size": build.size.to_vec(), "palette": build.palette() });
    let Value::Compound(mut root) = root else { unreachable!("it is a compound") };
    root.insert("blocks".into(), Value::List(build.cells.iter().enumerate().map(block).collect()));
    sorted(&Value::Compound(root))
}

fn sponge(build: &Build, version: i32) -> Vec<u8> {
    let palette: BTreeMap<_, _> = (0..build.kinds).map(|k| (Build::name(k), k as i32)).collect();
    let varint = |&kind: &usize| match kind {
        ..128 => vec![kind as u8],
        _ => vec![kind as u8 | 0x80, (kind >> 7) as u8],
    };
    let data = byte_array(build.cells.iter().flat_map(varint));
    let chests = build.chests(|pos, data| {
        let head = nbt!({ "Pos": IntArray::new(pos.into()), "Id": "minecraft:chest" });
        merged(head, if version == 3 { nbt!({ "Data": data }) } else { data })
    });
    let head = merged(sides(build.size), nbt!({ "Version": version }));
    sorted(&match version {
        1 => merged(head, nbt!({ "Palette": palette, "BlockData": data, "TileEntities": chests })),
        2 => merged(
            head,
            nbt!({ "DataVersion": DATA_VERSION, "Palette": palette, "BlockData": data, "BlockEntities": chests }),
        ),
        _ => {
            let blocks = nbt!({ "Palette": palette, "Data": data, "BlockEntities": chests });
            nbt!({ "Schematic": merged(head, nbt!({ "DataVersion": DATA_VERSION, "Blocks": blocks })) })
        }
    })
}

/// Selected from its far corner along x and z.
fn litematica(build: &Build) -> Vec<u8> {
    let [x, y, z] = build.size;
    let regions = nbt!({ "main": region(build, [7, -3, 9], [-x, y, -z]) });
    sorted(&nbt!({ "Version": 6, "MinecraftDataVersion": DATA_VERSION, "Regions": regions }))
}

pub fn region(build: &Build, position: [i32; 3], size: [i32; 3]) -> Value {
    let width = (2..).find(|width| 1 << width >= build.kinds).expect("some width holds them");
    let mut longs = vec![0_i64; (build.cells.len() * width).div_ceil(64)];
    for bit in 0..build.cells.len() * width {
        longs[bit / 64] |= ((build.cells[bit / width] >> (bit % width)) as i64 & 1) << (bit % 64);
    }
    let vector = |[x, y, z]: [i32; 3]| nbt!({ "x": x, "y": y, "z": z });
    nbt!({
        "Position": vector(position),
        "Size": vector(size),
        "BlockStatePalette": build.palette(),
        "BlockStates": LongArray::new(longs),
        "TileEntities": build.chests_by_coordinates(),
    })
}

/// As Schematica writes it.
fn mcedit(build: &Build) -> Vec<u8> {
    let id = |kind: usize| [0, 54].get(kind).map_or(kind + 200, |&id| id);
    let mapping: BTreeMap<_, _> =
        (0..build.kinds).map(|k| (Build::name(k), id(k) as i16)).collect();
    let high =
        |pair: &[usize]| pair.iter().zip([4, 0]).map(|(&k, by)| (id(k) >> 8 << by) as u8).sum();
    let blocks: Vec<_> = build.cells.iter().map(|&kind| (id(kind) as u8, 0)).collect();
    let more = nbt!({
        "AddBlocks": byte_array(build.cells.chunks(2).map(high)),
        "SchematicaMapping": mapping,
        "TileEntities": build.chests_by_coordinates(),
    });
    mcedit_with(build.size, &blocks, more)
}

/// Each block is an id and a data value.
pub fn mcedit_with(size: [i32; 3], blocks: &[(u8, u8)], more: Value) -> Vec<u8> {
    let arrays = nbt!({
        "Materials": "Alpha",
        "Blocks": byte_array(blocks.iter().map(|block| block.0)),
        "Data": byte_array(blocks.iter().map(|block| block.1)),
    });
    sorted(&merged(merged(sides(size), arrays), more))
}
