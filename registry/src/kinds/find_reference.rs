//! Which kind a parameter or a field refers to.

use std::sync::Arc;

use heck::ToKebabCase;

use super::declared::Declared;
use super::names::{is_id_field, noun_entries, without_id};
use crate::route::{route_pattern, split_service};
use crate::{
    Descriptor, Fact, FieldPath, Kind, Kinds, Lookup, Param, Place, Reference, Shape, ShapeKind, Step, Target,
};

/// As far as `body.division.id` and `body.members[].id`. Deeper, most bodies reach every kind.
const DEEPEST: usize = 1;

/// The shape inside any lists, maps and wrappers.
fn innermost(shape: &Shape) -> &Shape {
    // A wrapper could hold itself.
    (0..4).fold(shape, |shape, _| match &shape.kind {
        ShapeKind::List(inner) | ShapeKind::Map(inner) => inner,
        _ => shape.wrapped().map_or(shape, |only| &only.shape),
    })
}

fn model_name(shape: &Shape) -> Option<&'static str> {
    if let ShapeKind::Object(object) = &shape.kind { Some(object.name()) } else { None }
}

impl Kinds {
    /// What a parameter's ids stand for, if they can be given by name.
    pub fn param_reference(&self, operation: &Descriptor, param: &Param) -> Option<Reference> {
        self.within(&operation.path).own_param_reference(operation, param)
    }

    fn own_param_reference(&self, operation: &Descriptor, param: &Param) -> Option<Reference> {
        let inferred = match (param.place, param.key.as_str()) {
            (Place::Body, _) => self.by_entries([[&operation.name, ".body"].concat()]),
            (Place::Path, key) => self.path_reference(&operation.path, key),
            (Place::Query, "id" | "ids") => self.by_entries([route_pattern(&operation.path)]).or_else(|| {
                let own = self.at(&operation.path).unwrap_or_else(|| self.list_at(&operation.path));
                own.has_names().then(|| own.into())
            }),
            (_, key) => self.named_reference(&operation.name, key, &param.shape),
        };
        self.with_declared(inferred, param.lookup.as_ref())
    }

    /// What the ids in a member of an object stand for. A member that `holder` does not describe goes by its name.
    pub fn member_reference(&self, holder: &Shape, key: &str) -> Option<Reference> {
        let named = |shape: &Shape| self.named_reference(model_name(holder).unwrap_or_default(), key, shape);
        let Some(property) = holder.property(key) else { return named(&Shape::any()) };
        // A run asks this of every field of every row.
        let place = (std::ptr::from_ref(property).addr(), self.service.clone());
        if let Some(known) = self.references().get(&place) {
            return known.clone();
        }
        let reference = self.with_declared(named(&property.shape), property.lookup.as_ref());
        self.references().insert(place, reference.clone());
        reference
    }

    /// What the ids at a place in an operation's params stand for, such as `queueId` or `body.members.0.id`.
    pub fn reference_at(&self, operation: &Descriptor, path: &FieldPath) -> Option<Reference> {
        // A parameter's own name may have dots.
        if let Some(param) = operation.param(&path.to_string()) {
            return self.param_reference(operation, param);
        }
        let (first, steps) = path.steps().split_first()?;
        let param = operation.param(first.key()?)?;
        let (mut shape, mut reference) = (&param.shape, self.param_reference(operation, param));
        for step in steps {
            if let (ShapeKind::List(item), Step::Index(_) | Step::Each) = (&shape.kind, step) {
                shape = item;
                continue;
            }
            let (holder, key) = (shape.item(), step.key().unwrap_or_default());
            reference = match reference {
                Some(outer) if Reference::covers_member(holder, key) => Some(outer),
                _ => holder.property(key).and_then(|_| self.within(&operation.path).member_reference(holder, key)),
            };
            shape = holder.member(key)?;
        }
        reference
    }

    /// What a field of this name refers to wherever it is, as an analytics dimension such as `queueId` does.
    pub fn reference_by_name(&self, name: &str) -> Option<Reference> {
        self.named_reference("", name, &Shape::any())
    }

    /// Whether a parameter or field of this name says which kind an id is of, as `subjectType` does.
    pub fn is_type_field(&self, name: &str) -> bool {
        Declared::linked().is_type_field(name)
    }

    /// The kind whose id fills one of [`Kind::scope`].
    pub fn scope_kind(&self, kind: &Kind, name: &str) -> Option<Arc<Kind>> {
        let placeholder = crate::placeholders(&kind.route).nth(kind.scope.iter().position(|own| own == name)?);
        let kinds = self.within(&kind.route);
        let reference = match placeholder {
            Some(placeholder) => kinds.path_reference(&kind.route, placeholder),
            None => kinds.reference_by_name(name),
        };
        reference.map(|reference| reference.kind().clone())
    }

    /// The lists and searches behind `name:` and `email:` in an operation's parameters, and in the first two
    /// levels of its body.
    pub fn lookup_operations(&self, operation: &Descriptor) -> Vec<Arc<Descriptor>> {
        let mut references = Vec::new();
        for param in &operation.params {
            references.extend(self.param_reference(operation, param));
            self.within(&operation.path).gather(&param.shape, DEEPEST, &mut references);
        }
        let routes = references.iter().flat_map(Reference::lookup_routes);
        let mut found: Vec<_> = routes.filter_map(|(method, route)| self.catalog().at_route(&method, route)).collect();
        found.sort_by(|left, right| left.name.cmp(&right.name));
        found.dedup_by(|left, right| left.name == right.name);
        found
    }

