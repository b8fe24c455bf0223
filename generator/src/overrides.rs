//! `overrides.toml`: what the description lacks or gets wrong. The file explains each table.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use crate::facts::Reversal;
use cordboard_spec::infer::{Job, JobStates, Paging, Upload, Wording};
use cordboard_spec::{Schema, Spec};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Overrides {
    pub types: BTreeMap<String, Schema>,
    pub homes: BTreeMap<String, String>,
    pub renames: BTreeMap<String, String>,
    pub secrets: BTreeSet<String>,
    pub optional: BTreeSet<String>,
    pub effects: Effects,
    pub paging: BTreeMap<String, Paging>,
    pub unpaged: BTreeMap<String, String>,
    pub job_states: JobStates,
    pub jobs: BTreeMap<String, Job>,
    pub unpolled: BTreeMap<String, String>,
    pub uploads: BTreeMap<String, Upload>,
    pub reversal: Reversal,
    pub wording: Wording,
    /// For a plugin that is a service of its own, the function that declares it.
    #[serde(skip)]
    pub service: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effects {
    pub queries: BTreeSet<String>,
    pub reading_starts: BTreeSet<String>,
    pub writes: BTreeSet<String>,
    pub deletes: BTreeSet<String>,
    /// The parameter and the effect, by operation.
    pub when: BTreeMap<String, (String, String)>,
}

impl Overrides {
    pub fn read(path: &Path) -> Result<Self> {
        let read = || -> Result<Self> { Ok(toml::from_str(&std::fs::read_to_string(path)?)?) };
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    /// A plugin's own file, if it has one. The words for states and summaries are ours unless it gives others.
    pub fn of_plugin(path: &Path) -> Result<Self> {
        let ours: Self = toml::from_str(include_str!("../overrides.toml"))?;
        let mut theirs = if path.exists() { Self::read(path)? } else { Self::default() };
        if theirs.job_states.success.is_empty() {
            theirs.job_states = ours.job_states;
        }
        if theirs.wording.verbs.is_empty() {
            theirs.wording.verbs = ours.wording.verbs;
        }
        theirs.wording.capitals.extend(ours.wording.capitals);
        Ok(theirs)
    }

    /// An override that names nothing is a typo, or has outlived its reason.
    pub fn check_against(&self, spec: &Spec) -> Result<()> {
        let Effects { queries, reading_starts, writes, deletes, when } = &self.effects;
        let operations = (queries.iter().chain(reading_starts).chain(writes).chain(deletes).chain(when.keys()))
            .chain(self.paging.keys().chain(self.unpaged.keys()))
            .chain(self.jobs.keys().chain(self.unpolled.keys()).chain(self.uploads.keys()))
            .chain(self.reversal.operations());
        let mut unknown: Vec<&String> = operations.filter(|name| spec.operation(name).is_none()).collect();
        let exists = |place: &str| {
            let (owner, member) = place.split_once('.').unwrap_or((place, ""));
            match (spec.models.get(owner), spec.operation(owner)) {
                (Some(model), _) => member.is_empty() || model.properties.contains_key(member),
                (_, Some(operation)) => operation.parameters.iter().any(|parameter| parameter.name == member),
                _ => false,
            }
        };
        unknown.extend(
            self.types
                .keys()
                .chain(self.homes.keys())
                .chain(&self.secrets)
                .chain(&self.optional)
                .filter(|place| !exists(place)),
        );
        if !unknown.is_empty() {
            bail!("overrides.toml names what the description lacks: {unknown:?}");
        }
        Ok(())
    }
}
