//! A rule of the policy, and the policy as its file gives it.

use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::sync::Arc;

use cordboard_registry::{Descriptor, Effect, FieldPath};
use serde::{Deserialize, Serialize};

pub struct Policy {
    pub rules: Vec<Arc<Rule>>,
    pub admins: Vec<Admins>,
}

/// Whoever holds any of these roles or groups. Each is a name or an id, in lower case.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Holders {
    pub roles: Vec<String>,
    pub groups: Vec<String>,
}

pub struct Admins {
    pub holders: Holders,
    pub orgs: Vec<String>,
}

pub struct Rule {
    pub line: usize,
    pub name: Option<String>,
    pub everyone: bool,
    pub holders: Holders,
    /// Ids. With none, it holds in every organisation.
    pub orgs: Vec<String>,
    pub operations: HashSet<String>,
    /// Those that an area took in from a description, and that may therefore only read.
    pub only_reading: BTreeSet<String>,
    pub effects: Vec<Effect>,
    /// The reads of what its writes change.
    pub implied_reads: BTreeSet<String>,
    /// The other reads that its operations need, and that it does not name.
    pub supporting_reads: BTreeSet<String>,
    pub with_reads: bool,
    /// With any, it holds only for the calls that these tasks make.
    pub within: Vec<String>,
    /// With any, its writes may change only these.
    pub fields: Vec<FieldPath>,
    /// Names and ids, in lower case. With any, its writes may change only what is in these.
    pub divisions: Vec<String>,
    pub approval: Option<Approval>,
}

/// When a rule's writes need a second person.
pub struct Approval {
    pub always: bool,
    pub deletes: bool,
    pub over_rows: Option<usize>,
    /// With none, the admins.
    pub approvers: Holders,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NameKind {
    Role,
    Group,
    Division,
}

impl fmt::Display for NameKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Role => "role",
            Self::Group => "group",
            Self::Division => "division",
        })
    }
}

impl Holders {
    pub fn is_empty(&self) -> bool {
        self.roles.is_empty() && self.groups.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = (NameKind, &String)> {
        let roles = self.roles.iter().map(|role| (NameKind::Role, role));
        roles.chain(self.groups.iter().map(|group| (NameKind::Group, group)))
    }
}

pub fn holds_in(orgs: &[String], org: &str) -> bool {
    orgs.is_empty() || orgs.iter().any(|id| id == org)
}

pub fn is_id(text: &str) -> bool {
    text.split('-').map(str::len).eq([8, 4, 4, 4, 12]) && text.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
}

/// A parameter may give an operation a second effect.
pub fn effects_of(descriptor: &Descriptor) -> impl Iterator<Item = Effect> + use<> {
    [descriptor.effect].into_iter().chain(descriptor.effect_when.as_ref().map(|when| when.effect))
}

pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}

impl Rule {
    pub fn covers(&self, name: &str, effect: Effect, task: Option<&str>) -> bool {
        let is_named = self.effects.contains(&effect) && self.operations.contains(name);
        let is_covered = match effect {
            Effect::Read => {
                is_named
                    || self.implied_reads.contains(name)
                    || (self.with_reads && self.supporting_reads.contains(name))
            }
            _ => is_named && !self.only_reading.contains(name),
        };
        is_covered && (self.within.is_empty() || self.within.iter().any(|within| Some(within.as_str()) == task))
    }

    /// Whether it allows its writes whatever they change.
    pub fn is_plain(&self) -> bool {
        self.fields.is_empty() && self.divisions.is_empty() && self.approval.is_none()
    }

    /// What limits its writes, each as a phrase.
    pub fn conditions(&self) -> Vec<String> {
        let mut conditions = Vec::new();
        if !self.fields.is_empty() {
            conditions.push(format!("only the fields {}", listed(&self.fields)));
        }
        if !self.divisions.is_empty() {
            conditions.push(format!("only in the divisions {}", listed(&self.divisions)));
        }
        conditions.extend(self.approval.as_ref().map(|approval| format!("with a second person's approval {approval}")));
        conditions
    }

    fn summary(&self) -> String {
        let count = self.operations.len();
        let plural = if count == 1 { "" } else { "s" };
        let mut text = format!("The {self} allows {count} operation{plural} ({}).\n", listed(&self.effects));
        let by_choice = if self.with_reads { "It also allows" } else { "`with_reads = true` would also allow" };
        let lines = [
            ("Its writes go", listed(self.conditions())),
            ("Its writes imply", listed(&self.implied_reads)),
            (by_choice, listed(&self.supporting_reads)),
            ("These come from a description, and write only if named", listed(&self.only_reading)),
        ];
        for (opening, list) in lines.iter().filter(|(_, list)| !list.is_empty()) {
            text += &format!("  {opening}: {list}\n");
        }
        text
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name.as_ref().map(|name| format!("`{name}` ")).unwrap_or_default();
        write!(formatter, "rule {name}at line {}", self.line)
    }
}

impl fmt::Display for Approval {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.always {
            return formatter.write_str("for every change");
        }
        let rows = self.over_rows.map(|rows| format!("for more than {rows} rows"));
        let cases = self.deletes.then(|| "for deletes".to_owned()).into_iter().chain(rows);
        formatter.write_str(&Vec::from_iter(cases).join(" and "))
    }
}

impl Policy {
    /// A paragraph a rule.
    pub fn summary(&self) -> String {
        self.rules.iter().map(|rule| rule.summary()).collect()
    }

    /// The names that must be turned into ids for an organisation.
    pub fn names(&self, org: &str) -> BTreeSet<(NameKind, &String)> {
        let admins = self.admins.iter().filter(|admins| holds_in(&admins.orgs, org));
        let mut names = BTreeSet::from_iter(admins.flat_map(|admins| admins.holders.all()));
        for rule in self.rules.iter().filter(|rule| holds_in(&rule.orgs, org)) {
            names.extend(rule.holders.all());
            names.extend(rule.approval.iter().flat_map(|approval| approval.approvers.all()));
            names.extend(rule.divisions.iter().map(|division| (NameKind::Division, division)));
        }
        names.retain(|(_, name)| !is_id(name));
        names
    }
}
