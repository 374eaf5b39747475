//! Free-form NBT, read without regard to the width of its numbers: tools differ in that.

use fastnbt::Value;
use quarry_protocol::BlockPos;

use super::{Compound, Data};

pub(crate) fn compound(value: Value) -> Option<Compound> {
    let Value::Compound(map) = value else { return None };
    Some(map.into_iter().map(|(key, value)| (key, Data(value))).collect())
}

pub(crate) fn number(compound: &Compound, key: &str) -> Option<i32> {
    whole(&compound.get(key)?.0)
}

pub(crate) fn text<'a>(compound: &'a Compound, key: &str) -> Option<&'a str> {
    compound.get(key)?.0.as_str()
}

/// From the keys `x`, `y` and `z`.
pub(crate) fn coordinates(compound: &Compound) -> Option<BlockPos> {
    Some(BlockPos::new(number(compound, "x")?, number(compound, "y")?, number(compound, "z")?))
}

/// From a list or an array.
pub(crate) fn position(value: &Value) -> Option<BlockPos> {
    let [x, y, z] = match value {
        Value::IntArray(array) => array[..].try_into().ok()?,
        Value::List(list) => match &list[..] {
            [x, y, z] => [whole(x)?, whole(y)?, whole(z)?],
            _ => return None,
        },
        _ => return None,
    };
    Some(BlockPos::new(x, y, z))
}

fn whole(value: &Value) -> Option<i32> {
    value.as_i64()?.try_into().ok()
}
