//! One kind of object.

use std::sync::Arc;

use http::Method;

use crate::{Descriptor, Fact, FieldPath, Json, JsonRef, Role, Shape, Step, WriteRule, split_service};

/// Fields that the platform keeps for itself, though many models do not mark them read-only.
const BOOKKEEPING: [&str; 11] = [
    "id",
    "selfUri",
    "version",
    "dateCreated",
    "dateModified",
    "createdDate",
    "modifiedDate",
    "createdBy",
    "modifiedBy",
    "createdByApp",
    "modifiedByApp",
];

/// A sort of object, and the operations on it. An operation is `None` if the API lacks it or its area is not linked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Kind {
    /// Singular and in kebab case, such as `wrapup-code`.
    pub name: String,
    /// The collection's route, or the object's if there is only one.
    pub route: String,
    /// Lists objects.
    pub list: Option<Arc<Descriptor>>,
    /// Reads one.
    pub get: Option<Arc<Descriptor>>,
    /// Makes one.
    pub create: Option<Arc<Descriptor>>,
    /// Changes one. It is the PUT where there is a PATCH too.
    pub update: Option<Arc<Descriptor>>,
    /// Deletes one.
    pub delete: Option<Arc<Descriptor>>,
    /// The walks that together show every object.
    pub listings: Vec<Listing>,
    /// The walks that show deleted objects, where the others do not.
    pub deleted_listings: Vec<Listing>,
    /// The search that finds objects by name or email.
    pub search: Option<Search>,
    /// What a list must be given: its route's placeholders, and then its required query parameters.
    pub scope: Vec<String>,
    /// The query without which the get's reply is not whole.
    pub read_query: Vec<(String, String)>,
    /// The shape of an object.
    pub shape: Shape,
    /// Where an object has its id.
    pub id_field: FieldPath,
    /// Where it has what people call it, if it has that.
    pub name_field: Option<FieldPath>,
    /// The fields that identify it in any organisation. Empty if only its id does.
    pub key: Vec<FieldPath>,
    /// What is declared about it.
    pub facts: Vec<&'static Fact>,
}

/// One walk of a list.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Listing {
    /// GET, or POST for a list that takes its query as a body.
    pub method: Method,
    /// The list's route.
    pub route: String,
    /// Its operation, if that is linked.
    pub operation: Option<Arc<Descriptor>>,
    /// The parameters to send.
    pub query: Vec<(String, String)>,
    /// The parameter that narrows it by name.
    pub name_filter: Option<String>,
    /// The parameter that narrows it to a list of ids.
    pub id_filter: Option<String>,
}

/// One of the platform's POST searches.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Search {
    /// Its route.
    pub route: String,
    /// The states that it must ask for, or it would see active objects only.
    pub states: Vec<String>,
}

impl Kind {
    /// The service that its objects are on, unless that is the platform.
    pub fn service(&self) -> Option<&str> {
        split_service(&self.route).0
    }

    /// The operation with this role.
    pub fn operation(&self, role: Role) -> Option<&Arc<Descriptor>> {
        match role {
            Role::List => self.list.as_ref(),
            Role::Get => self.get.as_ref(),
            Role::Create => self.create.as_ref(),
            Role::Update => self.update.as_ref(),
            Role::Delete => self.delete.as_ref(),
        }
    }

    /// The first declared fact that `read` takes.
    pub fn fact<T>(&self, read: impl Fn(Fact) -> Option<T>) -> Option<T> {
        self.facts.iter().find_map(|fact| read(**fact))
    }

