//! Walks NBT once before `fastnbt` sees it, which limits neither its recursion nor its memory.

use fastnbt::Tag;

use crate::{StructureError, limits};

const KEPT_ROOT_KEYS: usize = 64;
/// The root and one of a vanilla file's blocks. Anything deeper is free-form data.
const BLOCK_COMPOUND_DEPTH: usize = 2;
/// In a list of a vanilla file's block, where only a position belongs.
const BLOCK_LIST_ENTRIES: usize = 16;
/// A compound takes about this many times the memory of a number.
const COMPOUND_VALUES: usize = 4;

/// Gives the first keys of the root compound.
pub(super) fn check(bytes: &[u8]) -> Result<Vec<(Vec<u8>, Tag)>, StructureError> {
    // No root has a name of over 255 bytes, but text that starts with a new line would.
    let ([10] | [10, 0, ..]) = bytes else {
        return Err(StructureError::NotAStructure);
    };
    let mut walk = Walk { rest: &bytes[1..], ..Walk::default() };
    walk.string()?;
    walk.value(Tag::Compound, 0)?;
    Ok(walk.root_keys)
}

#[derive(Default)]
struct Walk<'a> {
    rest: &'a [u8],
    /// How many compounds are open.
    compounds: usize,
    /// Whether this is a vanilla file's list of blocks, which its size limits.
    in_blocks: bool,
    data_values: usize,
    root_keys: Vec<(Vec<u8>, Tag)>,
}

impl<'a> Walk<'a> {
    fn value(&mut self, tag: Tag, depth: usize) -> Result<(), StructureError> {
        StructureError::check_count(depth, limits::NESTING, "levels of nesting")?;
        if !self.in_blocks || self.compounds > BLOCK_COMPOUND_DEPTH {
            self.data_values += if tag == Tag::Compound { COMPOUND_VALUES } else { 1 };
            let what = "values in its block entities, entities and palettes";
            StructureError::check_count(self.data_values, limits::DATA_VALUES, what)?;
        }
        let length = match tag {
            Tag::End => return Err(StructureError::Damaged("a list has no type".into())),
            Tag::Byte => 1,
            Tag::Short => 2,
            Tag::Int | Tag::Float => 4,
            Tag::Long | Tag::Double => 8,
            Tag::ByteArray => self.length()?,
            Tag::IntArray => self.length()?.saturating_mul(4),
            Tag::LongArray => self.length()?.saturating_mul(8),
            Tag::String => return self.string().map(drop),
            Tag::List => return self.list(depth),
            Tag::Compound => return self.compound(depth),
        };
        self.take(length).map(drop)
    }

    fn list(&mut self, depth: usize) -> Result<(), StructureError> {
        let (tag, length) = (self.tag()?, self.length()?);
        let limit = match self.in_blocks && self.compounds <= BLOCK_COMPOUND_DEPTH {
            true if depth == 1 => limits::VOLUME_BLOCKS,
            true => BLOCK_LIST_ENTRIES,
            false => limits::DATA_VALUES,
        };
        StructureError::check_count(length, limit, "entries in one list")?;
        if self.in_blocks && self.compounds <= BLOCK_COMPOUND_DEPTH && tag == Tag::List {
            return Err(StructureError::Damaged("a block holds a list of lists".into()));
        }
        (0..length).try_for_each(|_| self.value(tag, depth + 1))
    }

    fn compound(&mut self, depth: usize) -> Result<(), StructureError> {
        self.compounds += 1;
        loop {
            let tag = self.tag()?;
            if tag == Tag::End {
                self.compounds -= 1;
                return Ok(());
            }
            let key = self.string()?;
            if depth == 0 {
                self.in_blocks = key == b"blocks";
                if self.root_keys.len() < KEPT_ROOT_KEYS {
                    self.root_keys.push((key.to_vec(), tag));
                }
            }
            self.value(tag, depth + 1)?;
        }
    }

    fn tag(&mut self) -> Result<Tag, StructureError> {
        let [id] = self.array()?;
        Tag::try_from(id).map_err(|()| StructureError::Damaged(format!("{id} is not an NBT type")))
    }

    fn string(&mut self) -> Result<&'a [u8], StructureError> {
        let length = u16::from_be_bytes(self.array()?);
        self.take(length.into())
    }

    fn length(&mut self) -> Result<usize, StructureError> {
        usize::try_from(i32::from_be_bytes(self.array()?))
            .map_err(|_| StructureError::Damaged("a length is negative".into()))
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], StructureError> {
        let (head, rest) = self.rest.split_first_chunk().ok_or(StructureError::CutOff)?;
        self.rest = rest;
        Ok(*head)
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], StructureError> {
        self.rest.split_off(..length).ok_or(StructureError::CutOff)
    }
}
