//! Finds and replaces the references in an object, be they ids or names.

use cordboard_registry::{Json, JsonKind, JsonRef, Kind, Reference, Shape, ShapeKind, Target};

use crate::layout::{Field, Layout, Layouts, Links, Place};

const PREFIXES: [&str; 2] = ["name:", "email:"];

/// One reference.
pub struct Found<'a> {
    /// Its field, without the places of items.
    pub path: &'a str,
    pub text: &'a str,
    reference: &'a Reference,
    type_value: Option<&'a str>,
}

impl Found<'_> {
    /// The kinds that it may be of.
    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        let is_of_type = |target: &&Target| {
            self.type_value.zip(target.type_value).is_none_or(|(given, own)| given.eq_ignore_ascii_case(own))
        };
        self.reference.targets.iter().filter(is_of_type)
    }

    /// `None` for an id.
    pub fn name(&self) -> Option<&str> {
        name_in(self.text)
    }

    /// The field of the object that it is in.
    pub fn field(&self) -> &str {
        self.path.split('.').next().unwrap_or_default()
    }
}

pub fn name_in(text: &str) -> Option<&str> {
    PREFIXES.iter().find_map(|prefix| text.strip_prefix(prefix))
}

/// How a file refers to an object of this kind.
pub fn text_for(kind: &Kind, name: &str) -> String {
    format!("{}{name}", PREFIXES[usize::from(kind.has_emails())])
}

/// Gives the text to put in a reference's place, or `None` to leave it.
pub type Visit<'a> = &'a mut dyn FnMut(&Found<'_>) -> Option<String>;

struct Walk<'a> {
    layouts: &'a Layouts,
    visit: Visit<'a>,
    path: String,
}

impl Layouts {
    /// An object with its references replaced.
    pub fn replace(&self, layout: &Layout, object: &Json, visit: Visit<'_>) -> Json {
        Json::object(object.view().members().unwrap_or_default().into_iter().map(|(key, value)| {
            let value = layout.field(&key).map_or_else(|| value.to_owned(), |own| self.replace_in(own, value, visit));
            (key, value)
        }))
    }

    /// One field's value with its references replaced.
    pub fn replace_in(&self, field: &Field, value: JsonRef<'_>, visit: Visit<'_>) -> Json {
        let mut walk = Walk { layouts: self, visit, path: field.name.clone() };
        match (&field.place, value.items()) {
            (Place::Members { keys, .. }, Some(items)) => {
                Json::array(items.iter().map(|item| walk.member(keys, *item)))
            }
            _ => walk.value(&field.shape, &field.links, None, value),
        }
    }

    /// Shows each reference of an object to `see`.
    pub fn each_reference(&self, layout: &Layout, object: &Json, mut see: impl FnMut(&Found<'_>)) {
        self.replace(layout, object, &mut |found| {
            see(found);
            None
        });
    }
}

impl Walk<'_> {
    fn text(&mut self, reference: Option<&Reference>, type_value: Option<&str>, text: &str) -> Option<String> {
        (self.visit)(&Found { path: &self.path, text, reference: reference?, type_value })
    }

    fn member(&mut self, keys: &[(String, Reference)], item: JsonRef<'_>) -> Json {
        let mut replace = |key: &str, value: JsonRef<'_>| {
            let reference = keys.iter().find(|(own, _)| own == key).map(|(_, reference)| reference);
            value
                .as_str()
                .and_then(|text| self.text(reference, None, &text))
                .map_or_else(|| value.to_owned(), Json::from)
        };
        match item.members() {
            Some(members) => Json::object(members.iter().map(|(key, value)| (key, replace(key, *value)))),
            None => replace("id", item),
        }
    }

    fn value(&mut self, shape: &Shape, links: &Links, type_value: Option<&str>, value: JsonRef<'_>) -> Json {
        let is_opaque = links.values.is_none() && links.keys.is_none() && matches!(shape.kind, ShapeKind::Any);
        let replaced = match value.kind() {
            JsonKind::Text if links.values.is_some() => {
                value.as_str().and_then(|text| self.text(links.values.as_ref(), type_value, &text)).map(Json::from)
            }
            JsonKind::Array if !is_opaque => value.items().map(|items| {
                Json::array(items.into_iter().map(|item| self.value(shape.item(), links, type_value, item)))
            }),
            JsonKind::Object if !is_opaque => Some(self.object(shape, links, value)),
            _ => None,
        };
        replaced.unwrap_or_else(|| value.to_owned())
    }

    fn object(&mut self, shape: &Shape, links: &Links, object: JsonRef<'_>) -> Json {
        let any = Shape::any();
        let type_of = |links: &Links| object.at(links.values.as_ref()?.type_field?)?.as_str();
        Json::object(object.members().unwrap_or_default().into_iter().map(|(key, value)| {
            let (inner, length) = (shape.member(&key).unwrap_or(&any), self.path.len());
            let value = match shape.property(&key) {
                _ if links.values.is_some() && Reference::covers_member(shape, &key) => {
                    let of_values = Links { values: links.values.clone(), keys: None };
                    self.value(inner, &of_values, type_of(links).as_deref(), value)
                }
                Some(property) => {
                    self.path.extend([".", &key]);
                    let own = self.layouts.links(shape, property);
                    self.value(inner, &own, type_of(&own).as_deref(), value)
                }
                None => self.value(inner, &Links::default(), None, value),
            };
            self.path.truncate(length);
            (self.text(links.keys.as_ref(), None, &key).unwrap_or_else(|| key.into_owned()), value)
        }))
    }
}
