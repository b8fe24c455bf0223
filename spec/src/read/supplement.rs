//! A supplement: a Swagger file of the operations that a description lacks, with extensions that amend those it has.

use serde_json::Value;

use super::json::entries;
use super::{operations, parameters};
use crate::api::Spec;

pub fn add(spec: &mut Spec, supplement: &Value) {
    let more = operations::read(supplement);
    spec.operations.extend(more.operations);
    spec.problems.extend(more.problems);
    spec.broken_entries.extend(more.broken_entries);
    spec.problems.extend(more.models.keys().map(|name| format!("a supplement cannot have models, such as {name}")));
    spec.sort();

    let mut schemas = operations::schemas_of(supplement);
    for operation in &mut spec.operations {
        let change = &supplement["x-changed-since-2021"][&operation.name];
        let newer = &supplement["x-newer-parameters"][&operation.name];
        operation.aliases = aliases_of(&operation.name, &supplement["x-operation-aliases"]);
        parameters::add(&mut schemas, operation, newer);
        parameters::add(&mut schemas, operation, &change["formerParameters"]);
        for parameter in &mut operation.parameters {
            parameter.former_names = aliases_of(&parameter.name, &change["parameterAliases"]);
        }
    }
}

fn aliases_of(name: &str, table: &Value) -> Vec<String> {
    entries(table).filter(|(_, target)| *target == name).map(|(alias, _)| alias.clone()).collect()
}
