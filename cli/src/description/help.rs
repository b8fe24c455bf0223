//! The vendor's help for models' fields. It is read only to describe an operation, and never to call one.

use cordboard::registry::{Descriptor, Shape, ShapeKind};
use cordboard::{Json, JsonRef};
use serde_json::Value;

use super::KEPT;
use super::kept::Kept;

/// `describe --json`, with the vendor's help text and newer reply fields where they are kept.
pub fn describe(descriptor: &Descriptor) -> Json {
    let Some(kept) = KEPT.get() else { return descriptor.describe() };
    let mut descriptor = descriptor.clone();
    let reply = kept.twin_of(&descriptor).filter(|twin| twin.has_newer_reply).and_then(|twin| twin.reply);
    descriptor.output = reply.and_then(|reply| kept.shape(&reply)).or(descriptor.output);
    ["input", "output"].into_iter().fold(descriptor.describe(), |described, schema| {
        let models = described.view().member(schema).and_then(|schema| schema.member("definitions")?.members());
        let helped =
            models.map(|models| Json::object(models.iter().map(|(name, model)| (name, helped(kept, name, *model)))));
        helped.and_then(|helped| described.with_member(&[schema, "definitions"], helped)).unwrap_or(described)
    })
}

/// The help for each field of a shape, by the field's name.
pub fn field_help(shape: &Shape) -> impl Fn(&str) -> Option<String> {
    let model = match &shape.kind {
        ShapeKind::Object(object) => KEPT.get().and_then(|kept| kept.model(object.name())),
        _ => None,
    };
    move |field| model.as_ref()?["properties"][field]["description"].as_str().map(str::to_owned)
}

fn helped(kept: &Kept, name: &str, model: JsonRef<'_>) -> Json {
    let (Some(theirs), Some(mut fields)) = (kept.model(name), model.member("properties").and_then(JsonRef::members))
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
