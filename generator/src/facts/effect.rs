//! What an operation does to the customer's data, where its method misleads.

use crate::overrides::Effects;
use cordboard_spec::Operation;

/// The effect and whether a second copy is harmless, if they are not what the method implies.
pub fn effect(operation: &Operation, effects: &Effects) -> Option<(&'static str, bool)> {
    let lists = [
        (&effects.queries, ("read", true)),
        (&effects.reading_starts, ("read", false)),
        (&effects.writes, ("write", false)),
        (&effects.deletes, ("delete", false)),
    ];
    lists.into_iter().find(|(names, _)| names.contains(&operation.name)).map(|(_, effect)| effect)
}
