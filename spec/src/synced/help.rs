//! The vendor's help for models' fields. It is read only to describe an operation, and never to call one.

use cordboard_registry::{Descriptor, Json, JsonRef, Registry, Shape, ShapeKind};
use serde_json::Value;

use super::file::{SavedFile, SyncedDescription};

impl SyncedDescription {
    /// [`Registry::describe`], with the description's help text and newer reply fields.
    pub fn describe(&self, registry: &Registry, descriptor: &Descriptor) -> Json {
        let Some(file) = self.0.as_ref().filter(|_| descriptor.service().is_none()) else {
            return registry.describe(descriptor);
        };
        let mut descriptor = descriptor.clone();
        let reply =
            file.counterpart(&descriptor).filter(|stored| stored.has_newer_reply).and_then(|stored| stored.reply);
        descriptor.output = reply.and_then(|reply| file.shape(&reply)).or(descriptor.output);
        ["input", "output"].into_iter().fold(registry.describe(&descriptor), |described, schema| {
            let models = described.view().member(schema).and_then(|schema| schema.member("definitions")?.members());
            let models = models.map(|models| {
                Json::object(models.iter().map(|(name, model)| (name, model_with_help(file, name, *model))))
            });
            models.and_then(|models| described.with_member(&[schema, "definitions"], models)).unwrap_or(described)
        })
    }

    /// The help for each field of a shape, by the field's name.
    pub fn field_help(&self, shape: &Shape) -> impl Fn(&str) -> Option<String> + use<> {
        let model = match (&self.0, &shape.kind) {
            (Some(file), ShapeKind::Object(object)) => file.model(object.name()),
            _ => None,
        };
        move |field| model.as_ref()?["properties"][field]["description"].as_str().map(str::to_owned)
    }
}

fn model_with_help(file: &SavedFile, name: &str, model: JsonRef<'_>) -> Json {
    let (Some(theirs), Some(mut fields)) = (file.model(name), model.member("properties").and_then(JsonRef::members))
    else {
        return model.to_owned();
    };
    // A loaded model is sorted by letter, which would bury these in the middle of a form.
    fields.sort_by_key(|(name, _)| ["id", "name"].iter().position(|first| first == name).unwrap_or(2));
    let fields = fields.iter().map(|(name, field)| (name, with_help(*field, &theirs["properties"][&**name])));
    let model = with_help(model, &theirs);
    model.with_member(&["properties"], Json::object(fields)).unwrap_or(model)
}

fn with_help(schema: JsonRef<'_>, theirs: &Value) -> Json {
    let help = theirs.get("description").filter(|_| schema.member("description").is_none());
    let schema = schema.to_owned();
    help.and_then(|help| schema.with_member(&["description"], help.into())).unwrap_or(schema)
}