    fn gather(&self, shape: &Shape, depth: usize, references: &mut Vec<Reference>) {
        for property in shape.item().properties().iter().filter(|property| !property.read_only) {
            match self.member_reference(shape.item(), &property.name) {
                Some(reference) => references.push(reference),
                None if depth > 0 => self.gather(&property.shape, depth - 1, references),
                None => {}
            }
        }
    }

    /// The key `lookup(…)` wins, but keeps what the table knows more about the same kind.
    fn with_declared(&self, inferred: Option<Reference>, lookup: Option<&Lookup>) -> Option<Reference> {
        let Some(declared) = lookup.map(|lookup| self.of_lookup(lookup)) else { return inferred };
        let mut reference = inferred.unwrap_or_else(|| declared.clone().into());
        match reference.targets.iter_mut().find(|target| target.kind.name == declared.name) {
            Some(target) => target.kind = declared,
            None => reference = declared.into(),
        }
        Some(reference)
    }

    /// An id in a path is looked up in the list before it.
    fn path_reference(&self, route: &str, placeholder: &str) -> Option<Reference> {
        let (collection, _) = route.split_once(&format!("/{{{placeholder}}}"))?;
        // Another service's kind says which field fills the placeholder, whatever that is called.
        let own = self.service.as_ref().and_then(|_| self.at(collection)).filter(|kind| kind.has_names());
        if let Some(own) = own {
            return Some(own.into());
        }
        let mut entries = vec![route_pattern(collection), format!(".{placeholder}")];
        if let declared @ Some(_) = self.by_entries(entries.clone()) {
            return declared;
        }
        entries.extend(without_id(placeholder).into_iter().flat_map(noun_entries));
        match self.by_entries(entries) {
            // People are found by email too, which only their own search can do.
            Some(by_name) if by_name.takes_email() => Some(by_name),
            by_name => {
                let list =
                    is_id_field(placeholder).then(|| self.at(collection).unwrap_or_else(|| self.list_at(collection)));
                list.filter(|list| list.has_names()).map(Reference::from).or(by_name)
            }
        }
    }

    fn named_reference(&self, owner: &str, name: &str, shape: &Shape) -> Option<Reference> {
        let inner = innermost(shape);
        let mut entries = vec![format!("{owner}.{name}"), format!(".{name}")];
        let noun = match &inner.kind {
            ShapeKind::Text if inner.values.is_empty() => without_id(name),
            ShapeKind::Any => without_id(name),
            ShapeKind::Object(object) if inner.property("id").is_some() => {
                entries.push(object.name().to_owned());
                without_id(name).or(Some(name))
            }
            _ => return None,
        };
        entries.extend(noun.into_iter().flat_map(noun_entries));
        self.by_entries(entries)
    }

    /// The service that a kind is on, by its name alone.
    fn kind_service(&self, name: &str) -> Option<&'static str> {
        let starts_it = |service: &&str| name.strip_prefix(service).is_some_and(|rest| rest.starts_with('-'));
        self.catalog().services().into_iter().rfind(starts_it)
    }

    /// The reference of the first entry that any kind claims, unless that kind has disowned an earlier one.
    fn by_entries(&self, entries: impl IntoIterator<Item = String>) -> Option<Reference> {
        let (declared, service, mut disowned) = (Declared::linked(), self.service.as_deref(), Vec::new());
        for entry in entries {
            let mut reference = Reference { targets: Vec::new(), type_field: None };
            let is_in_reach = |(name, _): &&(&str, _)| {
                declared.route(name).map_or_else(|| self.kind_service(name), |route| split_service(route).0) == service
                    || declared.across_services.contains(entry.as_str())
            };
            for (name, fact) in declared.field_rules(&entry).iter().filter(is_in_reach) {
                let (type_value, accepts) = match **fact {
                    Fact::NotFields(_) => {
                        disowned.push(*name);
                        continue;
                    }
                    _ if disowned.contains(name) => continue,
                    Fact::TypedFields { by, value, .. } => {
                        reference.type_field = Some(by);
                        (Some(value), None)
                    }
                    Fact::FieldsAccepting { field, values, .. } => (None, Some((field, values))),
                    _ => (None, None),
                };
                let kind = self.named(name, self.kind_service(name)).filter(|kind| kind.has_names());
                reference.targets.extend(kind.map(|kind| Target { kind, type_value, accepts }));
            }
            if !reference.targets.is_empty() {
                reference.targets.sort_by_key(|target| !target.kind.has_emails());
                return Some(reference);
            }
            let is_named_after = |kind: &Arc<Kind>| {
                let lists_fields = kind.facts.iter().any(|fact| matches!(fact, Fact::Fields(_)));
                kind.service() == service
                    && kind.has_names()
                    && !lists_fields
                    && !disowned.contains(&kind.name.as_str())
            };
            let is_word = entry.chars().all(char::is_alphanumeric);
            let named = || match service {
                None => self.named(&entry.to_kebab_case(), None),
                Some(own) => self.named(&format!("{own}-{}", entry.to_kebab_case()), service),
            };
            let is_noun = is_word || (service.is_some() && entry.replace('_', "").chars().all(char::is_alphanumeric));
            if let Some(kind) = is_noun.then(named).flatten().filter(is_named_after) {
                return Some(kind.into());
            }
        }
        None
    }
}
