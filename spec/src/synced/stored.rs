//! What is stored of a description: the operations that can be called, and every model.

use std::collections::BTreeMap;

use cordboard_registry::{Place, Style};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::operation::{StoredOperation, StoredParameter};
use super::schema::{self, Models};
use crate::api::{Operation, Parameter, Security, Spec};
use crate::infer;
use crate::read::ReadError;

/// A whole description, as it is saved and compared.
#[derive(Debug, Deserialize, Serialize)]
pub struct StoredDescription {
    pub(super) operations: BTreeMap<String, StoredOperation>,
    pub(super) models: Models,
}

impl StoredDescription {
    /// The description, and a note on each operation that is left out. One that only lacks a part is kept without it.
    pub fn new(spec: &Spec) -> Result<(Self, Vec<String>), ReadError> {
        spec.check_entries()?;
        let (mut operations, mut notes) = (BTreeMap::new(), Vec::new());
        for operation in spec.operations.iter().filter(|known| Operation::METHODS.contains(&known.method.as_str())) {
            let problem = match &operation.id {
                _ if !is_route(&operation.path) => "its path cannot be called",
                _ if has_a_name_twice(operation) => "two of its parameters have one name",
                Some(id) if operations.contains_key(id) => "its operationId is taken",
                Some(id) if is_name(id) => {
                    operations.insert(id.clone(), stored_operation(spec, operation));
                    continue;
                }
                _ => "it has no usable operationId",
            };
            notes.push(format!("{} {:?} is left out, since {problem}", operation.method, operation.path));
        }
        if operations.is_empty() {
            return Err(ReadError::NoOperations);
        }
        let models = spec.models.iter().map(|(name, model)| (name.clone(), schema::of_model(model)));
        Ok((Self { operations, models: models.collect() }, notes))
    }

    pub fn operation_count(&self) -> usize {
        self.operations.len()
    }
}

pub(super) fn stored_operation(spec: &Spec, operation: &Operation) -> StoredOperation {
    // Anything but a GET may be a write, which a walk would repeat. Nobody has checked what an opaque reply holds.
    let may_be_walked = operation.method == "GET" && operation.reply().is_some_and(|reply| !reply.is_opaque());
    let paging = infer::paging(spec, operation).ok().flatten().filter(|_| may_be_walked);
    StoredOperation {
        method: operation.method.clone(),
        path: operation.path.clone(),
        summary: operation.summary.clone(),
        description: operation.description.clone(),
        tags: operation.tags.clone(),
        parameters: operation.parameters.iter().map(stored_parameter).collect(),
        status: operation.usual_status(),
        reply: operation.reply().map(schema::of_value),
        consumes: operation.consumes.clone(),
        produces: operation.produces.clone(),
        is_deprecated: operation.deprecated,
        is_for_guests: operation.security.is_for_guests(),
        is_public: operation.security == Security::Public,
        scopes: operation.security.scopes().to_vec(),
        permissions: operation.permissions.clone(),
        needs_all_permissions: operation.needs_all_permissions,
        paging: paging.map(|paging| json!(paging)),
        ..StoredOperation::default()
    }
}

fn stored_parameter(parameter: &Parameter) -> StoredParameter {
    let mut described = parameter.schema.clone();
    StoredParameter {
        name: parameter.name.clone(),
        place: match parameter.place.as_str() {
            "path" => Place::Path,
            "header" => Place::Header,
            "body" => Place::Body,
            _ => Place::Query,
        },
        required: parameter.required,
        description: described.description.take(),
        default: described.default.take(),
        schema: schema::of_value(&described),
        own_key: None,
        style: Style::Repeated,
        field_styles: Vec::new(),
    }
}

fn has_a_name_twice(Operation { parameters, .. }: &Operation) -> bool {
    (1..parameters.len())
        .any(|index| parameters[..index].iter().any(|earlier| earlier.key() == parameters[index].key()))
}

/// A name reaches shells, links and file names.
fn is_name(name: &str) -> bool {
    name.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-.".contains(letter))
}

fn is_route(path: &str) -> bool {
    let is_segment = |segment: &str| match segment.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
        Some(name) => !name.is_empty() && !name.contains(char::is_control),
        None => {
            !matches!(segment, "." | "..")
                && segment.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-.~:@,$".contains(letter))
        }
    };
    path.strip_prefix('/').is_some_and(|rest| rest.split('/').all(is_segment))
}
