//! The one form in which an object is compared and written to a file.

use cordboard_registry::{
    Comparison, FieldPath, Json, JsonKind, JsonRef, Property, Reference, Shape, ShapeKind, Step, WriteRule, is_guid,
};
use sha2::{Digest, Sha256};

use crate::layout::{Layout, Layouts, Links, Place, is_bookkeeping};

pub fn digest(content: &[u8]) -> String {
    hex::encode(Sha256::digest(content))
}

impl Layouts {
    /// What a person could set of an object that the platform gave: no secret, and a bare id for each reference.
    /// `hints` gains the id and name of each reference that came with its name.
    pub fn settable(&self, layout: &Layout, reply: &Json, hints: &mut Vec<(String, String)>) -> Vec<(String, Json)> {
        let nested = layout.left_out.iter().filter(|path| path.steps().len() > 1);
        let object = nested.fold(layout.kind.shape.redact(reply.view()), |object, path| path.remove(object.view()));
        let object = layout.kind.write_rules().fold(object, without_inactive_field);
        let field = |(key, value): (std::borrow::Cow<'_, str>, JsonRef<'_>)| match layout.field(&key) {
            Some(own) if matches!(own.place, Place::Own { .. }) => {
                let value = self.cleaned(&own.shape, &own.links, value, hints);
                (!Comparison::is_blank(Some(value.view()))).then(|| (own.name.clone(), value))
            }
            // A column with the name of its table's field in the file is marked.
            Some(_) if layout.has_free_keys() => Some((format!("\\{key}"), value.to_owned())),
            None if layout.has_free_keys() => {
                let mark = if key.starts_with('\\') || key == "kind" { "\\" } else { "" };
                Some((format!("{mark}{key}"), value.to_owned()))
            }
            _ => None,
        };
        object.view().members().unwrap_or_default().into_iter().filter_map(field).collect()
    }

    /// One value, without what the platform owns in it.
    pub fn cleaned(&self, shape: &Shape, links: &Links, value: JsonRef<'_>, hints: &mut Vec<(String, String)>) -> Json {
        if let Some(items) = value.items() {
            return Json::array(items.into_iter().map(|item| self.cleaned(shape.item(), links, item, hints)));
        }
        let Some(members) = value.members() else { return value.to_owned() };
        if let ShapeKind::Map(inner) = &shape.kind {
            let links = Links { values: links.values.clone(), keys: None };
            return Json::object(members.iter().map(|(key, own)| (key, self.cleaned(inner, &links, *own, hints))));
        }
        let id = value.at("id").and_then(JsonRef::as_str);
        let reference = links.values.as_ref().filter(|_| id.is_some());
        if reference.is_none() && shape.properties().is_empty() {
            return value.to_owned();
        }
        let name = reference.and_then(|_| value.at("name")?.as_str());
        hints.extend(id.as_ref().zip(name).map(|(id, name)| (id.to_string(), name.into_owned())));
        let is_link = id.is_some() && Comparison::is_reference(value);
        let is_kept = |key: &str, property: Option<&Property>| match (key, reference) {
            ("id", None) => is_link || property.is_none_or(|own| own.required) || !id.as_deref().is_some_and(is_guid),
            ("id", _) => true,
            (_, Some(reference)) => property.is_some_and(|own| is_of_the_reference(reference, shape, own)),
            _ => !is_link && property.is_none_or(|own| !own.read_only && (own.required || !is_bookkeeping(key))),
        };
        let mut kept = Vec::new();
        for (key, member) in members.iter().filter(|(key, _)| is_kept(key, shape.property(key))) {
            let property = shape.property(key);
            let member = match property {
                Some(own) if links.values.is_some() && Reference::covers_member(shape, key) => {
                    self.cleaned(&own.shape, links, *member, hints)
                }
                Some(own) => self.cleaned(&own.shape, &self.links(shape, own), *member, hints),
                None => JsonRef::to_owned(*member),
            };
            let is_needed = property.is_some_and(|own| own.required) && !member.view().is_null();
            kept.extend((is_needed || !Comparison::is_blank(Some(member.view()))).then_some((key, member)));
        }
        match kept.as_slice() {
            [(_, id)] if reference.is_some() => id.clone(),
            _ => Json::object(kept),
        }
    }

