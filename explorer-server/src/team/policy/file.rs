//! Reads the policy file. A name that means nothing is an error, since it would quietly allow less than was meant.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::sync::Arc;

use cordboard_executor::Error;
use cordboard_registry::{Descriptor, Effect, FieldPath, Registry};
use serde::Deserialize;
use toml::Spanned;

use super::reads::{object_reads, supporting_reads};
use super::rule::{Admins, Approval, Holders, Policy, Rule, effects_of};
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
    #[serde(default)]
    admins: Vec<Spanned<RawAdmins>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RawAdmins {
    roles: Vec<String>,
    groups: Vec<String>,
    orgs: Option<Names>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RawApproval {
    always: bool,
    deletes: bool,
    over_rows: Option<usize>,
    roles: Vec<String>,
    groups: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RawRule {
    name: Option<String>,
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
    fields: Option<Names>,
    divisions: Option<Names>,
    approval: Option<RawApproval>,
}

struct Reader<'a> {
    file: &'a TomlFile,
    registry: &'a Registry,
    tenants: &'a [Tenant],
    /// The operations with routes that this program was built with.
    built_in: HashSet<String>,
    has_admins: bool,
}

fn lower(name: &str) -> String {
    name.trim().to_lowercase()
}

fn holders(roles: &[String], groups: &[String]) -> Holders {
    let [roles, groups] = [roles, groups].map(|names| names.iter().map(|name| lower(name)).collect());
    Holders { roles, groups }
}

impl Policy {
    pub fn read(path: &Path, registry: &Registry, tenants: &[Tenant]) -> Result<Self, Error> {
        let (file, written) = TomlFile::read::<RawFile>(path)?;
        if written.allow.is_empty() {
            return Err(file.fault("there is no [[allow]] table, so nobody could do anything"));
        }
        let linked = Registry::linked().map_err(|cause| Error::refused(cause.to_string()))?;
        let built_in = linked.routes().map(|route| route.name.to_owned()).collect();
        let reader = Reader { file: &file, registry, tenants, built_in, has_admins: !written.admins.is_empty() };
        let rules = written.allow.iter().map(|rule| reader.rule(rule).map(Arc::new)).collect::<Result<_, _>>()?;
        Ok(Self { rules, admins: written.admins.iter().map(|admins| reader.admins(admins)).collect::<Result<_, _>>()? })
    }
}

impl Reader<'_> {
    fn admins(&self, written: &Spanned<RawAdmins>) -> Result<Admins, Error> {
        let RawAdmins { roles, groups, orgs } = written.get_ref();
        let holders = holders(roles, groups);
        if holders.is_empty() || orgs.as_ref().is_some_and(Vec::is_empty) {
            return Err(self.file.at(written.span(), "admins need `roles` or `groups`, and `orgs` cannot be empty"));
        }
        Ok(Admins { holders, orgs: orgs.iter().flatten().map(|name| self.org(name)).collect::<Result<_, _>>()? })
    }

    fn rule(&self, written: &Spanned<RawRule>) -> Result<Rule, Error> {
        let rule = written.get_ref();
        let is_blank = |names: &Option<Names>| names.as_ref().is_some_and(Vec::is_empty);
        let approval = rule.approval.as_ref().map(|own| Approval {
            always: own.always,
            deletes: own.deletes,
            over_rows: own.over_rows,
            approvers: holders(&own.roles, &own.groups),
        });
        let has_conditions = rule.fields.is_some() || rule.divisions.is_some() || approval.is_some();
        let faults = [
            (
                !rule.everyone && rule.roles.is_empty() && rule.groups.is_empty() && rule.name.is_none(),
                "needs `roles`, `groups` or `everyone`, or a `name` for service tokens",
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
            (
                is_blank(&rule.fields) || is_blank(&rule.divisions),
                "has an empty `fields` or `divisions`; leave it out, or fill it",
            ),
            (
                has_conditions && rule.effects.iter().all(|effect| *effect == Effect::Read),
                "only reads, and `fields`, `divisions` and `approval` limit only writes",
            ),
            (
                approval.as_ref().is_some_and(|own| !own.always && !own.deletes && own.over_rows.is_none()),
                "has an `approval` that needs `always`, `deletes` or `over_rows`",
            ),
            (
                approval.as_ref().is_some_and(|own| own.approvers.is_empty()) && !self.has_admins,
                "has nobody to approve; give its `approval` some `roles` or `groups`, or add [[admins]]",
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
        // A description can gain a write at any sync, and nobody has decided on that one.
        let is_added = |own: &&Arc<Descriptor>| !own.has_logic() && !self.built_in.contains(&own.name);
        let writes = |own: &&Arc<Descriptor>| {
            effects_of(own).any(|effect| effect != Effect::Read && rule.effects.contains(&effect))
        };
        let mut only_reading =
            BTreeSet::from_iter(covered.iter().filter(is_added).filter(writes).map(|own| own.name.clone()));
        for name in &rule.operations {
            let descriptor = self.operation(name)?;
            if !fits(&descriptor) {
                let problem =
                    format!("{} is a {}, which this rule's `effects` lack", descriptor.name, descriptor.effect);
                return Err(self.file.at(name.span(), problem));
            }
            only_reading.remove(&descriptor.name);
            covered.push(descriptor);
        }
        let except = rule.except.iter().map(|name| Ok(self.operation(name)?.name.clone()));
        let except: HashSet<String> = except.collect::<Result<_, Error>>()?;
        only_reading.retain(|name| !except.contains(name));
        let is_left_out =
            |own: &Descriptor| only_reading.contains(&own.name) && effects_of(own).all(|effect| effect != Effect::Read);
        covered.retain(|descriptor| !except.contains(&descriptor.name) && !is_left_out(descriptor));
        let operations: HashSet<String> = covered.iter().map(|descriptor| descriptor.name.clone()).collect();
        let is_named = |name: &str| rule.effects.contains(&Effect::Read) && operations.contains(name);
        let is_more = |name: &String| !is_named(name) && !except.contains(name);
        let implied = covered.iter().flat_map(|descriptor| object_reads(self.registry, descriptor));
        let implied_reads = BTreeSet::from_iter(implied.filter(is_more));
        let reads = covered.iter().flat_map(|descriptor| supporting_reads(self.registry, descriptor));
        Ok(Rule {
            line: self.file.line(written.span()),
            name: rule.name.as_ref().map(|name| name.trim().to_owned()),
            everyone: rule.everyone,
            holders: holders(&rule.roles, &rule.groups),
            fields: rule.fields.iter().flatten().map(|name| self.field(name, &covered)).collect::<Result<_, _>>()?,
            divisions: rule.divisions.iter().flatten().map(|name| lower(name.get_ref())).collect(),
            approval,
            only_reading,
            orgs: rule.orgs.iter().flatten().map(|name| self.org(name)).collect::<Result<_, _>>()?,
            supporting_reads: reads.filter(|name| is_more(name) && !implied_reads.contains(name)).collect(),
            implied_reads,
            operations,
            effects: rule.effects.clone(),
            with_reads: rule.with_reads,
            within: rule.within.iter().flatten().map(|name| self.task(name)).collect::<Result<_, _>>()?,
        })
    }

    /// A task's writes are not known beforehand, so with one any field may be meant.
    fn field(&self, name: &Spanned<String>, covered: &[Arc<Descriptor>]) -> Result<FieldPath, Error> {
        let given = name.get_ref().trim();
        let field = FieldPath::parse(given);
        let bodies = || covered.iter().filter(|own| own.is_edit()).filter_map(|own| Some(&own.body()?.shape));
        let is_known = covered.iter().any(|own| own.has_logic()) || bodies().any(|body| field.shape(body).is_some());
        if is_known && !field.steps().is_empty() {
            return Ok(field);
        }
        let known = bodies().flat_map(|body| body.properties()).map(|property| &property.name);
        let near = known.map(|known| (strsim::osa_distance(&lower(known), &lower(given)), known)).min();
        let near = near.filter(|(distance, _)| *distance <= 2).map(|(_, near)| format!("; did you mean `{near}`?"));
        Err(self.file.at(
            name.span(),
            format!("no PUT or PATCH of this rule has the field `{given}`{}", near.unwrap_or_default()),
        ))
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