    /// How its objects must be written.
    pub fn write_rules(&self) -> impl Iterator<Item = &'static WriteRule> {
        self.facts.iter().flat_map(|fact| if let Fact::Writes(rules) = fact { *rules } else { &[] })
    }

    /// Whether an organisation has just one.
    pub fn is_singleton(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::Singleton(_)))
    }

    /// Whether `name:` can find its objects.
    pub fn has_names(&self) -> bool {
        let can_be_read = self.search.is_some() || !self.listings.is_empty();
        can_be_read && self.name_field.is_some() && !self.facts.contains(&&Fact::Activity)
    }

    /// Whether `email:` can.
    pub fn has_emails(&self) -> bool {
        self.search.is_some() || self.key == [FieldPath::parse("email")]
    }

    /// Whether the platform refuses a second object with the same name.
    pub fn has_unique_names(&self) -> bool {
        let is_keyed_by_name = self.name_field.as_slice() == self.key;
        is_keyed_by_name && self.write_rules().any(|rule| matches!(rule, WriteRule::KeyTaken { .. }))
    }

    /// Whether users choose its ids, so that any text may be one.
    pub fn has_chosen_ids(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::ChosenId(_)))
    }

    /// Whether it is configuration: it can be read in full, and matched between organisations. Another service's
    /// objects are no part of an organisation, unless their kind declares a key.
    pub fn is_configuration(&self) -> bool {
        if self.service().is_some() && !self.facts.iter().any(|fact| matches!(fact, Fact::Key(_))) {
            return false;
        }
        let can_be_matched = self.list.is_some() && !self.key.is_empty();
        let can_be_set = self.create.is_some() || self.update.is_some() || self.delete.is_some();
        let is_declared = self.facts.iter().any(|fact| matches!(fact, Fact::Writes(_)));
        (can_be_matched || self.is_singleton()) && (can_be_set || is_declared) && !self.facts.contains(&&Fact::Activity)
    }

    /// An object's natural key, its parts joined by `/`.
    pub fn key_of(&self, object: JsonRef<'_>) -> Option<String> {
        let parts = self.key.iter().map(|field| field.find(object).first()?.as_scalar());
        parts.collect::<Option<Vec<_>>>().filter(|parts| !parts.is_empty()).map(|parts| parts.join("/"))
    }

    /// The field that marks a deleted object, and its value then.
    pub fn deleted_marker(&self) -> Option<(&'static str, &'static str)> {
        self.fact(|fact| if let Fact::Deleted { field, value } = fact { Some((field, value)) } else { None })
    }

    /// Whether the platform serves this object though it is deleted.
    pub fn is_deleted(&self, object: JsonRef<'_>) -> bool {
        self.deleted_marker().is_some_and(|(field, value)| has_value(object, field, &[value]))
    }

    /// Whether this item of its list is of another kind.
    pub fn skips(&self, object: JsonRef<'_>) -> bool {
        let skips = |fact: &&Fact| matches!(fact, Fact::Skip { field, patterns } if has_value(object, field, patterns));
        self.facts.iter().any(skips)
    }

    /// If the object is built in, whether it can be edited.
    pub fn built_in(&self, object: JsonRef<'_>) -> Option<bool> {
        self.fact(|fact| match fact {
            Fact::BuiltIn { field, patterns, editable } if has_value(object, field, patterns) => Some(editable),
            _ => None,
        })
    }

    /// Whether no list has this id, so that it is shown as it is.
    pub fn is_system_id(&self, id: &str) -> bool {
        let is_match = |patterns: &[&str]| patterns.iter().any(|pattern| matches_pattern(pattern, id));
        self.facts.iter().any(|fact| matches!(fact, Fact::SystemIds(patterns) if is_match(patterns)))
    }

    /// Whether only the platform sets this field. An object with free keys, such as a table's row, has no such field.
    pub fn is_server_owned(&self, field: &FieldPath) -> bool {
        let first = field.steps().first().and_then(Step::key).and_then(|key| self.shape.property(key));
        let is_taken = |name: &str| {
            let mut bodies = [&self.create, &self.update].into_iter().flatten().filter_map(|write| write.body());
            bodies.any(|body| body.shape.property(name).is_some_and(|property| !property.read_only))
        };
        let by_shape = first.is_some_and(|first| match first.name.as_str() {
            "id" => !self.has_chosen_ids(),
            name => BOOKKEEPING.contains(&name) || (first.read_only && !is_taken(name)),
        });
        by_shape || self.facts.iter().any(|fact| matches!(fact, Fact::ServerOwned(fields) if covers(fields, field)))
    }

    /// Whether the field may be read back otherwise than it was written.
    pub fn is_rewritten(&self, field: &FieldPath) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::Rewritten(fields) if covers(fields, field)))
    }

    /// Whether the field says what the object is doing now.
    pub fn is_live_state(&self, field: &FieldPath) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::LiveState(fields) if covers(fields, field)))
    }

    /// Whether the field is a list whose order means nothing: declared so, or described as having unique items.
    pub fn is_set(&self, field: &FieldPath) -> bool {
        let is_it = |path: &&str| FieldPath::parse(path).steps().len() == field.steps().len() && covers(&[path], field);
        let is_unique = field.shape(&self.shape).is_some_and(|shape| shape.rule("uniqueItems").is_some());
        is_unique || self.facts.iter().any(|fact| matches!(fact, Fact::Sets(fields) if fields.iter().any(is_it)))
    }

    /// The entry that `kinds --json` prints.
    pub fn summary(&self) -> Json {
        let roles = [Role::List, Role::Get, Role::Create, Role::Update, Role::Delete];
        let mut areas: Vec<&String> = Vec::new();
        for area in roles.iter().filter_map(|role| self.operation(*role)).flat_map(|operation| &operation.areas) {
            areas.extend((!areas.contains(&area)).then_some(area));
        }
        let name_of = |role| self.operation(role).map(|operation| &operation.name).into();
        let can_be_written = self.create.is_some() || self.update.is_some();
        Json::object([
            ("name", Json::of(&self.name)),
            ("areas", Json::of(&areas)),
            ("key", Json::of(&self.key)),
            ("list", name_of(Role::List)),
            ("get", name_of(Role::Get)),
            ("create", name_of(Role::Create)),
            ("update", name_of(Role::Update)),
            ("delete", name_of(Role::Delete)),
            ("snapshot", self.is_configuration().into()),
            ("promote", (self.is_configuration() && can_be_written).into()),
        ])
    }
}

fn covers(fields: &[&str], field: &FieldPath) -> bool {
    fields.iter().any(|path| FieldPath::parse(path).covers(field))
}

fn has_value(object: JsonRef<'_>, field: &str, patterns: &[&str]) -> bool {
    let value = object.at(field).and_then(JsonRef::as_scalar);
    value.is_some_and(|value| patterns.iter().any(|pattern| matches_pattern(pattern, &value)))
}

fn matches_pattern(pattern: &str, text: &str) -> bool {
    match (pattern.strip_prefix('*'), pattern.strip_suffix('*')) {
        _ if pattern == "\\*" => text == "*",
        (Some(rest), Some(_)) => text.contains(rest.trim_end_matches('*')),
        (Some(end), None) => text.ends_with(end),
        (None, Some(start)) => text.starts_with(start),
        (None, None) => text.eq_ignore_ascii_case(pattern),
    }
}
