//! What a policy needs to know of a write before it is sent.

use cordboard_executor::{Client, Error};
use cordboard_registry::{Json, ObjectView, Params};

use crate::plan::{Intent, Step};
use crate::read;

/// The whole object that a write's params name, in the terms of its body. The params have ids for names.
pub async fn read_object(client: &Client, view: &ObjectView, of_write: &Params) -> Result<Json, Error> {
    read::object(client, view, of_write).await
}

impl Step {
    /// Its params, with ids for names and without secrets. An edit's body has only the fields that change.
    pub fn shown_params(&self) -> &Json {
        &self.params
    }

    /// Whether [`Self::changes`] are the fields of one object, and all that it changes.
    pub fn edits_fields(&self) -> bool {
        matches!(self.intent, Intent::Edit(_) | Intent::EditNew)
    }

    /// How many objects or members it concerns. Of a plain call, that is taken to be its longest list.
    pub fn reach(&self) -> usize {
        let longest_list = || {
            let outer = self.params.view().members().unwrap_or_default();
            let inner = self.body().and_then(|body| body.members()).unwrap_or_default();
            outer.iter().chain(&inner).filter_map(|(_, value)| Some(value.items()?.len())).max().unwrap_or(1)
        };
        match &self.intent {
            Intent::Read => 0,
            Intent::Members(deltas) => deltas.len(),
            Intent::Call => longest_list().max(1),
            Intent::Delete { before: None, .. } => longest_list().max(1),
            _ => 1,
        }
    }
}
