//! A described API, in a form that does not depend on the format that it was read from.

use std::collections::BTreeMap;

use cordboard_registry::{Service, Style};
use serde::Deserialize;
use serde_json::Value;

/// The operations and models of a description.
#[derive(Clone, Debug, Default)]
pub struct Spec {
    /// By path, then method.
    pub operations: Vec<Operation>,
    /// Every object with properties, flat and named, even if it was written in place or with `allOf`.
    pub models: BTreeMap<String, Schema>,
    /// Its address and the credentials that it takes. Each operation's path starts with its base path.
    pub service: Service,
    /// The paths that are left out, in whole or in part, each with what is wrong in its entry.
    pub broken_entries: Vec<(String, &'static str)>,
    /// What could not be read outside any operation. A field that is affected takes any JSON.
    pub problems: Vec<String>,
}

/// What a value may be. It deserializes from JSON Schema's keywords, which is how the overrides state a type.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Schema {
    /// A key of [`Spec::models`].
    #[serde(rename = "$ref")]
    pub reference: Option<String>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub format: Option<String>,
    #[serde(rename = "enum")]
    pub values: Vec<Value>,
    pub items: Option<Box<Schema>>,
    pub additional_properties: Option<Box<Schema>>,
    /// Only a model has any.
    pub properties: BTreeMap<String, Schema>,
    /// Whether it is a model described only as an object, with no list of properties.
    #[serde(skip)]
    pub is_free_form: bool,
    pub required: Vec<String>,
    pub read_only: bool,
    pub default: Option<Value>,
    pub pattern: Option<String>,
    pub minimum: Option<f64>,
    pub maximum: Option<f64>,
    pub exclusive_minimum: bool,
    pub exclusive_maximum: bool,
    pub min_length: Option<f64>,
    pub max_length: Option<f64>,
    pub min_items: Option<f64>,
    pub max_items: Option<f64>,
    pub unique_items: bool,
    pub description: Option<String>,
}

/// An operation, with what it inherits from its path and from the document.
#[derive(Clone, Debug, Default)]
pub struct Operation {
    /// The `operationId` as it is written.
    pub id: Option<String>,
    /// An identifier made from the id, or else from the route. It need not be unique.
    pub name: String,
    pub aliases: Vec<String>,
    /// In capitals.
    pub method: String,
    pub path: String,
    pub summary: Option<String>,
    pub description: Option<String>,
    pub tags: Vec<String>,
    pub parameters: Vec<Parameter>,
    /// The body of each successful reply, by status.
    pub replies: BTreeMap<u16, Option<Schema>>,
    pub consumes: Vec<String>,
    pub produces: Vec<String>,
    pub deprecated: bool,
    /// `preview` or `retired`, from a supplement.
    pub lifecycle: Option<String>,
    pub security: Security,
    pub permissions: Vec<String>,
    pub needs_all_permissions: bool,
    /// What is missing from it because it could not be read or cannot be sent. Its user decides whether that will do.
    pub problems: Vec<String>,
    /// What could not be read in its schemas, which take any JSON there.
    pub schema_problems: Vec<String>,
    /// Whether a successful reply has a `Link` header.
    pub has_link_header: bool,
    /// Its own host, where that is not the description's.
    pub other_host: Option<String>,
}

/// The first way to authenticate that an operation lists.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Security {
    #[default]
    Unstated,
    /// An empty list: no credentials.
    Public,
    Scheme {
        name: String,
        scopes: Vec<String>,
    },
}

/// A parameter or a body. Its help text and default are in its schema.
#[derive(Clone, Debug, Default)]
pub struct Parameter {
    pub name: String,
    /// `path`, `query`, `header` or `body`.
    pub place: String,
    pub required: bool,
    pub schema: Schema,
    /// How a list or an object is written.
    pub style: Style,
    /// The same for the fields of a form, where they do not repeat their key.
    pub field_styles: Vec<(String, Style)>,
    /// Its key, where another parameter has its name.
    pub own_key: Option<String>,
    /// Names that it had before, from a supplement.
    pub former_names: Vec<String>,
}

impl Spec {
    pub(crate) fn sort(&mut self) {
        self.operations.sort_by(|left, right| (&left.path, &left.method).cmp(&(&right.path, &right.method)));
    }

    pub fn operation(&self, name: &str) -> Option<&Operation> {
        self.operations.iter().find(|operation| operation.name == name)
    }

    /// The GET at this path, whatever its placeholders are called.
    pub fn get_at(&self, path: &str) -> Option<&Operation> {
        self.operations.iter().find(|operation| operation.method == "GET" && operation.is_at(path))
    }

    /// The model that a schema refers to, or the schema itself.
    pub fn resolve<'a>(&'a self, schema: &'a Schema) -> &'a Schema {
        schema.model().and_then(|name| self.models.get(name)).unwrap_or(schema)
    }

