//! `cordboard permissions`.

mod related;

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::Arc;

use anyhow::Result;
use clap::{ArgGroup, Args};
use cordboard::registry::Descriptor;
use cordboard::registry::least_privilege::{GrantCosts, Needs, permission_needs, scope_needs};
use cordboard::{Json, Registry};
use cordboard_runs::{Journals, RunState};

use crate::console::{printable, say, warn};
use crate::output::{Destination, align};
use crate::session::Session;

type Operations = Vec<Arc<Descriptor>>;
type Related = fn(&Descriptor, &Registry) -> Operations;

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
        let costs = GrantCosts::new(&all);
        let least = costs.least(&operations);
        let kinds: [(&str, &str, &BTreeSet<String>, Needs); 2] = [
            ("permissions", "Permissions", &least.permissions, permission_needs),
            ("scopes", "Scopes", &least.scopes, scope_needs),
        ];
        let mut out = Destination::open(None)?;
        if self.json {
            let sets = kinds.iter().map(|(key, _, grants, _)| (*key, Json::array(*grants)));
            let each = operations.iter().map(|operation| {
                let used = kinds.iter().map(|(key, _, grants, needs)| {
                    (*key, Json::array(needs(operation).concat().into_iter().filter(|choice| grants.contains(choice))))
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
            if costs.least(&operations.iter().cloned().chain(related(find)).collect::<Operations>()) != least {
                say(hint);
            }
        }
        Ok(())
    }
}

/// Each grant with the operations that it serves, and last those that need none.
fn rows(operations: &[Arc<Descriptor>], grants: &BTreeSet<String>, needs: Needs) -> Vec<Vec<String>> {
    let choices: Vec<Vec<String>> = operations.iter().map(|operation| needs(operation).concat()).collect();
    let row = |label: &str, is_served: &dyn Fn(&[String]) -> bool| {
        let served = operations.iter().zip(&choices).filter(|(_, choices)| is_served(choices));
        let names: Vec<&str> = served.map(|(operation, _)| operation.name.as_str()).collect();
        (!names.is_empty()).then(|| vec![format!("  {label}"), names.join(", ")])
    };
    let granted = grants.iter().filter_map(|grant| row(grant, &|choices| choices.contains(grant)));
    granted.chain(row("(none declared)", &<[String]>::is_empty)).collect()
}

fn called_in(run: Option<&str>, session: &Session) -> Result<Operations> {
    let run = Journals::at(session.journal_folder(session.global.sandbox)?).get(run)?;
    say(format_args!("Run {} of {}.", run.id, printable(&run.operation)));
    let is_whole = !matches!(run.state, RunState::Running | RunState::Interrupted);
    if !is_whole {
        warn("the run has not finished, so a whole one may need more");
    }
    let mut called = Operations::new();
    for name in &run.called {
        match session.registry.get(name) {
            // A task declares all that it might need, and the run shows what it did need.
            Ok(task) if task.has_logic() && is_whole && run.called.len() > 1 => {}
            Ok(operation) => called.push(operation),
            Err(_) => warn(&format!("the run called {name}, which this program lacks, so its needs are left out")),
        }
    }
    Ok(called)
}
