//! The one visitor and the one writer that every `#[model]` shares.

#![allow(missing_docs)]

use std::fmt;
use std::marker::PhantomData;

use serde::de::{MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserializer, Serialize, Serializer};

use super::{Field, UnknownFields};
use crate::json::Text;
use crate::{Json, Shape, ShapeKind, Shaped};

pub trait Model: Default + Shaped {
    fn read<'de, A: MapAccess<'de>>(&mut self, key: &str, map: &mut A) -> Result<(), A::Error>;
    fn write<M: SerializeMap>(&self, out: &mut Writer<M>);
}

/// Holds the first error itself: a `?` for each of 25,000 fields is slow to compile.
#[allow(missing_debug_implementations)]
pub struct Writer<M: SerializeMap>(Result<M, M::Error>);

impl<M: SerializeMap> Writer<M> {
    pub fn field<T: Serialize>(&mut self, key: &str, field: &Field<T>) {
        if !field.is_absent() {
            self.entry(key, field);
        }
    }

    pub fn unknown(&mut self, fields: &UnknownFields) {
        fields.iter().for_each(|(key, value)| self.entry(key, value));
    }

    fn entry(&mut self, key: &str, value: &impl Serialize) {
        if let Ok(map) = &mut self.0
            && let Err(error) = map.serialize_entry(key, value)
        {
            self.0 = Err(error);
        }
    }
}

pub fn serialize<T: Model, S: Serializer>(model: &T, serializer: S) -> Result<S::Ok, S::Error> {
    let mut writer = Writer(serializer.serialize_map(None));
    model.write(&mut writer);
    writer.0?.end()
}

pub fn deserialize<'de, T: Model, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    deserializer.deserialize_map(ModelVisitor(PhantomData))
}

struct ModelVisitor<T>(PhantomData<T>);

impl<'de, T: Model> Visitor<'de> for ModelVisitor<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
        let mut model = T::default();
        while let Some(Text(key)) = map.next_key()? {
            model.read(&key, &mut map)?;
        }
        Ok(model)
    }
}

/// Shows only the fields that are set, and no secret.
pub fn debug_model<T: Model + Serialize>(model: &T, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
    debug_json(&T::shape(), &Json::encode(model).map_err(|_| fmt::Error)?, formatter)
}

fn debug_json(shape: &Shape, json: &Json, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
    let name = if let ShapeKind::Object(object) = &shape.kind { object.name() } else { "" };
    let redacted = shape.redact(json.view());
    if formatter.alternate() {
        write!(formatter, "{name} {}", redacted.view().pretty(0))
    } else {
        write!(formatter, "{name} {redacted}")
    }
}
