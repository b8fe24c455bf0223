//! The members of an object that its model does not declare.

use std::fmt;

use serde::de::MapAccess;

use crate::Json;
use crate::json::Members;

/// Members that a model does not declare, in the order that they came.
#[derive(Clone, Default, PartialEq)]
pub struct UnknownFields(Vec<(String, Json)>);

impl UnknownFields {
    /// The member with this key.
    pub fn get(&self, key: &str) -> Option<&Json> {
        self.0.iter().rev().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// Sets a member that the platform knows and this version does not.
    pub fn insert(&mut self, key: impl Into<String>, value: impl Into<Json>) {
        let key = key.into();
        self.0.retain(|(name, _)| *name != key);
        self.0.push((key, value.into()));
    }

    /// Every member.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Json)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value))
    }

    #[doc(hidden)]
    pub fn read_from<'de, A: MapAccess<'de>>(&mut self, key: &str, map: &mut A) -> Result<(), A::Error> {
        self.0.push((key.to_owned(), map.next_value()?));
        Ok(())
    }
}

impl fmt::Debug for UnknownFields {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Json::of(&Members(&self.0)).fmt(formatter)
    }
}
