//! The typed side of an operation.

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};

use crate::{Json, Params, Refusal};

/// A request whose reply has a known type. `#[operation]` implements it.
pub trait Operation {
    /// The name that it is registered under.
    const NAME: &'static str;
    /// What a successful reply decodes to. It is an `Option` where the reply may be empty.
    type Output: DeserializeOwned;

    #[doc(hidden)]
    fn write_params(&self, out: &mut ParamsWriter);

    /// The same request as params, for a call by name.
    fn to_params(&self) -> Result<Params, Refusal> {
        let mut writer = ParamsWriter(Ok(Params::new()));
        self.write_params(&mut writer);
        writer.0
    }
}

/// An operation whose pages can be walked.
pub trait Paged: Operation {
    /// One entry of a page.
    type Item: DeserializeOwned;
}

/// An operation that starts a job.
pub trait StartsJob: Operation {
    /// One of the job's results, or its last status where it has no list of them.
    type Item: DeserializeOwned;
}

#[doc(hidden)]
#[derive(Debug)]
pub struct ParamsWriter(Result<Params, Refusal>);

impl ParamsWriter {
    pub fn put<T: Serialize>(&mut self, key: &str, value: &T) {
        self.put_encoded(key, Json::encode(value));
    }

    fn put_encoded(&mut self, key: &str, value: Result<Json, serde_json::Error>) {
        match (&mut self.0, value) {
            (Ok(params), Ok(value)) if !value.view().is_null() => params.set(key, value),
            (Ok(_), Err(error)) => {
                self.0 = Err(Refusal::InvalidParams { problem: format!("has a `{key}` that is not JSON: {error}") });
            }
            _ => {}
        }
    }
}

/// A request's body: the typed model, or JSON to send just as it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Payload<T> {
    /// The model that the operation declares.
    Typed(T),
    /// Any JSON.
    Raw(Json),
}

impl<T> Payload<T> {
    /// A body of any JSON, such as `serde_json::json!({…})` or a [`Json`].
    pub fn raw(json: impl Into<Json>) -> Self {
        Self::Raw(json.into())
    }
}

impl<T> From<T> for Payload<T> {
    fn from(body: T) -> Self {
        Self::Typed(body)
    }
}

impl<T: Serialize> Serialize for Payload<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Typed(body) => body.serialize(serializer),
            Self::Raw(json) => json.serialize(serializer),
        }
    }
}

/// Sets fields within an expression, since requests and models may gain fields and so have no struct literal:
/// `GetUsers::new().tap(|request| request.page_size = Some(100))`.
pub trait Tap: Sized {
    /// The value after `change`.
    fn tap(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }
}

impl<T> Tap for T {}
