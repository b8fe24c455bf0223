//! Reads the policy file. A name that means nothing is an error, since it would quietly allow less than was meant.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use cordboard_executor::Error;
use cordboard_registry::{Descriptor, Effect, Registry};
use serde::Deserialize;
use toml::Spanned;

use super::reads::supporting_reads;
use super::{Policy, RouteOverlaps, Rule, effects_of};
use crate::team::tenant::Tenant;
use crate::team::toml_file::TomlFile;

type Names = Vec<Spanned<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawFile {
    #[serde(rename = "version")]
    _version: Option<u32>,
    #[serde(default)]
    allow: Vec<Spanned<RawRule>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RawRule {
    roles: Vec<String>,
    groups: Vec<String>,
    everyone: bool,
    orgs: Option<Names>,
    areas: Names,
    operations: Names,
    except: Names,
    effects: Vec<Effect>,
    with_reads: bool,
    within: Option<Names>,
}

struct Reader<'a> {
    file: &'a TomlFile,
    registry: &'a Registry,
    tenants: &'a [Tenant],
}

impl Policy {
    pub fn read(path: &Path, registry: &Registry, tenants: &[Tenant], read_only: bool) -> Result<Self, Error> {
        let (file, written) = TomlFile::read::<RawFile>(path)?;
        if written.allow.is_empty() {
            return Err(file.fault("there is no [[allow]] table, so nobody could do anything"));
        }
        let reader = Reader { file: &file, registry, tenants };
        let rules = written.allow.iter().map(|rule| reader.rule(rule).map(Arc::new)).collect::<Result<_, _>>()?;
        Ok(Self { rules, read_only, registry: registry.clone(), overlaps: RouteOverlaps::new(registry) })
    }
}

impl Reader<'_> {
    fn rule(&self, written: &Spanned<RawRule>) -> Result<Rule, Error> {
        let rule = written.get_ref();
        let is_blank = |names: &Option<Names>| names.as_ref().is_some_and(Vec::is_empty);
        let faults = [
            (
                !rule.everyone && rule.roles.is_empty() && rule.groups.is_empty(),
                "needs `roles`, `groups` or `everyone`",
            ),
            (
                rule.everyone && rule.roles.len() + rule.groups.len() > 0,
                "is for `everyone`, so it takes no roles or groups",
            ),
            (rule.areas.is_empty() && rule.operations.is_empty(), "needs `areas` or `operations`"),
            (rule.effects.is_empty(), "needs `effects`: any of \"read\", \"write\" and \"delete\""),
            (
                is_blank(&rule.orgs) || is_blank(&rule.within),
                "has an empty `orgs` or `within`; leave it out, or fill it",
            ),
        ];
        if let Some((_, fault)) = faults.iter().find(|(applies, _)| *applies) {
            return Err(self.file.at(written.span(), format!("this rule {fault}")));
        }

        let fits = |descriptor: &Arc<Descriptor>| effects_of(descriptor).any(|effect| rule.effects.contains(&effect));
        let mut covered = Vec::new();
        for area in &rule.areas {
            let found = self.registry.search("", Some(area.get_ref().as_str()).filter(|name| *name != "*"));
            covered.extend(found.map_err(|refusal| self.file.locate(area.span(), refusal))?.into_iter().filter(fits));
        }
        for name in &rule.operations {
            let descriptor = self.operation(name)?;
            if !fits(&descriptor) {
                let problem =
                    format!("{} is a {}, which this rule's `effects` lack", descriptor.name, descriptor.effect);
                return Err(self.file.at(name.span(), problem));
            }
            covered.push(descriptor);
        }
        let except = rule.except.iter().map(|name| Ok(self.operation(name)?.name.clone()));
        let except: HashSet<String> = except.collect::<Result<_, Error>>()?;
        covered.retain(|descriptor| !except.contains(&descriptor.name));
        let operations: HashSet<String> = covered.iter().map(|descriptor| descriptor.name.clone()).collect();
        let is_named = |name: &str| rule.effects.contains(&Effect::Read) && operations.contains(name);
        let reads = covered.iter().flat_map(|descriptor| supporting_reads(self.registry, descriptor));
        let lower = |names: &[String]| names.iter().map(|name| name.trim().to_lowercase()).collect();
        Ok(Rule {
            line: self.file.line(written.span()),
            everyone: rule.everyone,
            roles: lower(&rule.roles),
            groups: lower(&rule.groups),
            orgs: rule.orgs.iter().flatten().map(|name| self.org(name)).collect::<Result<_, _>>()?,
            supporting_reads: reads.filter(|name| !is_named(name) && !except.contains(name)).collect(),
            operations,
            effects: rule.effects.clone(),
            with_reads: rule.with_reads,
            within: rule.within.iter().flatten().map(|name| self.task(name)).collect::<Result<_, _>>()?,
        })
    }

    fn operation(&self, name: &Spanned<String>) -> Result<Arc<Descriptor>, Error> {
        self.registry.get(name.get_ref().trim()).map_err(|refusal| self.file.locate(name.span(), refusal))
    }

    fn task(&self, name: &Spanned<String>) -> Result<String, Error> {
        let task = self.operation(name)?;
        let not_one = || self.file.at(name.span(), format!("`within` takes tasks, and {} is not one", task.name));
        task.has_logic().then(|| task.name.clone()).ok_or_else(not_one)
    }

    fn org(&self, name: &Spanned<String>) -> Result<String, Error> {
        let given = name.get_ref().trim();
        let found = self.tenants.iter().find(|tenant| tenant.id.eq_ignore_ascii_case(given) || tenant.name == given);
        found.map(|tenant| tenant.id.clone()).ok_or_else(|| {
            let known = Vec::from_iter(self.tenants.iter().map(|tenant| tenant.name.as_str())).join(", ");
            self.file.at(name.span(), format!("unknown org `{given}`; the configuration has {known}"))
        })
    }
}
