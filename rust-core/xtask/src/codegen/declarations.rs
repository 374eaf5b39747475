//! Records, sealed interfaces and enums.

use heck::ToShoutySnakeCase;

use super::PACKAGE;
use super::model::{Field, Kind, Shape, Type, Variant};

const LINE_COLUMNS: usize = 98;

pub fn declare(ty: &Type) -> String {
    let name = &ty.name;
    let body = match &ty.shape {
        Shape::Record(fields) => record(&format!("public record {name}"), name, fields, "", &[]),
        Shape::Constants(names) => {
            let lines: String =
                names.iter().map(|name| format!("  {},\n", name.to_shouty_snake_case())).collect();
            format!("public enum {name} {{\n{lines}}}\n")
        }
        Shape::Sealed(variants) => {
            let implements = format!(" implements {}", qualify(name, variants));
            let nested = |Variant { name, fields }: &Variant| {
                indent(&record(&format!("record {name}"), name, fields, &implements, variants))
            };
            let records: Vec<String> = variants.iter().map(nested).collect();
            format!("public sealed interface {name} {{\n{}}}\n", records.join("\n"))
        }
    };
    format!("/** Documented at {{@code quarry_protocol::{name}}}. */\n{body}")
}

fn record(head: &str, name: &str, fields: &[Field], tail: &str, siblings: &[Variant]) -> String {
    let components: Vec<String> = fields
        .iter()
        .map(|field| format!("{} {}", java_type(&field.kind, siblings), field.name))
        .collect();
    let mut header = format!("{head}({}){tail}", components.join(", "));
    if header.len() + " {}".len() > LINE_COLUMNS {
        header = format!("{head}(\n    {}){tail}", components.join(",\n    "));
    }
    if fields.iter().any(|field| field.kind.is_array()) {
        let methods = indent(&by_content(name, fields));
        format!("@SuppressWarnings(\"ArrayRecordComponent\")\n{header} {{\n{methods}}}\n")
    } else {
        format!("{header} {{}}\n")
    }
}

/// A record compares an array by identity unless it is told otherwise.
fn by_content(name: &str, fields: &[Field]) -> String {
    let values = |owner: &str| {
        let each: Vec<String> = fields.iter().map(|f| format!("{owner}.{}", f.name)).collect();
        format!("new Object[] {{{}}}", each.join(", "))
    };
    let (ours, theirs) = (values("this"), values("that"));
    format!(
        "@Override
public boolean equals(@Nullable Object other) {{
  return other instanceof {name} that
      && Arrays.deepEquals(
          {ours},
          {theirs});
}}

@Override
public int hashCode() {{
  return Arrays.deepHashCode(
      {ours});
}}

@Override
public String toString() {{
  return \"{name}\" + Arrays.deepToString(
      {ours});
}}
"
    )
}

fn java_type(kind: &Kind, siblings: &[Variant]) -> String {
    let boxed = |kind| match java_type(kind, siblings).as_str() {
        "int" => "Integer".to_owned(),
        name @ ("boolean" | "byte" | "long" | "float" | "double") => {
            name[..1].to_uppercase() + &name[1..]
        }
        other => other.to_owned(),
    };
    match kind {
        Kind::Leaf(leaf) => leaf.java.to_owned(),
        Kind::Declared(name) => qualify(name, siblings),
        Kind::List(item) => format!("List<{}>", boxed(item)),
        Kind::Map(key, value) => format!("Map<{}, {}>", boxed(key), boxed(value)),
        // A type annotation stands right before what it describes: the brackets or the simple name.
        Kind::Nullable(inner) => {
            let java = boxed(inner);
            if let Some(element) = java.strip_suffix("[]") {
                format!("{element} @Nullable []")
            } else if let Some(name) = java.strip_prefix(&format!("{PACKAGE}.")) {
                format!("{PACKAGE}.@Nullable {name}")
            } else {
                format!("@Nullable {java}")
            }
        }
    }
}

/// Inside `Route`, the variant `Route.Place` hides the record `Place`.
fn qualify(name: &str, siblings: &[Variant]) -> String {
    if siblings.iter().any(|variant| variant.name == name) {
        format!("{PACKAGE}.{name}")
    } else {
        name.to_owned()
    }
}

pub fn indent(text: &str) -> String {
    text.lines()
        .map(|line| format!("{}{line}\n", if line.is_empty() { "" } else { "  " }))
        .collect()
}
