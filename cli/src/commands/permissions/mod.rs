//! `cordboard permissions`.

mod cover;
mod least;
mod related;

use std::io::Write;
use std::sync::Arc;

use anyhow::Result;
use clap::{ArgGroup, Args};
use cordboard::registry::Descriptor;
use cordboard::{Json, Registry};

use self::cover::Grants;
use self::least::Scales;
use crate::console::{say, warn};
use crate::exit::refused;
use crate::output::{Destination, align};
use crate::session::Session;

type Operations = Vec<Arc<Descriptor>>;
type Related = fn(&Descriptor, &Registry) -> Operations;
type Needs = fn(&Descriptor) -> &[String];

#[derive(Args)]
#[command(group = ArgGroup::new("subject").required(true).multiple(true).args(["operations", "run"]))]
pub struct Permissions {
    /// The operations, such as getUsers patchUser
    #[arg(value_name = "OP", value_delimiter = ',')]
    operations: Vec<String>,
    /// Every operation that a journaled run called, its reads and look-ups too [default: the last run]
    #[arg(long, value_name = "RUN")]
    run: Option<Option<String>>,
    /// Add what name: and email: look-ups need
    #[arg(long)]
    lookups: bool,
    /// Add what waiting for a job and reading its results need
    #[arg(long)]
    wait: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Permissions {
    pub async fn run(self, session: &Session) -> Result<()> {
        let registry = &session.registry;
        let named: Operations = self.operations.iter().map(|name| registry.get(name)).collect::<Result<_, _>>()?;
        let mut operations = named.clone();
        if let Some(run) = &self.run {
            operations.extend(called_in(run.as_deref(), session)?);
        }
        for task in named.iter().filter(|task| task.has_logic() && task.permissions.names.is_empty()) {
            warn(&format!("{} declares no permissions, though the operations that it calls may need some", task.name));
        }
        let extras: [(bool, Related, &str); 2] = [
            (self.lookups, related::lookups, "name: and email: look-ups need more; --lookups adds it."),
            (self.wait, related::polls, "Waiting for a job needs more; --wait adds it."),
        ];
        let related = |find: Related| named.iter().flat_map(move |operation| find(operation, registry));
        operations.extend(extras.iter().filter(|(is_asked, ..)| *is_asked).flat_map(|(_, find, _)| related(*find)));
        operations.sort_by(|left, right| left.name.cmp(&right.name));
        operations.dedup_by(|left, right| left.name == right.name);

        let all = registry.all();
        let scales = Scales::new(&all);
        let least = scales.least(&operations);
        let kinds: [(&str, &str, &Grants<'_>, Needs); 2] = [
            ("permissions", "Permissions", &least.permissions, |operation| &operation.permissions.names),
            ("scopes", "Scopes", &least.scopes, |operation| &operation.scopes),
        ];
        let mut out = Destination::open(None)?;
        if self.json {
            let sets = kinds.iter().map(|(key, _, grants, _)| (*key, Json::array(grants.iter().copied())));
            let each = operations.iter().map(|operation| {
                let used = kinds.iter().map(|(key, _, grants, needs)| {
                    (*key, Json::array(needs(operation).iter().filter(|need| grants.contains(need.as_str()))))
                });
                Json::object([("name", (&operation.name).into())].into_iter().chain(used))
            });
            writeln!(out, "{}", Json::object(sets.chain([("operations", Json::array(each))])).view().pretty(0))?;
        } else {
            for (_, title, grants, needs) in kinds {
                writeln!(out, "{title}")?;
                align(&rows(&operations, grants, needs), &mut out)?;
            }
        }
        out.finish()?;
        for (_, find, hint) in extras {
            if scales.least(&operations.iter().cloned().chain(related(find)).collect::<Operations>()) != least {
                say(hint);
            }
        }
        Ok(())
    }
}

/// Each grant with the operations that it serves, and last those that need none.
fn rows(operations: &[Arc<Descriptor>], grants: &Grants<'_>, needs: Needs) -> Vec<Vec<String>> {
    let row = |label: &str, is_served: &dyn Fn(&[String]) -> bool| {
        let served = operations.iter().filter(|operation| is_served(needs(operation)));
        let names: Vec<&str> = served.map(|operation| operation.name.as_str()).collect();
        (!names.is_empty()).then(|| vec![format!("  {label}"), names.join(", ")])
    };
    let granted = grants.iter().filter_map(|grant| row(grant, &|needs| needs.iter().any(|need| need == grant)));
    granted.chain(row("(none declared)", &<[String]>::is_empty)).collect()
}

fn called_in(_run: Option<&str>, _session: &Session) -> Result<Operations> {
    Err(refused("there are no journaled runs"))
}
