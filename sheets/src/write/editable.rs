//! Tells the reads whose exports can be edited and fed back from reports and activity.

use cordboard_registry::{Descriptor, Effect, Fact, Kind, Param, Registry, ShapeKind};
use http::Method;

use crate::words::title;

/// Whether a kind's objects can be edited, and are not activity such as conversations.
pub fn is_editable(kind: &Kind) -> bool {
    kind.update.is_some() && !kind.facts.contains(&&Fact::Activity)
}

/// Whether an operation reads objects that can be edited. A task says so by a name that starts with `export`.
pub fn reads_editable(registry: &Registry, descriptor: &Descriptor) -> bool {
    if descriptor.effect != Effect::Read {
        return false;
    } else if descriptor.has_logic() {
        return descriptor.name.starts_with("export");
    }
    let (kinds, path) = (registry.kinds(), descriptor.path.as_str());
    let collection = ["/query", "/search"].iter().find_map(|ending| path.strip_suffix(ending)).unwrap_or(path);
    if let Some(kind) = kinds.of_operation(descriptor).map(|(kind, _)| kind).or_else(|| kinds.at(collection)) {
        return is_editable(&kind);
    }
    // Such as a group's members, which are users.
    let of_its_model = || {
        let output = descriptor.output.as_ref()?;
        let items = output.member(descriptor.paging.as_ref().map_or("entities", |paging| &paging.items));
        let ShapeKind::Object(model) = &items.unwrap_or(output).item().kind else { return None };
        kinds.get(&title(model.name()).to_lowercase().replace(' ', "-")).ok()
    };
    // Such as settings, or a queue's members.
    let is_edited_at =
        |route: &str| [Method::PUT, Method::PATCH].iter().any(|own| registry.at_route(own, route).is_some());
    let has_edit = || is_edited_at(path) || is_edited_at(&format!("{path}/{{id}}"));
    of_its_model().map_or_else(|| descriptor.method == Some(Method::GET) && has_edit(), |kind| is_editable(&kind))
}

/// The parameter that names the parent of rows which have no id of their own, as a data table's rows have none.
pub fn parent_param(descriptor: &Descriptor) -> Option<&Param> {
    let output = descriptor.output.as_ref()?;
    let row = output.property("entities").map_or(output, |items| &items.shape).item();
    let has_free_keys = matches!(row.kind, ShapeKind::Map(_) | ShapeKind::Any);
    descriptor.params.iter().find(|param| has_free_keys && param.required)
}
