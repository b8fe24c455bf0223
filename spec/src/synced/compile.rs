//! Does at sync time all the work that can be done then, and lays the result out as records.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;

use cordboard_files::{PendingFile, create_private_folder};
use cordboard_registry::{Lookup, Place, Registry, Shape};
use serde_json::Value;

use super::operation::StoredOperation;
use super::records::Writer;
use super::schema::references;
use super::stored::StoredDescription;
use super::{keys, models};

impl StoredDescription {
    /// Replaces the file at `path` in one step.
    pub fn save(&self, path: &Path, linked: &Registry) -> io::Result<()> {
        let bytes = compile(self, linked)?;
        // Tokens may come to be stored in the same folder.
        path.parent().map(create_private_folder).transpose()?;
        let mut file = PendingFile::create(path)?;
        file.write_all(&bytes)?;
        file.finish()
    }
}

fn compile(stored: &StoredDescription, linked: &Registry) -> io::Result<Vec<u8>> {
    let (models, grown) = models::join(models::linked(linked, stored), &stored.models);
    let is_newer = |ours: Option<&Shape>, theirs: Option<&Value>| {
        let (Some(ours), Some(theirs)) = (ours.map(models::outline), theirs) else { return false };
        let named = references(theirs);
        // A body of another model is no addition, and might refuse what is sent today.
        named == references(&ours) && named.iter().any(|name| grown.contains(*name))
    };
    let lookups = path_lookups(linked);
    let all = linked.all();
    let by_name: HashMap<_, _> =
        all.iter().flat_map(|known| known.aliases.iter().chain([&known.name]).map(move |name| (name, known))).collect();
    let (mut records, mut all_routes, mut newer_routes) = (Writer::default(), Vec::new(), Vec::new());
    let mut schemas: Vec<&Value> = Vec::new();
    for (name, described) in &stored.operations {
        let (mut operation, route) = (described.clone(), (name, &described.method, &described.path));
        all_routes.push(route);
        if let Some(known) = by_name.get(name) {
            // A linked operation has its own, and this record is read at each of its calls.
            operation.paging = None;
            operation.has_newer_body = is_newer(known.body().map(|body| &body.shape), described.body());
            operation.has_newer_reply = is_newer(known.output.as_ref(), described.reply.as_ref());
            schemas.extend(described.body().filter(|_| operation.has_newer_body));
        } else {
            borrow_lookups(&mut operation, &lookups);
            schemas.extend(described.body().into_iter().chain(&described.reply));
            newer_routes.push(route);
        }
        records.add(&keys::operation(name), &operation)?;
    }
    models.iter().try_for_each(|(name, model)| records.add(&keys::model(name), model))?;
    records.add(keys::PROGRAM, &keys::THIS_PROGRAM)?;
    records.add(keys::ALL_ROUTES, &all_routes)?;
    records.add(keys::NEWER_ROUTES, &newer_routes)?;
    records.add(keys::NEWER_SCHEMAS, &schemas)?;
    records.add(keys::SOURCE, stored)?;
    records.finish()
}

/// A path as far as one of its placeholders, such as `/api/v2/users/{userId}`.
fn as_far_as<'a>(path: &'a str, name: &str) -> Option<&'a str> {
    let placeholder = format!("{{{name}}}");
    Some(&path[..path.find(&placeholder)? + placeholder.len()])
}

fn path_lookups(linked: &Registry) -> HashMap<String, Lookup> {
    let mut lookups = HashMap::new();
    for known in linked.all() {
        let of_params =
            known.params.iter().filter_map(|param| as_far_as(&known.path, &param.key).zip(param.lookup.clone()));
        lookups.extend(of_params.map(|(start, lookup)| (start.to_owned(), lookup)));
    }
    lookups
}

/// An id at the same place in a path means the same kind of thing, so `name:` finds it in the same way.
fn borrow_lookups(operation: &mut StoredOperation, lookups: &HashMap<String, Lookup>) {
    for parameter in operation.parameters.iter_mut().filter(|parameter| parameter.place == Place::Path) {
        parameter.lookup = as_far_as(&operation.path, &parameter.name).and_then(|start| lookups.get(start)).cloned();
    }
}
