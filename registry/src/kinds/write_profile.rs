//! How a write's object is read and how the write is reversed: as its keys and its kind declare, or as routes imply.

use std::sync::Arc;

use http::Method;

use super::names::id_field_for;
use crate::{
    Descriptor, Effect, Json, JsonRef, Kind, Members, ObjectView, Params, Registry, Role, ShapeKind, WriteRule,
    placeholders,
};

/// What is known about one operation that writes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WriteProfile {
    /// The operation.
    pub write: Arc<Descriptor>,
    /// The kind that it creates, updates or deletes.
    pub kind: Option<(Arc<Kind>, Role)>,
    /// The object that it changes, if that can be read.
    pub view: Option<ObjectView>,
    /// How to take it back.
    pub reversal: Reversal,
    /// For a creation, each operation that must follow it, with the fields that only that one sets.
    pub follow_ups: Vec<(Arc<Descriptor>, &'static [&'static str])>,
}

/// How a write is taken back.
#[derive(Clone, Debug)]
pub enum Reversal {
    /// Send the same operation again, with the old values.
    Restore,
    /// Delete what it created.
    Delete(Box<Created>),
    /// Put each member back.
    Members(Box<Members>),
    /// Bring back what it deleted, with the call of [`WriteRule::RestoredBy`].
    Undelete(&'static str),
    /// Write the old values with this operation, since the delete only reset them.
    Rewrite(Arc<Descriptor>),
    /// It cannot be, for this reason.
    None(String),
}

/// The object that a write creates.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Created {
    /// How to read it.
    pub view: ObjectView,
    /// The operation that deletes it.
    pub delete: Arc<Descriptor>,
}

impl Created {
    /// The write's params, with the new object's id for the route's last placeholder.
    pub fn params(&self, of_write: &Params, id: Json) -> Params {
        of_write.clone().with(placeholders(&self.view.route).last().unwrap_or_default(), id)
    }
}

impl WriteProfile {
    /// The profile of an operation.
    pub fn of(registry: &Registry, write: Arc<Descriptor>) -> Self {
        let kinds = registry.kinds();
        let (kind, inverse) = (kinds.of_operation(&write), write.inverse.clone().unwrap_or_default());
        let own = (write.is_edit() || write.method == Some(Method::DELETE)) && inverse.members.is_none();
        let route = kinds.read_before(&write).route.or_else(|| own.then(|| write.path.clone()));
        let view = route.and_then(|route| ObjectView::for_write(registry, &write, &route));
        let none = |reason: &str| Reversal::None(reason.to_owned());
        let reversal = match (inverse.none, inverse.members) {
            (Some(reason), _) => Reversal::None(reason),
            (_, Some(members)) => Reversal::Members(members.into()),
            _ if write.effect == Effect::Delete => {
                let kind = kind.as_ref().filter(|(_, role)| *role == Role::Delete && view.is_some());
                kind.and_then(|(kind, _)| undeletion(kind)).unwrap_or(none("what is deleted cannot be brought back"))
            }
            _ if write.is_edit() && view.is_some() => Reversal::Restore,
            _ if write.is_edit() && write.method == Some(Method::PUT) => {
                none("it replaces an object that cannot be read first")
            }
            _ if write.is_edit() => none("the object cannot be read first"),
            _ => {
                let kind = kind.as_ref().filter(|(_, role)| *role == Role::Create);
                let route = inverse.delete.or_else(|| Some(kind?.0.delete.as_ref()?.path.clone()));
                created(registry, &write, route)
                    .filter(|made| has_known_id(&write, kind.map(|(kind, _)| &**kind), made))
                    .map_or(none("no operation reverses it"), |made| Reversal::Delete(made.into()))
            }
        };
        let created = kind.as_ref().filter(|(_, role)| *role == Role::Create);
        let follow_ups = created.map(|(kind, _)| follow_ups(registry, kind)).unwrap_or_default();
        Self { write, kind, view, reversal, follow_ups }
    }

    /// Its kind, if it has this role.
    pub fn kind_as(&self, role: Role) -> Option<&Arc<Kind>> {
        self.kind.as_ref().filter(|(_, own)| *own == role).map(|(kind, _)| kind)
    }

