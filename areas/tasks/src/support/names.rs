//! The names of ids, for a task's rows.

use std::collections::{BTreeSet, HashMap};

// Naming it links it, for the list of OAuth clients.
use cordboard_oauth as _;
use cordboard_registry::{Context, Failure, Field};

use super::api::Named;
use super::cell;

#[derive(Default)]
pub struct Names(HashMap<String, String>);

impl Names {
    pub fn insert(&mut self, Named { id, name }: Named) {
        if !name.is_empty() {
            self.0.insert(id, name);
        }
    }

    pub fn get(&self, id: &str) -> Option<&str> {
        self.0.get(id).map(String::as_str)
    }

    pub fn or_id<'a>(&'a self, id: &'a str) -> &'a str {
        self.get(id).unwrap_or(id)
    }

    /// Orders rows by name, whatever its case.
    pub fn sort_key(&self, id: &str) -> String {
        self.or_id(id).to_lowercase()
    }

    pub fn cell(&self, id: &str) -> Field<String> {
        cell(self.get(id).unwrap_or_default())
    }

    /// Looks for the ids that have no name yet. A list that cannot be read costs only its names, and a warning.
    pub async fn learn(&mut self, context: &dyn Context, kind: &str, ids: &BTreeSet<String>) -> Result<(), Failure> {
        let unknown: Vec<&str> =
            ids.iter().map(String::as_str).filter(|id| !id.is_empty() && !self.0.contains_key(*id)).collect();
        if unknown.is_empty() {
            return Ok(());
        }
        match context.names(kind, &unknown).await {
            Ok(found) => self.0.extend(found),
            Err(failure) if failure.is_final() => context.fall_short(&format!("some names were not read: {failure}")),
            Err(failure) => context.warn(&format!("some ids are shown without their names: {failure}")),
        }
        Ok(())
    }
}
