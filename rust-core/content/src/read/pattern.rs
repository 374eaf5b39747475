//! Texts with `{placeholders}`.

use crate::diagnostic::{listed, quoted};
use crate::text::placeholders;
use crate::yaml::Field;

/// A text that may hold these placeholders.
pub(super) fn pattern(field: Field<'_>, known: &[&str]) -> Option<String> {
    let text = field.text()?;
    let braced = |name: &str| format!("{{{name}}}");
    for name in placeholders(&text).filter(|name| !known.contains(name)) {
        field
            .warn(format!("unknown placeholder {}", quoted(&braced(name))))
            .help(format!("This text has only {}", listed(known.iter().map(|name| braced(name)))));
    }
    Some(text)
}
