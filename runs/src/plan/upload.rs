//! A file that a step sends.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use cordboard_executor::{Client, Error};
use cordboard_registry::{FieldPath, Json};
use serde::{Deserialize, Serialize};

/// A file for an operation that takes one. A plan holds its content, so that what was shown is what is sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upload {
    pub(crate) name: String,
    base64: String,
    pub(crate) replaces: Option<Replaced>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) form: Option<Form>,
}

/// A route that takes a file and is no operation. The step's own operation then follows it, with the object's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    /// Its path.
    pub route: String,
    /// The form's other fields.
    pub fields: Vec<(String, String)>,
    /// The operation that tells whether the file has been taken.
    pub status: String,
    /// The field of the step's body that takes the id, and a field of the object that this write changes. With none,
    /// the step's operation is not sent.
    pub then: Option<(String, FieldPath)>,
}

/// The object that an upload replaces or makes, where its operation names none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replaced {
    /// Its kind.
    pub kind: String,
    /// Its natural key.
    pub key: String,
    /// A field that has another value after each upload.
    pub marker: FieldPath,
    /// That value, as the plan found it. `None` if there was no such object.
    pub before: Option<String>,
    /// Where the operation's last reply has the object's id, if it does.
    pub id: Option<FieldPath>,
}

impl Upload {
    /// It is sent only while what it `replaces` is as the plan found it.
    pub fn new(name: &str, content: &[u8], replaces: Option<Replaced>) -> Self {
        Self { name: name.to_owned(), base64: BASE64_STANDARD.encode(content), replaces, form: None }
    }

    /// The same file, posted as a form.
    pub fn as_form(self, form: Form) -> Self {
        Self { form: Some(form), ..self }
    }

    pub(crate) fn content(&self) -> Result<Vec<u8>, Error> {
        BASE64_STANDARD.decode(&self.base64).map_err(|cause| Error::refused("its file is damaged").with_source(cause))
    }
}

impl Replaced {
    pub(crate) async fn find(&self, client: &Client) -> Result<Option<Json>, Error> {
        let kind = client.registry().kinds().get(&self.kind)?;
        let found = client.objects_with_key(&kind, &[], &self.key).await?;
        let found = found.ok_or_else(|| Error::refused(format!("the {} {} cannot be read", self.kind, self.key)))?;
        Ok(found.into_iter().next())
    }

    pub(crate) fn is_as_before(&self, found: Option<&Json>) -> bool {
        self.marker_in(found) == self.before
    }

    /// The same object, for a write that changes this field of it.
    pub(crate) fn again(&self, marker: &FieldPath, now: &Json) -> Self {
        let next = Self { marker: marker.clone(), ..self.clone() };
        Self { before: next.marker_in(Some(now)), ..next }
    }

    fn marker_in(&self, found: Option<&Json>) -> Option<String> {
        Some(self.marker.get(found?.view()).and_then(|own| own.as_scalar()).unwrap_or_default().into_owned())
    }
}
