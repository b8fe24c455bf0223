//! A call's parameters.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::json::Members;
use crate::{FieldPath, Json, JsonRef, Refusal};

/// One JSON object keyed by wire name, with the body under `body`.
#[derive(Clone, Default, PartialEq)]
pub struct Params(pub(crate) Vec<(String, Json)>);

impl Params {
    /// No parameters.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a JSON object. `null` means no parameters.
    pub fn from_json(json: JsonRef<'_>) -> Result<Self, Refusal> {
        match json.members() {
            Some(members) => Ok(Self(members.into_iter().map(|(key, value)| (key.into(), value.to_owned())).collect())),
            None if json.is_null() => Ok(Self::new()),
            None => Err(Refusal::InvalidParams {
                problem: format!("is {}; give an object such as {{\"userId\": \"…\"}}", json.kind()),
            }),
        }
    }

    /// Encodes anything that serialises as an object, such as `serde_json::json!({…})`.
    pub fn encode(value: &impl Serialize) -> Result<Self, Refusal> {
        let json = Json::encode(value);
        Self::from_json(
            json.map_err(|error| Refusal::InvalidParams { problem: format!("is not JSON: {error}") })?.view(),
        )
    }

    /// These params with one more.
    pub fn with(mut self, key: impl Into<String>, value: impl Into<Json>) -> Self {
        self.set(key, value);
        self
    }

    /// Sets a parameter, in place of any with that key.
    pub fn set(&mut self, key: impl Into<String>, value: impl Into<Json>) {
        let key = key.into();
        match self.0.iter_mut().find(|(name, _)| *name == key) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((key, value.into())),
        }
    }

    /// The parameter with exactly this key.
    pub fn get(&self, key: &str) -> Option<&Json> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// A parameter, or a field of the body such as `body.paging.pageNumber`, unless it is absent or null.
    pub fn at(&self, path: &str) -> Option<JsonRef<'_>> {
        match path.strip_prefix("body.") {
            Some(inner) => self.get("body")?.view().at(inner),
            None => self.get(path).map(Json::view).filter(|value| !value.is_null()),
        }
    }

    /// Sets a parameter, or a field of the body such as `body.paging.pageNumber`.
    pub fn set_at(&mut self, path: &str, value: impl Into<Json>) -> Result<(), Refusal> {
        let Some(inner) = path.strip_prefix("body.") else {
            self.set(path, value);
            return Ok(());
        };
        self.set_in_body(&FieldPath::parse(inner), &value.into())
    }

    pub(crate) fn set_in_body(&mut self, path: &FieldPath, value: &Json) -> Result<(), Refusal> {
        let body = path.set(self.get("body").unwrap_or(&Json::null()).view(), value).ok_or_else(|| {
            let problem = format!("has no object in which to set `body.{path}`; give the whole body as JSON");
            Refusal::InvalidParams { problem }
        })?;
        self.set("body", body);
        Ok(())
    }

    /// Every parameter, in the order given.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Json)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value))
    }
}

impl Serialize for Params {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Members(&self.0).serialize(serializer)
    }
}

/// Members that are named like secrets are redacted.
impl fmt::Debug for Params {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Json::of(self).fmt(formatter)
    }
}
