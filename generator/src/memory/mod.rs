//! What the last run wrote, read back from its code. Old descriptions are not kept, so this is how whatever a new one
//! drops stays within callers' reach.

mod attribute;
mod merge;
mod read;
mod types;

use std::collections::BTreeMap;

pub use self::merge::Merged;
use crate::spec::Spec;

/// Members are keyed as in the overrides: `operation.parameter`, `Model.field` and `Model.field.word`.
#[derive(Default)]
pub struct Memory {
    /// A description that would give the same code.
    spec: Spec,
    /// Each member's Rust name.
    names: BTreeMap<String, String>,
    /// The Rust type of each field, parameter and reply.
    types: BTreeMap<String, String>,
}

impl Memory {
    /// A member has one type, so a change of type is the one change that can break a caller.
    pub fn changed_types(&self, newer: &Self) -> Vec<String> {
        let changed = |(place, new): (&String, &String)| {
            let old = self.types.get(place).filter(|old| *old != new)?;
            Some(format!("{place} was `{old}` and is now `{new}`, which breaks typed callers"))
        };
        newer.types.iter().filter_map(changed).collect()
    }
}
