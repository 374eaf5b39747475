//! Java that reads and writes the types in postcard's format.

use heck::ToShoutySnakeCase;

use super::declarations::indent;
use super::model::{Field, Kind, Shape, Type};

/// The public entry points, and Java's copy of the schema hash.
pub fn wire(messages: &[&str], hash: u64) -> String {
    let constant = format!(
        "/** The native library must have been built from the same schema. */
public static final long SCHEMA_HASH = {hash:#018x}L;\n"
    );
    let methods = messages.iter().map(|name| {
        format!(
            "public static byte[] encode({name} message) {{
  WireWriter out = new WireWriter();
  Encoder.write{name}(out, message);
  return out.toByteArray();
}}

public static {name} decode{name}(byte[] bytes) {{
  return WireReader.whole(bytes, Decoder::read{name});
}}\n"
        )
    });
    let doc = "The byte form of each message. Malformed bytes throw {@link WireException}.";
    class(doc, "public ", "Wire", [constant].into_iter().chain(methods))
}

pub fn encoder(types: &[Type]) -> String {
    let methods = types.iter().map(|Type { name, shape }| {
        let body = match shape {
            Shape::Record(fields) => write_fields(fields, "value"),
            Shape::Constants(names) => {
                let arms: String = (names.iter().enumerate())
                    .map(|(tag, it)| {
                        format!("case {} -> out.u32({tag});\n", it.to_shouty_snake_case())
                    })
                    .collect();
                format!("switch (value) {{\n{}}}\n", indent(&arms))
            }
            // On Java 21 a switch over types calls a slow loop, and first loads all of its classes.
            Shape::Sealed(variants) => {
                let branches = variants.iter().enumerate().map(|(tag, variant)| {
                    let binding = if variant.fields.is_empty() { "" } else { " it" };
                    let lines = format!("out.u32({tag});\n{}", write_fields(&variant.fields, "it"));
                    let test = format!("value instanceof {name}.{}{binding}", variant.name);
                    format!("if ({test}) {{\n{}}} else ", indent(&lines))
                });
                let branches: String = branches.collect();
                format!("{branches}{{\n  throw new NullPointerException(\"{name}\");\n}}\n")
            }
        };
        format!("static void write{name}(WireWriter out, {name} value) {{\n{}}}\n", indent(&body))
    });
    class("Writes each type of the protocol.", "", "Encoder", methods)
}

pub fn decoder(types: &[Type]) -> String {
    let methods = types.iter().map(|Type { name, shape }| {
        let body = match shape {
            Shape::Record(fields) => format!("return {};\n", construct(name, fields)),
            Shape::Constants(names) => {
                by_tag(name, names.iter().map(|it| format!("{name}.{}", it.to_shouty_snake_case())))
            }
            Shape::Sealed(variants) => by_tag(
                name,
                variants.iter().map(|it| construct(&format!("{name}.{}", it.name), &it.fields)),
            ),
        };
        format!("static {name} read{name}(WireReader in) {{\n{}}}\n", indent(&body))
    });
    class("Reads each type of the protocol.", "", "Decoder", methods)
}

fn class(doc: &str, access: &str, name: &str, members: impl Iterator<Item = String>) -> String {
    let members: String = members.map(|member| indent(&member) + "\n").collect();
    format!("/** {doc} */\n{access}final class {name} {{\n{members}  private {name}() {{}}\n}}\n")
}

fn write_fields(fields: &[Field], owner: &str) -> String {
    let line = |field: &Field| write(&field.kind, &format!("{owner}.{}()", field.name), 0) + ";\n";
    fields.iter().map(line).collect()
}

/// `depth` keeps the parameters of nested lambdas apart.
fn write(kind: &Kind, value: &str, depth: usize) -> String {
    let each = |inner| {
        let item = format!("item{depth}");
        format!("{item} -> {}", write(inner, &item, depth + 1))
    };
    match kind {
        Kind::Leaf(leaf) => format!("out.{}({value})", leaf.method),
        Kind::Declared(name) => format!("write{name}(out, {value})"),
        Kind::Nullable(inner) => format!("out.option({value}, {})", each(inner)),
        Kind::List(item) => format!("out.list({value}, {})", each(item)),
        Kind::Map(key, item) => format!("out.map({value}, {}, {})", each(key), each(item)),
    }
}

fn by_tag(name: &str, values: impl Iterator<Item = String>) -> String {
    let arms: String =
        values.enumerate().map(|(tag, value)| format!("case {tag} -> {value};\n")).collect();
    let unknown = format!("default -> throw new WireException(\"{name} has no variant \" + tag);");
    format!("int tag = in.u32();\nreturn switch (tag) {{\n{}}};\n", indent(&(arms + &unknown)))
}

/// Java evaluates arguments from left to right, which is the order of the bytes.
fn construct(class: &str, fields: &[Field]) -> String {
    let arguments: Vec<String> =
        fields.iter().map(|field| format!("\n    {}", read(&field.kind))).collect();
    format!("new {class}({})", arguments.join(","))
}

fn read(kind: &Kind) -> String {
    match kind {
        Kind::Leaf(leaf) => format!("in.{}()", leaf.method),
        Kind::Declared(name) => format!("read{name}(in)"),
        Kind::Nullable(inner) => format!("in.bool() ? {} : null", read(inner)),
        Kind::List(item) => format!("in.list(() -> {})", read(item)),
        Kind::Map(key, item) => format!("in.map(() -> {}, () -> {})", read(key), read(item)),
    }
}
