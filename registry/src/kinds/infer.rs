//! Builds a kind from the operations at its routes, and from what is declared about it.

use std::sync::Arc;

use http::Method;

use super::names::id_field_for;
use crate::catalog::Catalog;
use crate::route::placeholders;
use crate::{Descriptor, Effect, Fact, FieldPath, Kind, Lifecycle, Listing, Place, Role, Search, Shape, ShapeKind};

const NAME_FIELDS: [&str; 3] = ["name", "displayName", "title"];
/// What else other services call a name.
const OTHER_NAME_FIELDS: [&str; 4] = ["display_name", "friendly_name", "subject", "Name"];

pub(super) fn infer(catalog: &Catalog, name: String, route: &str, facts: &[&'static Fact]) -> Kind {
    let mut kind = Kind {
        name,
        route: route.to_owned(),
        list: None,
        get: None,
        create: None,
        update: None,
        delete: None,
        listings: Vec::new(),
        deleted_listings: Vec::new(),
        search: None,
        scope: placeholders(route).map(str::to_owned).collect(),
        read_query: Vec::new(),
        shape: Shape::any(),
        id_field: "id".into(),
        name_field: None,
        key: Vec::new(),
        facts: facts.to_vec(),
    };
    add_operations(catalog, &mut kind);
    add_fields(&mut kind);
    if !kind.is_singleton() {
        add_listings(catalog, &mut kind);
    }
    kind
}

fn declared_route(kind: &Kind, role: Role) -> Option<(Method, &'static str)> {
    let call =
        kind.fact(|fact| if let Fact::Operation(own, call) = fact { (own == role).then_some(call) } else { None });
    let (method, route) = call?.split_once(' ')?;
    Some((method.parse().ok()?, route))
}

fn add_operations(catalog: &Catalog, kind: &mut Kind) {
    let at = |method: Method, route: &str| {
        catalog.at_route(&method, route).filter(|operation| operation.lifecycle != Lifecycle::Retired)
    };
    let declared = |role| declared_route(kind, role).and_then(|(method, route)| at(method, route));
    let is_read = |operation: &Arc<Descriptor>| operation.effect == Effect::Read;
    let route = &kind.route;
    let item = if kind.is_singleton() { route.clone() } else { format!("{route}/{{id}}") };

    let list = declared(Role::List).or_else(|| at(Method::GET, route));
    let list = list.or_else(|| at(Method::POST, &format!("{route}/query")).filter(is_read));
    let create = declared(Role::Create).or_else(|| at(Method::POST, route).filter(|post| !is_read(post)));
    let update = declared(Role::Update).or_else(|| at(Method::PUT, &item)).or_else(|| at(Method::PATCH, &item));
    // The keys `inverse(delete)` and `read_before(route)` say where an item is, if not below its collection.
    let created_at = create.as_ref().and_then(|create| create.inverse.as_ref()?.delete.clone());
    let read_at = update.as_ref().and_then(|update| update.read_before.as_ref()?.route.clone());
    let places = || [read_at.as_ref(), Some(&item), created_at.as_ref()].into_iter().flatten();
    let get = declared(Role::Get).or_else(|| places().find_map(|place| at(Method::GET, place)));
    let delete = declared(Role::Delete).or_else(|| at(Method::DELETE, created_at.as_ref().unwrap_or(&item)));

    let of_update = update.iter().filter_map(|update| update.read_before.as_ref()).flat_map(|read| &read.query);
    let of_facts =
        kind.facts.iter().filter_map(|fact| if let Fact::ReadWith(query) = fact { Some(*query) } else { None });
    for pair in of_facts.chain(of_update.map(String::as_str)).flat_map(pairs).collect::<Vec<_>>() {
        if !kind.read_query.contains(&pair) {
            kind.read_query.push(pair);
        }
    }
    kind.list = list.filter(|_| !kind.is_singleton());
    (kind.get, kind.create, kind.update, kind.delete) = (get, create, update, delete);
}

/// The shape of a list's items.
fn item_shape(list: &Descriptor) -> Option<&Shape> {
    let reply = list.output.as_ref()?;
    let items = FieldPath::parse(list.items_path()).shape(reply).unwrap_or(reply);
    matches!(items.kind, ShapeKind::List(_)).then(|| items.item())
}

fn add_fields(kind: &mut Kind) {
    let listed = kind.list.as_deref().and_then(item_shape).cloned();
    let got = kind.get.as_ref().and_then(|get| get.output.clone());
    kind.shape = got.or_else(|| listed.clone()).unwrap_or_else(Shape::any);
    let item = kind.get.as_ref().or(kind.update.as_ref()).or(kind.delete.as_ref()).filter(|_| kind.service().is_some());
    let service_id = item.and_then(|item| id_field_for(placeholders(&item.path).last()?, &kind.shape));
    if let Some(field) = &service_id {
        kind.id_field = FieldPath::default().join(field.as_str());
    }
    if let Some(field) = kind.fact(|fact| if let Fact::ChosenId(field) = fact { Some(field) } else { None }) {
        kind.id_field = field.into();
    }
    let is_text = |field: &str| {
        let property = listed.as_ref().and_then(|item| item.property(field));
        property.is_some_and(|property| matches!(property.shape.kind, ShapeKind::Text))
    };
    let is_unlinked = kind.list.is_none() && kind.get.is_none();
    let by_shape = match kind.service() {
        None => NAME_FIELDS.into_iter().find(|field| is_unlinked || (is_text("id") && is_text(field))),
        Some(_) if service_id.is_none() && !kind.has_chosen_ids() => None,
        Some(_) => NAME_FIELDS.into_iter().chain(OTHER_NAME_FIELDS).find(|field| is_text(field)),
    };
    let declared = kind.fact(|fact| if let Fact::NameField(field) = fact { Some(field) } else { None });
    kind.name_field = declared.or(by_shape).filter(|_| !kind.is_singleton()).map(FieldPath::parse);
    kind.key = match kind.fact(|fact| if let Fact::Key(fields) = fact { Some(fields) } else { None }) {
        Some(fields) => fields.iter().copied().map(FieldPath::parse).collect(),
        None if kind.has_chosen_ids() => vec![kind.id_field.clone()],
        None if kind.facts.contains(&&Fact::Activity) => Vec::new(),
        None => kind.name_field.iter().cloned().collect(),
    };
}

fn add_listings(catalog: &Catalog, kind: &mut Kind) {
    kind.search = kind.fact(|fact| match fact {
        Fact::Search { route, states } => {
            Some(Search { route: route.to_owned(), states: states.iter().map(|state| (*state).to_owned()).collect() })
        }
        _ => None,
    });
    let (method, route) = match &kind.list {
        Some(list) => (list.method.clone().unwrap_or_default(), list.path.clone()),
        // A declared kind is still looked up when its area is not linked.
        None if kind.get.is_none() && !kind.facts.is_empty() => {
            let (method, route) = declared_route(kind, Role::List).unwrap_or((Method::GET, ""));
            (method, if route.is_empty() { kind.route.clone() } else { route.to_owned() })
        }
        None => return,
    };
    let listing = |text: &str| {
        let (route, query) = match text.starts_with('/') {
            true => text.split_once('?').unwrap_or((text, "")),
            false => (route.as_str(), text),
        };
        let mut listing = Listing::new(catalog, method.clone(), route);
        listing.query = pairs(query).collect();
        listing.name_filter.take_if(|_| kind.name_field != Some("name".into()));
        listing
    };
    let declared = kind.fact(|fact| if let Fact::Lists(lists) = fact { Some(lists) } else { None });
    let listings: Vec<Listing> = declared.unwrap_or(&[""]).iter().copied().map(listing).collect();
    let deleted = kind.fact(|fact| if let Fact::ShowDeleted(query) = fact { Some(listing(query)) } else { None });

    let is_given = |key: &str| listings.iter().flat_map(|listing| &listing.query).any(|(own, _)| own == key);
    let params = kind.list.iter().flat_map(|list| &list.params);
    let needed = params.filter(|param| param.required && param.place == Place::Query && !is_given(&param.key));
    kind.scope.extend(needed.map(|param| param.key.clone()));
    (kind.listings, kind.deleted_listings) = (listings, deleted.into_iter().collect());
}

impl Listing {
    pub(super) fn new(catalog: &Catalog, method: Method, route: &str) -> Self {
        let operation = catalog.at_route(&method, route);
        let param = |key: &str| operation.as_ref()?.param(key).filter(|param| param.place == Place::Query);
        let ids = ["id", "ids"].into_iter().filter_map(param).find(|ids| matches!(ids.shape.kind, ShapeKind::List(_)));
        Self {
            method,
            route: route.to_owned(),
            query: Vec::new(),
            name_filter: param("name").map(|param| param.key.clone()),
            id_filter: ids.map(|param| param.key.clone()),
            operation,
        }
    }
}

pub(super) fn pairs(query: &str) -> impl Iterator<Item = (String, String)> {
    query.split('&').filter_map(|pair| pair.split_once('=')).map(|(key, value)| (key.to_owned(), value.to_owned()))
}
