//! Decides which crate and file each operation and model lives in.

use std::collections::BTreeMap;

use anyhow::{Result, bail};

use crate::names;
use crate::overrides::Overrides;
use cordboard_spec::{Operation, Parameter, Spec};

/// The crate of models that several areas use.
pub const SHARED: &str = "models";
const MOST_OPERATIONS_A_FILE: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Home {
    pub area: String,
    /// The file's stem. Files are private modules, so this may change from one run to the next.
    pub resource: String,
}

pub struct Layout {
    /// Whether it is of a plugin, whose one area holds everything.
    pub is_plugin: bool,
    pub operations: BTreeMap<String, Home>,
    pub models: BTreeMap<String, Home>,
}

impl Layout {
    pub fn new(spec: &Spec, overrides: &Overrides, plugin: Option<&str>) -> Result<Self> {
        let mut layout = Self { is_plugin: plugin.is_some(), operations: BTreeMap::new(), models: BTreeMap::new() };
        for operation in &spec.operations {
            let area = match (plugin, operation.tags.first()) {
                (Some(area), _) => area.to_owned(),
                (None, Some(tag)) => cordboard_spec::names::area(tag),
                (None, None) => bail!("{} has no tag to name its area", operation.name),
            };
            let home = Home { area, resource: resource(spec, operation) };
            let replies = operation.replies.values().flatten();
            for schema in operation.parameters.iter().map(Parameter::schema).chain(replies) {
                layout.claim(spec, schema.innermost().model(), &home);
            }
            layout.operations.insert(operation.name.clone(), home);
        }
        let homes: Vec<_> = match plugin {
            Some(area) => spec.models.keys().map(|model| (model, area)).collect(),
            None => overrides.homes.iter().map(|(model, area)| (model, area.as_str())).collect(),
        };
        for (model, area) in homes {
            layout.claim(spec, Some(model), &Home { area: area.to_owned(), resource: "unrouted".into() });
        }
        let homeless: Vec<_> = spec.models.keys().filter(|name| !layout.models.contains_key(*name)).collect();
        if !homeless.is_empty() {
            bail!("no operation reaches these models; give them an area under [homes]: {homeless:?}");
        }
        Ok(layout)
    }

    /// Makes a model, and all that it refers to, reachable from an area.
    fn claim(&mut self, spec: &Spec, model: Option<&str>, home: &Home) {
        let Some((name, schema)) = model.and_then(|name| spec.models.get_key_value(name)) else { return };
        let home = match self.models.get(name) {
            Some(known) if known.area == home.area || known.area == SHARED => return,
            Some(known) => Home { area: SHARED.into(), resource: known.area.replace('-', "_") },
            None => home.clone(),
        };
        self.models.insert(name.clone(), home.clone());
        for property in schema.properties.values() {
            self.claim(spec, property.innermost().model(), &home);
        }
    }
}

/// The first fixed segments of the path: as many as keep the file small.
fn resource(spec: &Spec, operation: &Operation) -> String {
    fn fixed(operation: &Operation, count: usize) -> impl Iterator<Item = &str> {
        operation.segments().filter(|segment| !segment.starts_with('{')).take(count)
    }
    let is_small = |count: &usize| {
        let neighbours = spec.operations.iter().filter(|other| other.tags.first() == operation.tags.first());
        neighbours.filter(|other| fixed(other, *count).eq(fixed(operation, *count))).count() <= MOST_OPERATIONS_A_FILE
    };
    let stem = fixed(operation, (1..4).find(is_small).unwrap_or(4)).collect::<Vec<_>>().join("_");
    let stem = names::field(&stem.to_lowercase().replace(|letter: char| !letter.is_ascii(), ""));
    if stem.is_empty() { "root".into() } else { stem.replace("r#", "the_") }
}
