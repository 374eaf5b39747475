//! A block's name and properties.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::{Side, limits};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockState {
    /// A lower-case namespaced key.
    pub name: String,
    pub properties: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseStateError {
    #[error("`{}` is not part of a block state", .0.chars().take(60).collect::<String>().escape_debug())]
    Part(String),
    #[error(
        "a block state has more than {} properties or {} bytes",
        limits::STATE_PROPERTIES,
        limits::STATE_BYTES
    )]
    TooLong,
}

impl BlockState {
    /// Letter case is dropped, and a name with no namespace gets `minecraft:`.
    pub fn from_parts<'a>(
        name: &str,
        properties: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, ParseStateError> {
        let (namespace, path) = name.split_once(':').unwrap_or(("minecraft", name));
        let name = format!("{}:{}", word(namespace)?, word(path)?);
        let mut state = Self { name, properties: BTreeMap::new() };
        let mut bytes = state.name.len();
        for (key, value) in properties {
            bytes += key.len() + value.len();
            if state.properties.insert(word(key)?, word(value)?).is_some() {
                return Err(ParseStateError::Part(format!("a second {key}")));
            }
        }
        if bytes > limits::STATE_BYTES || state.properties.len() > limits::STATE_PROPERTIES {
            return Err(ParseStateError::TooLong);
        }
        Ok(state)
    }

    pub fn air() -> Self {
        Self::of("air")
    }

    /// One of Minecraft's own blocks, by a name that is known to be well formed.
    pub(crate) fn of(id: &str) -> Self {
        Self { name: format!("minecraft:{id}"), properties: BTreeMap::new() }
    }

    pub(crate) fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.properties.insert(key.to_owned(), value.to_string());
        self
    }

    /// The name without `minecraft:`. Any other namespace stays.
    pub fn id(&self) -> &str {
        self.name.strip_prefix("minecraft:").unwrap_or(&self.name)
    }

    pub fn property(&self, key: &str) -> Option<&str> {
        self.properties.get(key).map(String::as_str)
    }

    /// `None` if it faces up, down or no way at all.
    pub fn facing(&self) -> Option<Side> {
        let facing = self.property("facing")?;
        Side::ALL.into_iter().find(|side| side.name() == facing)
    }

    pub fn is_air(&self) -> bool {
        matches!(self.name.as_str(), "minecraft:air" | "minecraft:cave_air" | "minecraft:void_air")
    }

    pub fn is_command_block(&self) -> bool {
        self.name.starts_with("minecraft:") && self.name.ends_with("command_block")
    }
}

fn word(text: &str) -> Result<String, ParseStateError> {
    let text = text.trim();
    let allowed = |c: char| c.is_ascii_alphanumeric() || "_-./".contains(c);
    if text.is_empty() || !text.chars().all(allowed) {
        return Err(ParseStateError::Part(text.to_owned()));
    }
    Ok(text.to_ascii_lowercase())
}

impl FromStr for BlockState {
    type Err = ParseStateError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let Some((name, rest)) = text.trim().split_once('[') else {
            return Self::from_parts(text, []);
        };
        let list =
            rest.strip_suffix(']').ok_or_else(|| ParseStateError::Part(format!("[{rest}")))?;
        let pairs = list.split(',').filter(|pair| !pair.trim().is_empty());
        let pairs =
            pairs.map(|pair| pair.split_once('=').ok_or(ParseStateError::Part(pair.into())));
        Self::from_parts(name, pairs.collect::<Result<Vec<_>, _>>()?)
    }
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
