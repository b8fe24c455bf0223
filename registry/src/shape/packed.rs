//! Reads back the shapes that the macros packed into strings.

#![allow(missing_docs)]

use std::marker::PhantomData;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Deserialize;
use serde_json::Value;

use super::{Object, Property, Shape, ShapeFn, ShapeKind, Shaped, Slot};
use crate::{Lookup, Place, Style, is_secret_name};

/// `ShapeOf::<T>::GET` is the packed shape where `T` has one, since an inherent constant wins over a trait's,
/// and otherwise the shape that `schemars` derives.
#[derive(Debug)]
pub struct ShapeOf<T>(PhantomData<T>);

impl<T: Shaped> ShapeOf<T> {
    pub const GET: ShapeFn = T::shape;
}

pub trait DerivedShape {
    const GET: ShapeFn;
}

impl<T: JsonSchema> DerivedShape for ShapeOf<T> {
    const GET: ShapeFn = || {
        let schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<T>();
        Shape::from_schema(schema.as_value())
    };
}

#[inline(never)]
pub fn object_shape(slot: &'static Slot, packed: &'static str, types: &'static [ShapeFn]) -> Shape {
    ShapeKind::Object(Object { slot, packed, types, unpack: unpack_properties }).into()
}

/// A model's field or an operation's parameter, as the macros write it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct PackedMember {
    pub name: String,
    #[serde(rename = "type")]
    code: String,
    #[serde(rename = "in")]
    pub place: Option<Place>,
    pub style: Style,
    pub description: Option<String>,
    pub aliases: Vec<String>,
    pub required: bool,
    read_only: bool,
    secret: bool,
    pub default: Option<Value>,
    pub lookup: Option<Lookup>,
    format: Option<String>,
    values: Vec<String>,
    pattern: Option<Value>,
    minimum: Option<Value>,
    maximum: Option<Value>,
    exclusive_minimum: Option<Value>,
    exclusive_maximum: Option<Value>,
    min_length: Option<Value>,
    max_length: Option<Value>,
    min_items: Option<Value>,
    max_items: Option<Value>,
    unique_items: Option<Value>,
}

impl PackedMember {
    /// Rules about a list stay on it; the rest belong to the scalars inside.
    pub fn take_shape(&mut self, types: &[ShapeFn]) -> Shape {
        let mut shape = unpack_code(&self.code, types);
        add_rules(
            &mut shape,
            [
                ("minItems", &mut self.min_items),
                ("maxItems", &mut self.max_items),
                ("uniqueItems", &mut self.unique_items),
            ],
        );
        let scalar = innermost(&mut shape);
        scalar.format = self.format.take().or(scalar.format.take());
        scalar.values.append(&mut self.values);
        add_rules(
            scalar,
            [
                ("pattern", &mut self.pattern),
                ("minimum", &mut self.minimum),
                ("maximum", &mut self.maximum),
                ("exclusiveMinimum", &mut self.exclusive_minimum),
                ("exclusiveMaximum", &mut self.exclusive_maximum),
                ("minLength", &mut self.min_length),
                ("maxLength", &mut self.max_length),
            ],
        );
        shape
    }

    /// A flag such as `changePassword` is named like a secret but holds none.
    pub fn is_secret(&self) -> bool {
        self.secret || (self.code != "b" && is_secret_name(&self.name))
    }
}

fn add_rules<const N: usize>(shape: &mut Shape, rules: [(&'static str, &mut Option<Value>); N]) {
    shape.rules.extend(rules.into_iter().filter_map(|(keyword, value)| Some((keyword, value.take()?))));
}

fn innermost(shape: &mut Shape) -> &mut Shape {
    match shape {
        Shape { kind: ShapeKind::List(inner) | ShapeKind::Map(inner), .. } => innermost(inner),
        scalar => scalar,
    }
}

pub(crate) fn unpack_code(code: &str, types: &[ShapeFn]) -> Shape {
    let inner = || Box::new(unpack_code(&code[1..], types));
    match code.as_bytes()[0] {
        b's' => ShapeKind::Text.into(),
        b'b' => ShapeKind::Boolean.into(),
        b'i' => ShapeKind::Integer.into(),
        b'n' => ShapeKind::Number.into(),
        b'[' => ShapeKind::List(inner()).into(),
        b'{' => ShapeKind::Map(inner()).into(),
        _ => types[code.parse::<usize>().expect("the macros write an index here")](),
    }
}

fn unpack_properties(packed: &str, types: &[ShapeFn]) -> Box<[Property]> {
    let json = packed.split_once('\n').map_or("[]", |(_, json)| json);
    let members: Vec<PackedMember> = serde_json::from_str(json).expect("#[model] writes valid JSON");
    let unpack = |mut member: PackedMember| Property {
        shape: member.take_shape(types),
        secret: member.is_secret(),
        required: member.required,
        read_only: member.read_only,
        description: member.description,
        lookup: member.lookup,
        name: member.name,
    };
    members.into_iter().map(unpack).collect()
}
