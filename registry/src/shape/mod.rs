//! One view of a value's form, whether a macro packed it, `schemars` derived it or a schema was loaded.

mod from_schema;
pub(crate) mod packed;
pub(crate) mod schema;

use std::fmt;
use std::sync::OnceLock;

use serde_json::Value;

use crate::{Json, Lookup};

pub(crate) type ShapeFn = fn() -> Shape;
#[doc(hidden)]
pub type Slot = OnceLock<Box<[Property]>>;

/// A type whose [`Shape`] is known without building a schema. `#[model]` implements it.
pub trait Shaped {
    /// The type's shape.
    fn shape() -> Shape;
}

impl Shaped for Json {
    fn shape() -> Shape {
        Shape::any()
    }
}

/// What a value may be.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shape {
    /// Its type.
    pub kind: ShapeKind,
    /// JSON Schema's `format`, such as `date-time` or `interval`.
    pub format: Option<String>,
    /// The listed values of an enum. Empty when any value will do.
    pub values: Vec<String>,
    /// Further JSON Schema keywords, such as `maximum` and `pattern`.
    pub rules: Vec<(&'static str, Value)>,
}

/// The type of a [`Shape`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum ShapeKind {
    /// Any JSON.
    Any,
    /// `true` or `false`.
    Boolean,
    /// A whole number.
    Integer,
    /// Any number.
    Number,
    /// A string.
    Text,
    /// An array of one shape.
    List(Box<Shape>),
    /// An object with free keys and values of one shape.
    Map(Box<Shape>),
    /// An object with named properties.
    Object(Object),
}

/// A model. Its properties are unpacked on first use, so models may refer to each other in cycles.
#[derive(Clone, Copy)]
pub struct Object {
    slot: &'static Slot,
    /// The name, then on a second line the packed properties, unless the slot was filled in advance.
    packed: &'static str,
    types: &'static [ShapeFn],
    unpack: fn(&str, &[ShapeFn]) -> Box<[Property]>,
}

/// A named member of an [`Object`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Property {
    /// The key as it travels.
    pub name: String,
    /// What the value may be.
    pub shape: Shape,
    /// Help text, where the declaration has a doc comment.
    pub description: Option<String>,
    /// Whether a request must have it. A reply may lack it all the same.
    pub required: bool,
    /// Whether only the platform sets it.
    pub read_only: bool,
    /// Whether logs and previews must hide it.
    pub secret: bool,
    /// The key `lookup(…)`, as declared. [`Kinds`](crate::Kinds) says what its ids stand for.
    pub lookup: Option<Lookup>,
}

impl Shape {
    /// The shape that any JSON has.
    pub const fn any() -> Self {
        Self { kind: ShapeKind::Any, format: None, values: Vec::new(), rules: Vec::new() }
    }

    /// The shape of a list's items, or this shape if it is no list.
    pub fn item(&self) -> &Self {
        if let ShapeKind::List(item) = &self.kind { item } else { self }
    }

    /// An object's declared properties. Empty for every other kind.
    pub fn properties(&self) -> &'static [Property] {
        if let ShapeKind::Object(object) = &self.kind { object.properties() } else { &[] }
    }

    /// The declared property with this key.
    pub fn property(&self, key: &str) -> Option<&'static Property> {
        self.properties().iter().find(|property| property.name == key)
    }

    /// The shape of the member with this key, in an object or a map.
    pub fn member(&self, key: &str) -> Option<&Self> {
        if let ShapeKind::Map(value) = &self.kind {
            Some(value)
        } else {
            self.property(key).map(|property| &property.shape)
        }
    }

    /// The one property of a wrapper. Some PATCHes take a field as `{"value": …}` or `{"values": […]}`, which a reply
    /// gives bare.
    #[doc(hidden)]
    pub fn wrapped(&self) -> Option<&'static Property> {
        let [only] = self.properties() else { return None };
        ["value", "values"].contains(&only.name.as_str()).then_some(only)
    }

    /// The value of a keyword in [`Self::rules`].
    pub fn rule(&self, keyword: &str) -> Option<&Value> {
        self.rules.iter().find(|(name, _)| *name == keyword).map(|(_, value)| value)
    }
}

impl From<ShapeKind> for Shape {
    fn from(kind: ShapeKind) -> Self {
        Self { kind, format: None, values: Vec::new(), rules: Vec::new() }
    }
}

/// The kind in words, for messages.
impl fmt::Display for ShapeKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Any => "any JSON",
            Self::Boolean => "true or false",
            Self::Integer => "a whole number",
            Self::Number => "a number",
            Self::Text => "text",
            Self::List(_) => "a list",
            Self::Map(_) | Self::Object(_) => "an object",
        })
    }
}

impl Object {
    /// The model's name.
    pub fn name(&self) -> &'static str {
        self.packed.split_once('\n').map_or(self.packed, |(name, _)| name)
    }

    /// The declared properties, in order.
    pub fn properties(&self) -> &'static [Property] {
        self.slot.get_or_init(|| (self.unpack)(self.packed, self.types))
    }
}

/// Equal when they are the same model, not merely alike.
impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.slot, other.slot)
    }
}

impl fmt::Debug for Object {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
