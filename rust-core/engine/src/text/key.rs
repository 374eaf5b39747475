//! The messages, by their keys in the language files.

macro_rules! keys {
    ($($key:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[allow(clippy::enum_variant_names, reason = "they are generated from the files")]
        pub(crate) enum Key {
            $($key,)*
        }

        impl Key {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$key,)*];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$key => $name,)*
                }
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/keys.rs"));

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use quarry_content::bundled;

    use super::*;

    #[test]
    fn the_english_files_have_exactly_these_messages() {
        let empty = tempfile::tempdir().unwrap();
        let content = quarry_content::load(empty.path(), &bundled::catalog()).content;
        let in_file: BTreeSet<_> = content.messages.keys().map(String::as_str).collect();
        assert_eq!(in_file, Key::ALL.iter().map(|key| key.name()).collect());
    }
}
