//! The id of a new template, which is also the name of its folder.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

/// One word that can be typed in a command, and that is a folder's name on every system.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TemplateId(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IdFault {
    /// It has a sign, such as `/` or `.`, or does not start with a letter or a digit.
    Signs,
    TooLong,
    /// Windows keeps the name for a device.
    Reserved,
}

impl TemplateId {
    pub const MOST_CHARS: usize = 48;

    pub fn new(typed: &str) -> Result<Self, IdFault> {
        let id: String = typed.nfc().collect();
        let is_plain = |c: char| c.is_alphanumeric() || "_-".contains(c);
        if !id.starts_with(char::is_alphanumeric) || !id.chars().all(is_plain) {
            Err(IdFault::Signs)
        } else if id.chars().count() > Self::MOST_CHARS {
            Err(IdFault::TooLong)
        } else if is_device(&id.to_lowercase()) {
            Err(IdFault::Reserved)
        } else {
            Ok(Self(id))
        }
    }

    /// As [`crate::Content::templates`] has it.
    pub fn key(&self) -> String {
        self.0.to_lowercase()
    }

    /// Whether a command, a file system or an owner could take `name` for it. A folder that is
    /// turned off by a `_` may be turned on again.
    pub fn is_like(&self, name: &str) -> bool {
        crate::text::loose(name.trim_start_matches('_')) == crate::text::loose(&self.0)
    }

    /// `old_mill` as "Old Mill".
    pub(super) fn title(&self) -> String {
        let capitalised = |word: &str| -> String {
            let mut letters = word.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        };
        let words = self.0.split(['_', '-']).filter(|word| !word.is_empty());
        words.map(capitalised).collect::<Vec<_>>().join(" ")
    }
}

fn is_device(name: &str) -> bool {
    let port = name.strip_prefix("com").or(name.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul"].contains(&name)
        || port.is_some_and(|it| it.chars().count() == 1 && it.starts_with(char::is_numeric))
}

impl fmt::Display for TemplateId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
