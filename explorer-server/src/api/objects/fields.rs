//! The fields of a kind's objects, in the order in which people want them, and how each is edited.

use std::collections::HashMap;

use cordboard_executor::{Client, Error};
use cordboard_registry::{
    Descriptor, Fact, FieldPath, Json, JsonRef, Kind, Kinds, ObjectView, Shape, ShapeKind, Step, WriteProfile,
    WriteRule,
};
use cordboard_runs::read_body_schema;

use super::address::in_path;
use super::shown::{Meaning, is_secret};
use crate::api::state::Server;

/// As far as `mediaSettings.call.serviceLevel.percentage`.
const DEEPEST: usize = 4;
/// What a kind that declares nothing shows first, where it has them.
const USUAL: [&str; 8] = ["email", "description", "type", "division", "state", "status", "enabled", "dateModified"];
/// The page's heading has these.
const NOT_LISTED: [&str; 2] = ["id", "selfUri"];

pub struct Field {
    pub path: FieldPath,
    pub meaning: Meaning,
    title: Option<String>,
    is_featured: bool,
    editor: Option<Editor>,
}

/// Where a write's body has a field, and what it takes there.
struct Editor {
    path: FieldPath,
    description: Json,
}

impl Field {
    /// The field that `path` or `path=Label` gives in an object of this shape.
    pub fn declared(kinds: &Kinds, shape: &Shape, text: &str) -> Self {
        let (path, title) = text.split_once('=').map_or((text, None), |(path, title)| (path, Some(title.into())));
        Self { title, is_featured: true, ..Self::at(kinds, shape, path.into()) }
    }

    pub fn at(kinds: &Kinds, shape: &Shape, path: FieldPath) -> Self {
        let meaning = match path.steps().split_last() {
            Some((Step::Key(key), outer)) => {
                let holder = FieldPath::from_iter(outer.to_vec()).shape(shape).cloned();
                Meaning::of_member(kinds, &holder.unwrap_or_else(Shape::any), key)
            }
            _ => Meaning::plain(),
        };
        Self { path, meaning, title: None, is_featured: false, editor: None }
    }

    /// A column of the user's own, whose title and cells are shown as they are.
    fn of_column(key: &str, title: &str) -> Self {
        let path = FieldPath::default().join(key);
        Self { path, meaning: Meaning::plain(), title: Some(title.into()), is_featured: true, editor: None }
    }

    fn first_key(&self) -> &str {
        self.path.steps().first().and_then(Step::key).unwrap_or_default()
    }

    pub fn to_json(&self) -> Json {
        let keys = Vec::from_iter(self.path.steps().iter().filter_map(Step::key));
        Json::object([
            ("field", self.path.to_string().into()),
            ("within", Json::array(keys[..keys.len().saturating_sub(1)].iter().copied())),
            ("words", self.meaning.words().into()),
            ("title", self.title.as_ref().into()),
            ("featured", self.is_featured.into()),
            ("editor", self.editor.as_ref().map(|editor| editor.description.clone()).into()),
        ])
    }
}

/// `{field: shown value}`, without the fields that say nothing.
pub fn cells(kinds: &Kinds, fields: &[Field], object: JsonRef<'_>) -> Json {
    // One pass over the text, since a long list has millions of cells.
    let members: HashMap<_, _> = object.members().unwrap_or_default().into_iter().collect();
    Json::object(fields.iter().filter_map(|field| {
        let first = *members.get(field.first_key())?;
        let rest = FieldPath::from_iter(field.path.steps().iter().skip(1).cloned());
        let shown = match rest.steps().contains(&Step::Each) {
            true => field.meaning.show(kinds, Json::array(rest.find(first).into_iter().map(JsonRef::to_owned)).view()),
            false => field.meaning.show(kinds, rest.get(first)?),
        };
        Some((field.path.to_string(), shown?))
    }))
}

/// The members of these objects, of which no more is known than their shape says.
pub fn found_in(kinds: &Kinds, shape: &Shape, objects: &[Json]) -> Vec<Field> {
    let mut fields = Vec::new();
    objects.iter().for_each(|object| add_others(&mut fields, kinds, shape, object.view()));
    fields
}

fn add_others(fields: &mut Vec<Field>, kinds: &Kinds, shape: &Shape, object: JsonRef<'_>) {
    for (key, _) in object.members().unwrap_or_default() {
        if is_listed(shape, &key) && fields.iter().all(|field| field.first_key() != key) {
            fields.push(Field::at(kinds, shape, FieldPath::default().join(&*key)));
        }
    }
}

fn is_listed(shape: &Shape, key: &str) -> bool {
    !NOT_LISTED.contains(&key) && !is_secret(shape, key)
}

