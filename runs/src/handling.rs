//! How an operation's object is read and its write reversed: as it declares, or else as its routes imply.

use std::sync::Arc;

use cordboard_registry::{Descriptor, Effect, Json, Members, Params, Registry, ShapeKind, placeholders};
use http::Method;

use super::object::Reader;

pub struct Handling {
    pub reader: Option<Reader>,
    pub way_back: WayBack,
}

pub enum WayBack {
    /// Send the same operation again, with the old values.
    Restore,
    Delete(Box<Created>),
    Members(Box<Members>),
    None(String),
}

pub struct Created {
    pub reader: Reader,
    pub deleter: Arc<Descriptor>,
}

impl Created {
    /// The write's params, with the new object's id for the route's last placeholder.
    pub fn params(&self, of_write: &Params, id: Json) -> Params {
        of_write.clone().with(placeholders(&self.reader.route).last().unwrap_or_default(), id)
    }
}

impl Handling {
    pub fn of(registry: &Registry, write: &Descriptor) -> Self {
        let is_edit = is_edit(write);
        let declared = write.read_before.as_ref().and_then(|read| read.route.as_deref());
        let own = (is_edit || write.method == Some(Method::DELETE)).then_some(write.path.as_str());
        let inverse = write.inverse.clone().unwrap_or_default();
        let route = declared.or(own.filter(|_| inverse.members.is_none()));
        let reader = route.and_then(|route| Reader::for_write(registry, write, route));
        let way_back = match (inverse.none, inverse.members) {
            (Some(reason), _) => WayBack::None(reason),
            (_, Some(members)) => WayBack::Members(members.into()),
            _ if write.effect == Effect::Delete => WayBack::None("what is deleted cannot be brought back".into()),
            _ if is_edit && reader.is_some() => WayBack::Restore,
            _ if is_edit => WayBack::None(
                if write.method == Some(Method::PUT) {
                    "it replaces an object that cannot be read first"
                } else {
                    "the object cannot be read first"
                }
                .into(),
            ),
            _ => created(registry, write, inverse.delete)
                .map_or_else(|| WayBack::None("no operation reverses it".into()), |made| WayBack::Delete(made.into())),
        };
        Self { reader, way_back }
    }
}

pub fn is_edit(write: &Descriptor) -> bool {
    matches!(write.method, Some(Method::PUT | Method::PATCH)) && write.body().is_some()
}

fn created(registry: &Registry, write: &Descriptor, declared: Option<String>) -> Option<Created> {
    let gives_an_object =
        write.output.as_ref().is_some_and(|shape| !matches!(shape.kind, ShapeKind::List(_) | ShapeKind::Text));
    let is_creation = write.method == Some(Method::POST) && write.job.is_none() && gives_an_object;
    let route = declared.or_else(|| is_creation.then(|| format!("{}/{{}}", write.path)))?;
    let deleter = registry.at_route(&Method::DELETE, &route)?;
    let needs_only_its_path =
        deleter.params.iter().filter(|param| param.required).count() == placeholders(&route).count();
    Some(Created { reader: Reader::for_write(registry, &deleter, &route)?, deleter }).filter(|_| needs_only_its_path)
}
