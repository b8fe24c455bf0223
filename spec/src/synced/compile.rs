//! Does at sync time all the work that can be done then, and lays the result out as records.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use cordboard_registry::{Registry, Shape};
use serde_json::Value;

use super::records::Writer;
use super::schema::references;
use super::stored::StoredDescription;
use super::{keys, models};

impl StoredDescription {
    /// Replaces the file at `path` in one step.
    pub fn save(&self, path: &Path, linked: &Registry) -> io::Result<()> {
        compile(self, linked)?.save(path)
    }
}

fn compile(stored: &StoredDescription, linked: &Registry) -> io::Result<Writer> {
    let (models, grown) = models::join(models::linked(linked, stored), &stored.models);
    let is_newer = |ours: Option<&Shape>, theirs: Option<&Value>| {
        let (Some(ours), Some(theirs)) = (ours.map(models::outline), theirs) else { return false };
        let named = references(theirs);
        // A body of another model is no addition, and might refuse what is sent today.
        named == references(&ours) && named.iter().any(|name| grown.contains(*name))
    };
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
    Ok(records)
}