pub struct Fields {
    pub all: Vec<Field>,
    /// Whether they are the columns that its parent's schema gives it.
    pub are_columns: bool,
    /// How the update sees an object, if this person may make one.
    view: Option<ObjectView>,
}

impl Fields {
    pub async fn of(server: &Server, client: &Client, kind: &Kind, parents: &[String]) -> Result<Self, Error> {
        let (registry, kinds) = (server.registry(), &server.registry().kinds().within(&kind.route));
        let update = kind.update.as_ref().filter(|update| update.is_edit() && server.offers(update));
        let view = update.and_then(|update| WriteProfile::of(registry, update.clone()).view);
        let schema = match kind.update.as_ref().filter(|_| !parents.is_empty() && has_free_keys(kind)) {
            Some(update) => read_body_schema(client, &update.name, &in_path(registry, update, parents)).await?,
            None => None,
        };
        if let Some(schema) = schema {
            return Ok(
                Self { all: columns(kind, schema.view()), are_columns: true, view }.within_policy(server, kind, None)
            );
        }
        let declared = kind.fact(|fact| if let Fact::Featured(fields) = fact { Some(fields) } else { None });
        let usual = Vec::from_iter(USUAL.into_iter().filter(|key| kind.shape.property(key).is_some()));
        let featured = declared.unwrap_or(&usual).iter().map(|text| Field::declared(kinds, &kind.shape, text));
        let mut all =
            Vec::from_iter(kind.name_field.iter().map(|name| Field::declared(kinds, &kind.shape, &name.to_string())));
        let mut paths = Vec::new();
        let body = view.as_ref().map(|view| &view.shape);
        gather(kinds, &kind.shape, body, &FieldPath::default(), &mut paths);
        for field in featured.chain(paths.into_iter().map(|path| Field::at(kinds, &kind.shape, path))) {
            if all.iter().all(|known| known.path != field.path) {
                all.push(field);
            }
        }
        if let Some((update, view)) = update.zip(view.as_ref()) {
            all.iter_mut().for_each(|field| field.editor = editor(kinds, kind, update, view, field));
        }
        Ok(Self { all, are_columns: false, view }.within_policy(server, kind, None))
    }

    /// Without the editors of what a team's policy does not let this person change, in this object if one is given.
    pub fn within_policy(mut self, server: &Server, kind: &Kind, object: Option<JsonRef<'_>>) -> Self {
        let Some(update) = kind.update.as_ref().filter(|update| server.offers(update)) else { return self };
        let division = object.and_then(|object| object.at("division.id")?.as_str());
        for field in &mut self.all {
            // A row's key keeps its editor, which is fixed, and names the row.
            let is_key = self.are_columns && field.path == kind.id_field;
            field.editor.take_if(|editor| !is_key && !server.may_change(update, &editor.path, division.as_deref()));
        }
        self
    }

    /// Takes in the members that an object has and its description lacks.
    pub fn cover(&mut self, kinds: &Kinds, kind: &Kind, object: JsonRef<'_>) {
        if !has_free_keys(kind) {
            return add_others(&mut self.all, kinds, &kind.shape, object);
        }
        for (key, _) in object.members().unwrap_or_default() {
            if self.all.iter().all(|field| field.first_key() != key) {
                self.all.push(Field::of_column(&key, &key));
            }
        }
    }

    /// The value of each field that can be edited, as a write would give it.
    pub fn values(&self, object: &Json) -> Json {
        let body = self.view.as_ref().map_or_else(|| object.clone(), |view| view.as_body(object));
        let value = |field: &Field| Some((field.path.to_string(), field.editor.as_ref()?.path.pick(body.view())?));
        Json::object(self.all.iter().filter_map(value))
    }

    pub fn can_edit(&self) -> bool {
        self.view.is_some()
    }

    pub fn to_json(&self) -> Json {
        Json::array(self.all.iter().map(Field::to_json))
    }
}

pub fn has_free_keys(kind: &Kind) -> bool {
    matches!(kind.shape.kind, ShapeKind::Map(_))
}

/// A group of settings that can be written is split into its fields, so that each can be edited.
fn gather(kinds: &Kinds, shape: &Shape, body: Option<&Shape>, within: &FieldPath, paths: &mut Vec<FieldPath>) {
    for property in shape.properties().iter().filter(|property| is_listed(shape, &property.name)) {
        let (path, inner) = (within.join(property.name.as_str()), &property.shape);
        let written = body.and_then(|body| body.property(&property.name)).filter(|own| !own.read_only);
        let is_group = written.is_some() && !inner.properties().is_empty() && inner.property("id").is_none();
        if is_group && path.steps().len() < DEEPEST && kinds.member_reference(shape, &property.name).is_none() {
            gather(kinds, inner, written.map(|own| &own.shape), &path, paths);
        } else {
            paths.push(path);
        }
    }
}

