//! Writes shapes as self-contained JSON Schema (draft-07), with models and cycles as `$ref`.

use schemars::{Schema, SchemaGenerator};

use super::{Object, Property, Shape, ShapeFn, ShapeKind};
use crate::Json;

pub(crate) type Keywords = Vec<(&'static str, Json)>;

pub(crate) struct SchemaWriter {
    /// Where references point, ending in `/`.
    prefix: String,
    models: Vec<(String, Object)>,
}

impl Shape {
    /// The shape as a self-contained JSON Schema.
    pub fn schema(&self) -> Json {
        let mut writer = SchemaWriter::new();
        let root = writer.keywords(self);
        writer.finish(root, &declared_lookup)
    }
}

impl SchemaWriter {
    pub fn new() -> Self {
        Self { prefix: "#/definitions/".into(), models: Vec::new() }
    }

    pub fn keywords(&mut self, shape: &Shape) -> Keywords {
        let typed = |name: &str| ("type", Json::from(name));
        let mut keywords = match &shape.kind {
            ShapeKind::Any => Vec::new(),
            ShapeKind::Boolean => vec![typed("boolean")],
            ShapeKind::Integer => vec![typed("integer")],
            ShapeKind::Number => vec![typed("number")],
            ShapeKind::Text => vec![typed("string")],
            ShapeKind::List(item) => vec![typed("array"), ("items", Json::object(self.keywords(item)))],
            ShapeKind::Map(value) => {
                vec![typed("object"), ("additionalProperties", Json::object(self.keywords(value)))]
            }
            ShapeKind::Object(object) => vec![("$ref", self.reference(*object).into())],
        };
        keywords.extend(shape.format.as_ref().map(|format| ("format", format.into())));
        if !shape.values.is_empty() {
            let literal = |word: &String| match shape.kind {
                ShapeKind::Text => word.into(),
                _ => Json::parse(word).unwrap_or_else(|_| word.into()),
            };
            keywords.push(("enum", Json::array(shape.values.iter().map(literal))));
        }
        keywords.extend(shape.rules.iter().map(|(keyword, value)| (*keyword, value.into())));
        keywords
    }

    /// The keywords of a property or parameter.
    pub fn member(&mut self, shape: &Shape, description: Option<&String>, secret: bool) -> Keywords {
        let mut keywords = self.keywords(shape);
        keywords.extend(description.map(|text| ("description", text.into())));
        keywords.extend(secret.then(|| ("x-secret", true.into())));
        keywords
    }

    /// `lookup` gives the `x-lookup` of a model's property.
    pub fn finish(mut self, root: Keywords, lookup: &dyn Fn(Object, &Property) -> Option<Json>) -> Json {
        let definitions = self.definitions(lookup);
        let draft = ("$schema", "http://json-schema.org/draft-07/schema#".into());
        let definitions = (!definitions.is_empty()).then(|| ("definitions", Json::object(definitions)));
        Json::object([draft].into_iter().chain(root).chain(definitions))
    }

    fn reference(&mut self, object: Object) -> String {
        let index = self.models.iter().position(|(_, known)| *known == object).unwrap_or_else(|| {
            // A plugin's type may share its name with a built-in model.
            let taken = self.models.iter().any(|(key, _)| key == object.name());
            let key = if taken { format!("{}_{}", object.name(), self.models.len()) } else { object.name().into() };
            self.models.push((key, object));
            self.models.len() - 1
        });
        format!("{}{}", self.prefix, self.models[index].0)
    }

    /// Every model referred to so far, and all that those refer to.
    fn definitions(&mut self, lookup: &dyn Fn(Object, &Property) -> Option<Json>) -> Vec<(String, Json)> {
        let mut definitions = Vec::new();
        while let Some((key, object)) = self.models.get(definitions.len()).cloned() {
            let properties = object.properties().iter().map(|property| {
                let mut keywords = self.member(&property.shape, property.description.as_ref(), property.secret);
                keywords.extend(lookup(object, property).map(|lookup| ("x-lookup", lookup)));
                keywords.extend(property.read_only.then(|| ("readOnly", true.into())));
                (property.name.as_str(), property.required, keywords)
            });
            definitions.push((key, Json::object(object_keywords(object.name(), properties))));
        }
        definitions
    }
}

fn declared_lookup(_: Object, property: &Property) -> Option<Json> {
    property.lookup.as_ref().map(Json::of)
}

/// An object's schema from each member's name, whether it is required, and its keywords.
pub(crate) fn object_keywords<'a>(title: &str, members: impl Iterator<Item = (&'a str, bool, Keywords)>) -> Keywords {
    let mut required = Vec::new();
    let properties = Json::object(members.map(|(name, is_required, keywords)| {
        required.extend(is_required.then_some(name));
        (name, Json::object(keywords))
    }));
    let mut keywords = vec![("title", title.into()), ("type", "object".into()), ("properties", properties)];
    keywords.extend((!required.is_empty()).then(|| ("required", required.into())));
    keywords
}

/// A model's `JsonSchema` impl: its own schema, with the models that it reaches added to the generator.
#[doc(hidden)]
pub fn schemars_schema(shape: ShapeFn, generator: &mut SchemaGenerator) -> Schema {
    let path = generator.settings().definitions_path.trim_matches(['#', '/']).to_owned();
    let mut writer = SchemaWriter { prefix: format!("#/{path}/"), models: Vec::new() };
    writer.keywords(&shape());
    let mut own = None;
    for (key, json) in writer.definitions(&declared_lookup) {
        let definition: serde_json::Value = json.decode().expect("the writer makes shallow, valid JSON");
        own.get_or_insert_with(|| definition.clone());
        generator.definitions_mut().entry(key).or_insert(definition);
    }
    own.and_then(|definition| definition.try_into().ok()).unwrap_or_default()
}
