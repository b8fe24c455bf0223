//! Who may do what. Rules only allow, so whatever none of them names is refused.

mod file;
mod overlaps;
mod reads;

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use cordboard_executor::{Client, Error};
use cordboard_registry::{Descriptor, Effect, Registry};

use self::overlaps::RouteOverlaps;
use super::membership::{Membership, RoleOrGroup};
use crate::access::POLICY_REFUSAL;

pub struct Policy {
    rules: Vec<Arc<Rule>>,
    read_only: bool,
    pub registry: Registry,
    pub overlaps: RouteOverlaps,
}

struct Rule {
    line: usize,
    everyone: bool,
    /// Names and ids, in lower case.
    roles: Vec<String>,
    groups: Vec<String>,
    /// Ids. With none, it holds in every organisation.
    orgs: Vec<String>,
    operations: HashSet<String>,
    effects: Vec<Effect>,
    /// The reads that its operations need, and that it does not name.
    supporting_reads: BTreeSet<String>,
    with_reads: bool,
    /// With any, it holds only for the calls that these tasks make.
    within: Vec<String>,
}

/// The rules that hold for one person.
#[derive(Default)]
pub struct Grant {
    rules: Vec<Arc<Rule>>,
    read_only: bool,
}

impl Policy {
    pub fn grant(&self, org: &str, membership: &Membership) -> Grant {
        let holds = |rule: &&Arc<Rule>| {
            (rule.orgs.is_empty() || rule.orgs.iter().any(|id| id == org))
                && (rule.everyone
                    || names_any(&rule.roles, &membership.roles)
                    || names_any(&rule.groups, &membership.groups))
        };
        Grant { rules: self.rules.iter().filter(holds).cloned().collect(), read_only: self.read_only }
    }

    /// Reads as much of a person's roles and groups as the rules need.
    pub async fn membership(&self, client: &Client) -> Result<Membership, Error> {
        Membership::read(client, self.names_a_group()).await
    }

    fn names_a_group(&self) -> bool {
        self.rules.iter().flat_map(|rule| &rule.groups).any(|group| !is_id(group))
    }

    /// A paragraph a rule.
    pub fn summary(&self) -> String {
        let describe = |rule: &Arc<Rule>| {
            let effects = Vec::from_iter(rule.effects.iter().map(ToString::to_string)).join(", ");
            let count = rule.operations.len();
            let plural = if count == 1 { "" } else { "s" };
            let mut text = format!("The rule at line {} allows {count} operation{plural} ({effects}).\n", rule.line);
            if !rule.supporting_reads.is_empty() {
                let opening = if rule.with_reads { "It also allows" } else { "`with_reads = true` would also allow" };
                text += &format!("  {opening}: {}\n", Vec::from_iter(rule.supporting_reads.iter().cloned()).join(", "));
            }
            text
        };
        self.rules.iter().map(describe).collect()
    }
}

/// An id never matches a name, or whoever can name a group could pose as another.
fn names_any(wanted: &[String], held: &[RoleOrGroup]) -> bool {
    held.iter().any(|held| {
        let (id, name) = (held.id.to_lowercase(), held.name.as_deref().map(|name| name.trim().to_lowercase()));
        wanted.iter().any(|wanted| *wanted == id || (!is_id(wanted) && Some(wanted) == name.as_ref()))
    })
}

fn is_id(text: &str) -> bool {
    text.split('-').map(str::len).eq([8, 4, 4, 4, 12]) && text.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
}

/// A parameter may give an operation a second effect.
fn effects_of(descriptor: &Descriptor) -> impl Iterator<Item = Effect> + use<> {
    [descriptor.effect].into_iter().chain(descriptor.effect_when.as_ref().map(|when| when.effect))
}

impl Grant {
    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    /// Whether the person can run it themselves, with some params.
    pub fn offers(&self, descriptor: &Descriptor) -> bool {
        effects_of(descriptor).any(|effect| self.allows(&descriptor.name, effect, None))
    }

    pub fn allows(&self, name: &str, effect: Effect, task: Option<&str>) -> bool {
        let allows = |rule: &Arc<Rule>| {
            let is_named = rule.effects.contains(&effect) && rule.operations.contains(name);
            let is_supporting = rule.with_reads && effect == Effect::Read && rule.supporting_reads.contains(name);
            (is_named || is_supporting)
                && (rule.within.is_empty() || rule.within.iter().any(|within| Some(within.as_str()) == task))
        };
        (effect == Effect::Read || !self.read_only) && self.rules.iter().any(allows)
    }

    pub fn permit(&self, descriptor: &Descriptor, effect: Effect, task: Option<&str>) -> Result<(), Error> {
        // Journals ask this to know which organisation a run belongs to.
        let is_token_check = descriptor.path == "/api/v2/tokens/me" && effect == Effect::Read;
        if is_token_check || self.allows(&descriptor.name, effect, task) {
            return Ok(());
        }
        Err(self.refusal(&descriptor.name, effect, task))
    }

    pub fn refusal(&self, name: &str, effect: Effect, task: Option<&str>) -> Error {
        if self.read_only && effect != Effect::Read {
            return Error::refused(format!("{POLICY_REFUSAL} {name}, a {effect}: this server is read-only"));
        }
        let need = task.map(|task| format!(", which {task} needs")).unwrap_or_default();
        Error::refused(format!(
            "{POLICY_REFUSAL} you {name}, a {effect}{need}. Whoever runs this server can add it to a rule for one of your \
             roles or groups: operations = [\"{name}\"], effects = [\"{effect}\"]"
        ))
    }
}