fn columns(kind: &Kind, schema: JsonRef<'_>) -> Vec<Field> {
    let mut columns = schema.at("properties").and_then(JsonRef::members).unwrap_or_default();
    let is_key = |key: &str| FieldPath::default().join(key) == kind.id_field;
    columns.sort_by_key(|(key, column)| (!is_key(key), column.at("displayOrder").and_then(JsonRef::as_u64)));
    let field = |(key, column): &(std::borrow::Cow<'_, str>, JsonRef<'_>)| {
        let text = |name| column.at(name).and_then(JsonRef::as_str);
        let mut field = Field::of_column(key, text("title").as_deref().unwrap_or(key));
        let takes = match text("type").as_deref() {
            Some("boolean") => "boolean",
            Some("integer" | "number") => "number",
            _ => "text",
        };
        let description = Json::object([
            ("path", Json::array([&**key])),
            ("takes", takes.into()),
            ("fixed", is_key(key).into()),
            ("default", column.at("default").map(JsonRef::to_owned).into()),
        ]);
        field.editor = Some(Editor { path: field.path.clone(), description });
        field
    };
    columns.iter().map(field).collect()
}

/// What a control for one value takes. Anything else is edited in the operation's own form.
pub fn takes(shape: &Shape) -> Option<&'static str> {
    match &shape.kind {
        ShapeKind::Boolean => Some("boolean"),
        ShapeKind::Integer | ShapeKind::Number => Some("number"),
        ShapeKind::Text if shape.values.is_empty() => Some("text"),
        ShapeKind::Text => Some("choice"),
        ShapeKind::List(item) if matches!(item.kind, ShapeKind::Text) && item.values.is_empty() => Some("lines"),
        _ => None,
    }
}

fn editor(kinds: &Kinds, kind: &Kind, update: &Descriptor, view: &ObjectView, field: &Field) -> Option<Editor> {
    let (path, first) = (&field.path, field.first_key());
    let covers = |fields: &[&str]| fields.iter().any(|own| FieldPath::parse(own).covers(path));
    let is_barred = |rule: &WriteRule| match rule {
        WriteRule::NeverSend(fields) | WriteRule::Fixed(fields) | WriteRule::Secret(fields) => covers(fields),
        WriteRule::OnlyChanges(fields) => !covers(fields),
        _ => false,
    };
    let is_own = !kind.is_server_owned(path) && *path != kind.id_field && view.is_settable(first);
    if !is_own || path.steps().contains(&Step::Each) || kind.write_rules().any(is_barred) {
        return None;
    }
    let is_set_apart =
        kind.write_rules().any(|rule| matches!(rule, WriteRule::SetBy { field, .. } if covers(&[field])));
    let as_id = FieldPath::default().join(format!("{first}Id").as_str());
    let (mut path, shape) = match path.shape(&view.shape) {
        Some(shape) => (path.clone(), shape),
        None if is_set_apart => (path.clone(), &field.meaning.shape),
        None => (as_id.clone(), as_id.shape(&view.shape).filter(|_| path.steps().len() == 1)?),
    };
    let keys = |path: &FieldPath| Json::array(path.steps().iter().filter_map(Step::key));
    let mut description = vec![("path", keys(&path))];
    if let Some(reference) = &field.meaning.reference {
        let (is_object, target) = (shape.property("id").is_some(), reference.kind());
        if reference.targets.len() > 1 || !(is_object || matches!(shape.kind, ShapeKind::Text)) {
            return None;
        }
        let place = FieldPath::from_iter([Step::from("body")].into_iter().chain(path.steps().iter().cloned()));
        let source = match kinds.reference_at(update, &place) {
            Some(_) => source(update, &place.to_string()),
            None => own_source(target)?,
        };
        description.extend([("takes", "reference".into()), ("source", source), ("asObject", is_object.into())]);
        if is_object {
            path = path.join("id");
        }
    } else {
        // Deleting is no edit, whatever field does it.
        let is_deletion = |value: &&String| kind.deleted_marker() == Some((first, value.as_str()));
        let choices = Json::array(shape.values.iter().filter(|value| !is_deletion(value)));
        let unit = field.meaning.key.ends_with("Ms").then_some("milliseconds");
        description.extend([("takes", takes(shape)?.into()), ("choices", choices), ("unit", unit.into())]);
    }
    Some(Editor { path, description: Json::object(description) })
}

/// Where a picker asks for its choices.
pub fn source(operation: &Descriptor, place: &str) -> Json {
    Json::object([("operation", (&operation.name).into()), ("place", place.into())])
}

fn own_source(kind: &Kind) -> Option<Json> {
    let get = kind.get.as_ref()?;
    Some(source(get, cordboard_registry::placeholders(&get.path).last()?))
}
