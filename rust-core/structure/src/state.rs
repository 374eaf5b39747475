//! A block's name and properties.

use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockState {
    /// A lower-case namespaced key.
    pub name: String,
    pub properties: BTreeMap<String, String>,
}

/// As the server writes it: `minecraft:chest[facing=north,type=single]`.
impl fmt::Display for BlockState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        for (index, (key, value)) in self.properties.iter().enumerate() {
            write!(f, "{}{key}={value}", if index == 0 { '[' } else { ',' })?;
        }
        if self.properties.is_empty() { Ok(()) } else { f.write_str("]") }
    }
}