    /// The write rules of its kind.
    pub fn rules(&self) -> impl Iterator<Item = &'static WriteRule> {
        self.kind.iter().flat_map(|(kind, _)| kind.write_rules())
    }

    /// The id in the body or the reply of a creation.
    pub fn id_in<'a>(&self, object: JsonRef<'a>) -> Option<JsonRef<'a>> {
        let id = self.kind.as_ref().map_or_else(|| object.at("id"), |(kind, _)| kind.id_field.get(object));
        id.filter(|id| !id.is_null())
    }

    /// What people call the object that a body creates: its name, or else its key.
    pub fn name_in<'a>(&self, body: JsonRef<'a>) -> Option<JsonRef<'a>> {
        let Some((kind, _)) = &self.kind else { return body.at("name") };
        let mut fields = kind.name_field.iter().chain(&kind.key).chain([&kind.id_field]);
        fields.find_map(|field| field.get(body).filter(|value| value.as_scalar().is_some()))
    }

    /// What two creations of the same object would share.
    pub fn key_in(&self, body: JsonRef<'_>) -> Option<String> {
        let by_kind = self.kind.as_ref().and_then(|(kind, _)| kind.key_of(body));
        let by_id = || self.id_in(body).or_else(|| self.name_in(body))?.as_scalar().map(String::from);
        by_kind.or_else(by_id)
    }
}

fn follow_ups(registry: &Registry, kind: &Kind) -> Vec<(Arc<Descriptor>, &'static [&'static str])> {
    let follow_up = |rule: &WriteRule| match *rule {
        WriteRule::AfterCreate(fields) => Some((kind.update.clone()?, fields)),
        WriteRule::AfterCreateAt { route, fields } => Some((registry.at_route(&Method::PUT, route)?, fields)),
        _ => None,
    };
    kind.write_rules().filter_map(follow_up).collect()
}

fn undeletion(kind: &Kind) -> Option<Reversal> {
    kind.write_rules().find_map(|rule| match rule {
        WriteRule::RestoredBy(call) => Some(Reversal::Undelete(call)),
        WriteRule::DeleteResets => kind.update.clone().map(Reversal::Rewrite),
        _ => None,
    })
}

/// Whether the field that is taken for the new object's id is the one that its route takes. If a service's route took
/// another, undoing would delete a stranger.
fn has_known_id(write: &Descriptor, kind: Option<&Kind>, made: &Created) -> bool {
    let is_declared =
        kind.is_some_and(Kind::has_chosen_ids) || write.inverse.as_ref().is_some_and(|own| own.delete.is_some());
    let taken = kind.map_or("id".into(), |kind| kind.id_field.to_string());
    let wanted = || id_field_for(placeholders(&made.delete.path).last()?, made.view.get.output.as_ref()?);
    write.service().is_none() || is_declared || wanted() == Some(taken)
}

fn created(registry: &Registry, write: &Descriptor, known_route: Option<String>) -> Option<Created> {
    let gives_objects = write.output.as_ref().is_some_and(|shape| match shape.kind {
        ShapeKind::List(_) => registry.kinds().bulk(write).is_some(),
        ShapeKind::Text => false,
        _ => true,
    });
    let is_creation = write.method == Some(Method::POST) && write.job.is_none() && gives_objects;
    let is_declared = write.inverse.as_ref().is_some_and(|inverse| inverse.delete.is_some());
    // The write's own names for the placeholders, where the delete lies just below it.
    let below = format!("{}/{{}}", write.path);
    let is_below = |route: &String| placeholders(route).count() > 1 && !is_declared;
    let route = known_route.filter(|route| !is_below(route)).unwrap_or(below);
    let delete = registry.at_route(&Method::DELETE, &route).filter(|_| is_creation || is_declared)?;
    let needs_only_its_path =
        delete.params.iter().filter(|param| param.required).count() == placeholders(&route).count();
    let view = ObjectView::for_write(registry, &delete, &route).filter(|_| needs_only_its_path)?;
    Some(Created { view, delete })
}
