//! A stored operation: as a descriptor of its own, or as what it adds to a linked one.

use cordboard_registry::{
    Auth, Descriptor, Json, Lifecycle, Paging, Param, Place, Shape, ShapeKind, Style, is_secret_name, placeholders,
    route_pattern,
};
use http::{Method, StatusCode};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::schema::words;
use crate::api::is_same_path;
use crate::names;

/// Gives a schema's shape, unless its models cannot be read.
pub type Shapes<'a> = &'a dyn Fn(&Value) -> Option<Shape>;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct StoredOperation {
    pub method: String,
    pub path: String,
    pub summary: Option<String>,
    pub description: Option<String>,
    pub tags: Vec<String>,
    pub parameters: Vec<StoredParameter>,
    pub status: Option<u16>,
    pub reply: Option<Value>,
    pub consumes: Vec<String>,
    pub produces: Vec<String>,
    pub is_deprecated: bool,
    pub is_for_guests: bool,
    pub is_public: bool,
    pub scopes: Vec<String>,
    pub permissions: Vec<String>,
    pub needs_all_permissions: bool,
    /// Whether these reach fields or values that the linked operation's lack.
    pub has_newer_body: bool,
    pub has_newer_reply: bool,
    /// In the form that [`Paging`] is read from, which is not the one that it is written in.
    pub paging: Option<Value>,
    pub aliases: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct StoredParameter {
    pub name: String,
    pub place: Place,
    pub required: bool,
    pub description: Option<String>,
    pub default: Option<Value>,
    pub schema: Value,
    /// The rest is kept only of an added description.
    #[serde(default)]
    pub own_key: Option<String>,
    #[serde(default)]
    pub style: Style,
    #[serde(default)]
    pub field_styles: Vec<(String, Style)>,
}

impl StoredParameter {
    pub fn key(&self) -> &str {
        if self.place == Place::Body { "body" } else { self.own_key.as_ref().unwrap_or(&self.name) }
    }

    fn param(&self, shapes: Shapes<'_>) -> Param {
        let mut param = Param::new(&self.name, self.place, shapes(&self.schema).unwrap_or_else(Shape::any));
        (param.key, param.style, param.field_styles) = (self.key().into(), self.style, self.field_styles.clone());
        param.secret = !matches!(param.shape.kind, ShapeKind::Boolean) && is_secret_name(&self.name);
        param.secret |= self.schema["x-secret"] == true;
        param.default = self.default.as_ref().map(Json::from);
        param.description.clone_from(&self.description);
        param
            .aliases
            .extend(Some(names::javascript(&self.name)).filter(|alias| *alias != param.key && self.own_key.is_none()));
        param
    }

    /// Without its list of ids, a DELETE on a collection may take everything.
    fn is_required_in(&self, operation: &StoredOperation) -> bool {
        let is_collection = !route_pattern(&operation.path).ends_with('}') && self.schema["type"] != "boolean";
        let lower = self.name.to_lowercase();
        let lists_ids = lower == "id" || lower.ends_with("ids") || (is_collection && self.name.ends_with("Id"));
        let lists_ids = lists_ids && self.place == Place::Query;
        self.required || self.place == Place::Path || (operation.method == "DELETE" && lists_ids)
    }
}

impl StoredOperation {
    pub fn body(&self) -> Option<&Value> {
        self.parameters.iter().find(|parameter| parameter.place == Place::Body).map(|parameter| &parameter.schema)
    }

    /// Whether it is at a linked operation's route, whatever the placeholders are called.
    pub fn has_route_of(&self, linked: &Descriptor) -> bool {
        linked.method.as_ref().is_some_and(|method| *method == *self.method) && is_same_path(&self.path, &linked.path)
    }

    /// Nothing says what it does to the customer's data, so its method decides.
    pub fn descriptor(&self, name: &str, shapes: Shapes<'_>) -> Option<Descriptor> {
        let mut new = Descriptor::for_route(Method::try_from(self.method.as_str()).ok()?, &self.path);
        new.name = name.to_owned();
        new.aliases.clone_from(&self.aliases);
        new.origin = "the synced description".into();
        new.areas = self.tags.iter().map(|tag| names::area(tag)).collect();
        let summary = self.summary.as_deref().and_then(|text| text.lines().next());
        new.summary = summary.map_or_else(|| format!("{} {}", self.method, self.path), |line| line.into());
        new.description.clone_from(&self.description);
        // A placeholder is needed even if it is not described.
        new.params.retain(|param| param.place == Place::Path);
        new.params.retain(|param| self.parameters.iter().all(|parameter| parameter.key() != param.key));
        for parameter in &self.parameters {
            let mut param = parameter.param(shapes);
            param.required = parameter.is_required_in(self);
            new.params.push(param);
        }
        new.params
            .sort_by_key(|param| placeholders(&self.path).position(|name| name == param.key).unwrap_or(usize::MAX));
        new.output = self.reply.as_ref().map(|reply| shapes(reply).unwrap_or_else(Shape::any));
        new.status = self.status.and_then(|status| StatusCode::from_u16(status).ok()).unwrap_or(StatusCode::OK);
        new.lifecycle = if self.is_deprecated { Lifecycle::Deprecated } else { Lifecycle::Current };
        new.auth = match (self.is_for_guests, self.is_public) {
            (true, _) => Auth::Guest,
            (_, true) => Auth::None,
            _ => Auth::OAuth,
        };
        (new.permissions.names, new.permissions.all) = (self.permissions.clone(), self.needs_all_permissions);
        new.scopes.clone_from(&self.scopes);
        for (ours, described) in [(&mut new.consumes, &self.consumes), (&mut new.produces, &self.produces)] {
            if !described.is_empty() {
                ours.clone_from(described);
            }
        }
        new.paging = self.paging.as_ref().and_then(|paging| Paging::deserialize(paging).ok());
        Some(new)
    }

    /// It only adds, so that whatever could be called still can.
    pub fn amend(&self, linked: &mut Descriptor, shapes: Shapes<'_>) {
        let help: Vec<&str> = [&self.summary, &self.description].into_iter().flatten().map(String::as_str).collect();
        if linked.description.is_none() && !help.is_empty() {
            linked.description = Some(help.join("\n\n"));
        }
        if self.is_deprecated && linked.lifecycle == Lifecycle::Current {
            linked.lifecycle = Lifecycle::Deprecated;
        }
        for parameter in &self.parameters {
            let known = linked.param(parameter.key()).map(|param| param.key.clone());
            match linked.params.iter_mut().find(|param| Some(&param.key) == known.as_ref()) {
                Some(param) => {
                    param.description = param.description.take().or_else(|| parameter.description.clone());
                    add_values(&mut param.shape, words(&parameter.schema));
                    if param.place == Place::Body && self.has_newer_body {
                        param.shape = shapes(&parameter.schema).unwrap_or_else(|| param.shape.clone());
                    }
                }
                None if parameter.place == Place::Path => {}
                None => linked.params.push(parameter.param(shapes)),
            }
        }
    }
}

/// A shape that lists no values takes any, and stays so.
fn add_values(shape: &mut Shape, mut values: Vec<String>) {
    if let ShapeKind::List(item) = &mut shape.kind {
        return add_values(item, values);
    }
    if !shape.values.is_empty() {
        values.retain(|value| !shape.values.contains(value));
        shape.values.append(&mut values);
    }
}