    /// An object's fields in their order, with its keys and sets sorted. With `is_whole`, each field that can be
    /// emptied and has no value is there too, since a promotion leaves alone what a file leaves out.
    pub fn ordered(&self, layout: &Layout, object: &Json, is_whole: bool) -> Json {
        let mut given = object.view().members().unwrap_or_default();
        let (mut fields, comparison) = (Vec::new(), Comparison::new(&layout.kind.shape, &layout.sets));
        for field in &layout.fields {
            let path = FieldPath::default().join(&*field.name);
            let is_editable =
                matches!(field.place, Place::Own { is_read: true, update: Some(_), .. } | Place::Part { .. });
            let fills = is_whole && is_editable && !layout.is_secret(&field.name);
            let (is_rewritten, is_part) = (layout.kind.is_rewritten(&path), matches!(field.place, Place::Part { .. }));
            let value = match given.iter().position(|(key, _)| *key == field.name).map(|at| given.swap_remove(at).1) {
                Some(value) if matches!(field.place, Place::Members { .. }) => Some(sorted_members(value)),
                Some(value) => Some(sorted(&field.shape, &comparison.at(&path), value, fills && !is_rewritten)),
                None if fills && !is_part && field.name != "division" => {
                    let property = layout.kind.shape.property(&field.name);
                    property.and_then(blank).filter(|blank| !is_rewritten || !blank.view().is_null())
                }
                None => None,
            };
            fields.extend(value.map(|value| (field.name.as_str(), value)));
        }
        given.sort_by(|left, right| left.0.cmp(&right.0));
        let (any, plain) = (Shape::any(), Comparison::default());
        Json::object(
            fields.into_iter().chain(given.iter().map(|(key, own)| (&**key, sorted(&any, &plain, *own, false)))),
        )
    }
}

/// A field that counts only while another has some value is not sent otherwise, so it could never be made equal.
fn without_inactive_field(object: Json, rule: &WriteRule) -> Json {
    let WriteRule::OnlyWhen { field, other, values } = rule else { return object };
    match object.view().at(other).and_then(JsonRef::as_str).is_some_and(|own| values.contains(&&*own)) {
        true => object,
        false => FieldPath::parse(field).remove(object.view()),
    }
}

/// Whether a member beside a reference's id is about the reference, and not a copy from what it refers to.
fn is_of_the_reference(reference: &Reference, shape: &Shape, property: &Property) -> bool {
    let (target, name) = (&reference.kind().shape, property.name.as_str());
    let is_the_object =
        matches!((&shape.kind, &target.kind), (ShapeKind::Object(own), ShapeKind::Object(it)) if own == it);
    let is_chosen =
        property.required && matches!(property.shape.kind, ShapeKind::Text) && ["type", "version"].contains(&name);
    let is_its_own = target.property(name).is_none() && name != "name" && !is_bookkeeping(name);
    reference.type_field == Some(name) || !is_the_object && !property.read_only && (is_chosen || is_its_own)
}

/// What stands for no value, where the platform can have none.
fn blank(property: &Property) -> Option<Json> {
    match &property.shape.kind {
        _ if property.required || property.secret || property.name == "id" || is_bookkeeping(&property.name) => None,
        ShapeKind::List(_) => Some(Vec::<Json>::new().into()),
        ShapeKind::Text if !property.shape.values.is_empty() => None,
        ShapeKind::Text | ShapeKind::Object(_) | ShapeKind::Map(_) => Some(Json::null()),
        _ => None,
    }
}

fn sorted_members(list: JsonRef<'_>) -> Json {
    let Some(items) = list.items() else { return list.to_owned() };
    let mut items = Vec::from_iter(items.into_iter().map(JsonRef::to_owned));
    items.sort_by_cached_key(|item| item.view().at("id").unwrap_or(item.view()).text().to_owned());
    items.into()
}

fn sorted(shape: &Shape, comparison: &Comparison<'_>, value: JsonRef<'_>, fills: bool) -> Json {
    let at = |step: Step| comparison.at(&FieldPath::default().join(step));
    match value.kind() {
        JsonKind::Array => {
            let (items, of_items) = (value.items().unwrap_or_default(), at(Step::Each));
            // A list is replaced whole, so its items need no blanks.
            let mut items = Vec::from_iter(items.into_iter().map(|item| sorted(shape.item(), &of_items, item, false)));
            if comparison.is_set() {
                items.sort_by(|left, right| left.text().cmp(right.text()));
            }
            items.into()
        }
        JsonKind::Object => {
            let (any, given) = (Shape::any(), value.members().unwrap_or_default());
            let mut members = Vec::from_iter(given.iter().map(|(key, own)| {
                (&**key, sorted(shape.member(key).unwrap_or(&any), &at(Step::from(&**key)), *own, fills))
            }));
            let has = |name: &str| given.iter().any(|(key, _)| key == name);
            let absent =
                shape.properties().iter().filter(|own| fills && !own.read_only && !has(&own.name) && !has("id"));
            members.extend(absent.filter_map(|own| Some((own.name.as_str(), blank(own)?))));
            members.sort_by_key(|(key, _)| *key);
            Json::object(members)
        }
        _ => value.to_owned(),
    }
}
