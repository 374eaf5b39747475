//! Walks NBT once before `fastnbt` sees it, which limits neither its recursion nor its memory.

use fastnbt::Tag;

use crate::{StructureError, limits};

const KEPT_ROOT_KEYS: usize = 64;
/// The root, one block or palette entry, and then its free-form data.
const DATA_COMPOUND_DEPTH: usize = 3;

/// Gives the first keys of the root compound.
pub(super) fn check(bytes: &[u8]) -> Result<Vec<Vec<u8>>, StructureError> {
    let Some((&10, rest)) = bytes.split_first() else {
        return Err(StructureError::NotAStructure);
    };
    let mut walk = Walk { rest, compounds: 0, data_values: 0, root_keys: Vec::new() };
    walk.string()?;
    walk.value(Tag::Compound, 0)?;
    Ok(walk.root_keys)
}

struct Walk<'a> {
    rest: &'a [u8],
    /// How many compounds are open.
    compounds: usize,
    data_values: usize,
    root_keys: Vec<Vec<u8>>,
}

impl<'a> Walk<'a> {
    fn value(&mut self, tag: Tag, depth: usize) -> Result<(), StructureError> {
        StructureError::check_count(depth, limits::NESTING, "levels of nesting")?;
        if self.compounds >= DATA_COMPOUND_DEPTH {
            self.data_values += 1;
            let what = "values in its block entities";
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
        let limit = if depth <= 1 { limits::VOLUME_BLOCKS } else { limits::DATA_VALUES };
        StructureError::check_count(length, limit, "entries in one list")?;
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
            if depth == 0 && self.root_keys.len() < KEPT_ROOT_KEYS {
                self.root_keys.push(key.to_vec());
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