    /// The property at a dotted path.
    pub fn field<'a>(&'a self, schema: &'a Schema, path: &str) -> Option<&'a Schema> {
        path.split('.').try_fold(schema, |schema, key| self.resolve(schema).properties.get(key))
    }

    /// Changes every schema of every model and operation, at any depth.
    pub fn edit_schemas(&mut self, edit: &dyn Fn(&mut Schema)) {
        self.models.values_mut().for_each(|model| model.edit(edit));
        for operation in &mut self.operations {
            operation.parameters.iter_mut().for_each(|parameter| parameter.schema.edit(edit));
            operation.replies.values_mut().flatten().for_each(|reply| reply.edit(edit));
        }
    }

    /// An object with no list of properties becomes any object, which is of more use than a model with no fields.
    pub fn untype_free_form_models(&mut self) {
        let (free_form, typed): (BTreeMap<_, _>, _) =
            std::mem::take(&mut self.models).into_iter().partition(|(_, model)| model.is_free_form);
        self.models = typed;
        self.edit_schemas(&|schema| {
            if let Some(model) = schema.model().and_then(|name| free_form.get(name)) {
                let description = schema.description.take().or_else(|| model.description.clone());
                *schema = Schema { description, read_only: schema.read_only, ..model.clone() };
            }
        });
    }

    /// Leaves only facts, for a description whose author's words must not be copied.
    pub fn remove_prose(&mut self) {
        self.operations.iter_mut().for_each(|operation| (operation.summary, operation.description) = (None, None));
        self.edit_schemas(&|schema| schema.description = None);
    }
}

impl Schema {
    pub fn model(&self) -> Option<&str> {
        self.reference.as_deref()?.rsplit('/').next()
    }

    pub fn is(&self, kind: &str) -> bool {
        self.kind.as_deref() == Some(kind)
    }

    /// Whether the description says nothing of what is inside.
    pub fn is_opaque(&self) -> bool {
        self.reference.is_none() && self.kind.is_none()
    }

    /// What is left once lists and maps are unwrapped.
    pub fn innermost(&self) -> &Self {
        self.items.as_deref().or(self.additional_properties.as_deref()).map_or(self, Self::innermost)
    }

    /// An enum's distinct values, as text.
    pub fn words(&self) -> Vec<String> {
        let mut words: Vec<String> = Vec::new();
        for value in &self.values {
            let word = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            if !words.contains(&word) {
                words.push(word);
            }
        }
        words
    }

    fn edit(&mut self, edit: &dyn Fn(&mut Self)) {
        edit(self);
        let members = self.items.as_deref_mut().into_iter().chain(self.additional_properties.as_deref_mut());
        members.chain(self.properties.values_mut()).for_each(|inner| inner.edit(edit));
    }
}

impl Parameter {
    /// Its key in a call's params.
    pub fn key(&self) -> &str {
        if self.place == "body" { "body" } else { self.own_key.as_ref().unwrap_or(&self.name) }
    }

    pub fn schema(&self) -> &Schema {
        &self.schema
    }
}

impl Security {
    /// Whether it is one of the platform's schemes for a guest's token.
    pub fn is_for_guests(&self) -> bool {
        matches!(self, Self::Scheme { name, .. } if name.ends_with("JWT"))
    }

    pub fn scopes(&self) -> &[String] {
        if let Self::Scheme { scopes, .. } = self { scopes } else { &[] }
    }
}

impl Operation {
    /// The methods that Cordboard can send.
    pub const METHODS: [&str; 7] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

    /// Whether this is its path, whatever the placeholders are called.
    pub fn is_at(&self, path: &str) -> bool {
        is_same_path(&self.path, path)
    }

    pub fn parameter(&self, key: &str) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| parameter.key() == key)
    }

    /// The body of the first successful reply that has one.
    pub fn reply(&self) -> Option<&Schema> {
        self.replies.values().flatten().next()
    }

    /// The status of [`Self::reply`], or else of the first successful reply.
    pub fn usual_status(&self) -> Option<u16> {
        let with_body = self.replies.iter().find(|(_, body)| body.is_some());
        with_body.or(self.replies.first_key_value()).map(|(status, _)| *status)
    }

    pub fn body(&self) -> Option<&Schema> {
        self.parameters.iter().find(|parameter| parameter.place == "body").map(Parameter::schema)
    }

    pub fn has_query(&self, name: &str) -> bool {
        self.parameters.iter().any(|parameter| parameter.place == "query" && parameter.name == name)
    }

    /// The path's segments after `/api/v2`.
    pub fn segments(&self) -> impl Iterator<Item = &str> {
        self.path.trim_start_matches("/api/v2").split('/').skip(1)
    }
}

pub(crate) fn is_same_path(left: &str, right: &str) -> bool {
    fn pattern(path: &str) -> impl Iterator<Item = &str> {
        path.split(['{', '}']).step_by(2)
    }
    pattern(left).eq(pattern(right))
}
