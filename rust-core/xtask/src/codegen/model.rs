//! The protocol's types as Java has them: newtypes dissolved, names in Java's case.

use anyhow::{Context, Result, bail, ensure};
use heck::ToLowerCamelCase;
use serde_reflection::{ContainerFormat, Format, Named, Registry, VariantFormat};

/// Java's keywords, and the names that a record may not give a component.
const RESERVED: &str = "abstract assert boolean break byte case catch char class clone const \
    continue default do double else enum extends false final finalize finally float for getClass \
    goto hashCode if implements import instanceof int interface long native new notify notifyAll \
    null package private protected public return short static strictfp super switch synchronized \
    this throw throws toString transient true try void volatile wait while";

#[derive(Debug)]
pub struct Type {
    pub name: String,
    pub shape: Shape,
}

/// Variants stand in the order of their tags.
#[derive(Debug)]
pub enum Shape {
    Record(Vec<Field>),
    /// An enum with no data in any variant.
    Constants(Vec<String>),
    Sealed(Vec<Variant>),
}

#[derive(Debug)]
pub struct Variant {
    pub name: String,
    pub fields: Vec<Field>,
}

#[derive(Debug)]
pub struct Field {
    pub name: String,
    pub kind: Kind,
}

#[derive(Debug)]
pub enum Kind {
    Leaf(Leaf),
    Declared(String),
    Nullable(Box<Kind>),
    List(Box<Kind>),
    Map(Box<Kind>, Box<Kind>),
}

/// A value that `WireReader` and `WireWriter` handle with one method.
#[derive(Debug)]
pub struct Leaf {
    pub method: &'static str,
    pub java: &'static str,
}

impl Kind {
    pub fn is_array(&self) -> bool {
        match self {
            Self::Leaf(leaf) => leaf.java.ends_with("[]"),
            Self::Nullable(inner) => inner.is_array(),
            _ => false,
        }
    }
}

pub fn lower(registry: &Registry) -> Result<Vec<Type>> {
    let mut types = Vec::new();
    for (name, format) in registry.iter().filter(|(name, _)| *name != "Uuid") {
        let shape = shape(registry, format).with_context(|| format!("{name} has no Java form"))?;
        types.extend(shape.map(|shape| Type { name: name.clone(), shape }));
    }
    Ok(types)
}

fn shape(registry: &Registry, format: &ContainerFormat) -> Result<Option<Shape>> {
    Ok(Some(match format {
        ContainerFormat::NewTypeStruct(_) => return Ok(None),
        ContainerFormat::UnitStruct => Shape::Record(Vec::new()),
        ContainerFormat::TupleStruct(_) => bail!("give its fields names"),
        ContainerFormat::Struct(named) => Shape::Record(fields(registry, named)?),
        ContainerFormat::Enum(variants) => {
            if variants.values().all(|variant| variant.value == VariantFormat::Unit) {
                Shape::Constants(variants.values().map(|variant| variant.name.clone()).collect())
            } else {
                let lowered = variants.values().map(|named| variant(registry, named));
                Shape::Sealed(lowered.collect::<Result<_>>()?)
            }
        }
    }))
}

fn variant(registry: &Registry, named: &Named<VariantFormat>) -> Result<Variant> {
    let fields = match &named.value {
        VariantFormat::Unit => Ok(Vec::new()),
        VariantFormat::NewType(inner) => {
            fields(registry, &[Named { name: "value".into(), value: (**inner).clone() }])
        }
        VariantFormat::Struct(named) => fields(registry, named),
        _ => bail!("give the fields of {} names", named.name),
    };
    let fields = fields.with_context(|| format!("in the variant {}", named.name))?;
    Ok(Variant { name: named.name.clone(), fields })
}

fn fields(registry: &Registry, named: &[Named<Format>]) -> Result<Vec<Field>> {
    let field = |field: &Named<Format>| {
        let name = field.name.to_lower_camel_case();
        ensure!(RESERVED.split(' ').all(|word| word != name), "Java reserves the name {name}");
        let kind = kind(registry, &field.value);
        Ok(Field { name, kind: kind.with_context(|| format!("in the field {}", field.name))? })
    };
    named.iter().map(field).collect()
}

fn kind(registry: &Registry, format: &Format) -> Result<Kind> {
    let leaf = |method, java| Kind::Leaf(Leaf { method, java });
    let boxed = |inner| kind(registry, inner).map(Box::new);
    Ok(match format {
        Format::Bool => leaf("bool", "boolean"),
        Format::U8 => leaf("u8", "byte"),
        Format::U32 => leaf("u32", "int"),
        Format::I32 => leaf("i32", "int"),
        Format::U64 => leaf("u64", "long"),
        Format::I64 => leaf("i64", "long"),
        Format::F32 => leaf("f32", "float"),
        Format::F64 => leaf("f64", "double"),
        Format::Str => leaf("string", "String"),
        Format::Bytes => leaf("bytes", "byte[]"),
        Format::Seq(inner) if **inner == Format::U8 => leaf("bytes", "byte[]"),
        Format::Seq(inner) if **inner == Format::U32 => leaf("u32s", "int[]"),
        Format::Seq(inner) => Kind::List(boxed(inner)?),
        Format::Map { key, value } => Kind::Map(boxed(key)?, boxed(value)?),
        Format::Option(inner) => {
            let inner = boxed(inner)?;
            ensure!(!matches!(*inner, Kind::Nullable(_)), "null cannot tell None from Some(None)");
            Kind::Nullable(inner)
        }
        Format::TypeName(name) if name == "Uuid" => leaf("uuid", "UUID"),
        Format::TypeName(name) => match registry.get(name) {
            Some(ContainerFormat::NewTypeStruct(inner)) => kind(registry, inner)?,
            _ => Kind::Declared(name.clone()),
        },
        Format::Tuple(_) | Format::TupleArray { .. } => bail!("use a struct or a Vec, not a tuple"),
        other => bail!("use a number of 32 or 64 bits, or a String, not {other:?}"),
    })
}
