//! A supplement: a Swagger file of the operations that a description lacks, with extensions that amend those it has.

use serde_json::Value;

use super::error::ReadError;
use super::json::entries;
use super::swagger::{self, Reader};
use crate::api::Spec;

pub fn add(spec: &mut Spec, supplement: &Value) -> Result<(), ReadError> {
    let more = swagger::read(supplement)?;
    spec.operations.extend(more.operations);
    spec.problems.extend(more.problems);
    spec.problems.extend(more.models.keys().map(|name| format!("a supplement cannot have models, such as {name}")));
    spec.sort();

    let mut reader = Reader::new(supplement);
    for operation in &mut spec.operations {
        let change = &supplement["x-changed-since-2021"][&operation.name];
        let newer = &supplement["x-newer-parameters"][&operation.name];
        operation.aliases = aliases_of(&operation.name, &supplement["x-operation-aliases"]);
        reader.add_parameters(operation, newer);
        reader.add_parameters(operation, &change["formerParameters"]);
        for parameter in &mut operation.parameters {
            parameter.former_names = aliases_of(&parameter.name, &change["parameterAliases"]);
        }
    }
    Ok(())
}

fn aliases_of(name: &str, table: &Value) -> Vec<String> {
    entries(table).filter(|(_, target)| *target == name).map(|(alias, _)| alias.clone()).collect()
}
