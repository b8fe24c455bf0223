//! Which writes the server may make.

use std::collections::BTreeSet;

use cordboard_executor::Error;
use cordboard_executor::internal::{Intent, Supervisor};
use cordboard_registry::{Descriptor, Effect, Refusal, Registry, Remedy};
use cordboard_runs::Plan;

const MOST_NAMES_SHOWN: usize = 20;

/// Which writes and deletes the server may send.
#[derive(Debug)]
pub enum AllowedWrites {
    /// None: the server is read-only.
    None,
    /// Every one.
    All,
    /// Those that [`Self::only`] found.
    #[non_exhaustive]
    Only {
        /// The names of operations and areas, as they were given.
        given: Vec<String>,
        /// Every operation that they stand for.
        operations: BTreeSet<String>,
    },
}

impl AllowedWrites {
    /// Those of the named operations and areas. A name that is neither is refused.
    pub fn only(given: Vec<String>, registry: &Registry) -> Result<Self, Error> {
        let mut operations = BTreeSet::new();
        for name in &given {
            operations.extend(operations_named(name, registry)?);
        }
        Ok(Self::Only { given, operations })
    }

    /// Whether a call with no parameter that changes its effect would be let through.
    pub(crate) fn allows(&self, descriptor: &Descriptor) -> bool {
        descriptor.effect == Effect::Read || self.includes(&descriptor.name)
    }

    fn includes(&self, name: &str) -> bool {
        match self {
            Self::None => false,
            Self::All => true,
            Self::Only { operations, .. } => operations.contains(name),
        }
    }

    pub(crate) fn in_words(&self) -> String {
        match self {
            Self::None => "This server is read-only".into(),
            Self::All => "This server allows writes and deletes".into(),
            Self::Only { given, .. } => {
                let (shown, rest) = given.split_at(given.len().min(MOST_NAMES_SHOWN));
                let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
                format!("This server is read-only, except for {}{more}", shown.join(", "))
            }
        }
    }
}

/// Refuses every other write, a task's own too.
pub struct WritePolicy {
    pub allowed: AllowedWrites,
    pub hint: fn(&str) -> String,
    pub offers: Box<dyn Fn(&Descriptor) -> bool + Send + Sync>,
}

impl Supervisor for WritePolicy {
    fn permit(&self, intent: &Intent<'_>) -> Result<(), Error> {
        self.check(&intent.descriptor.name, intent.effect, intent.task)
    }
}

impl WritePolicy {
    pub fn allows(&self, descriptor: &Descriptor) -> bool {
        self.allowed.allows(descriptor) && (self.offers)(descriptor)
    }

    /// Refuses a plan of which any write would be refused. An undo goes by its own writes, and not by the run's.
    pub fn check_plan(&self, plan: &Plan, registry: &Registry) -> Result<(), Error> {
        let asked = plan.undoes().is_none().then(|| registry.get(plan.operation())).transpose()?;
        let task = asked.as_ref().filter(|asked| asked.has_logic()).map(|task| task.name.as_str());
        let steps: BTreeSet<&str> = plan.steps().iter().map(|step| step.operation.as_str()).collect();
        asked.iter().map(|asked| asked.name.as_str()).chain(steps).try_for_each(|name| {
            let is_delete = registry.get(name).is_ok_and(|write| write.effect == Effect::Delete);
            self.check(name, if is_delete { Effect::Delete } else { Effect::Write }, task)
        })
    }

    fn check(&self, name: &str, effect: Effect, task: Option<&str>) -> Result<(), Error> {
        if effect == Effect::Read || self.allowed.includes(name) || task.is_some_and(|task| self.allowed.includes(task))
        {
            return Ok(());
        }
        let (allowed, hint) = (self.allowed.in_words(), (self.hint)(name));
        Err(Error::refused(format!("{name} is a {effect}, so it was not sent. {allowed}. {hint}")))
    }
}

fn operations_named(name: &str, registry: &Registry) -> Result<Vec<String>, Error> {
    let near = |refusal| match refusal {
        Refusal::UnknownOperation { similar, .. } | Refusal::UnknownArea { similar, .. } => similar,
        _ => Vec::new(),
    };
    let mut similar = match registry.get(name) {
        Ok(operation) => return Ok(vec![operation.name.clone()]),
        Err(refusal) => near(refusal),
    };
    match registry.search("", Some(name)) {
        Ok(area) => return Ok(area.iter().map(|operation| operation.name.clone()).collect()),
        Err(refusal) => similar.extend(near(refusal)),
    }
    let unknown = format!("`{name}` is neither an operation nor an area");
    Err(match similar.as_slice() {
        [] => Error::refused(unknown).with_remedy(Remedy::ListAreas),
        similar => Error::refused(format!("{unknown}; did you mean {}?", similar.join(", "))),
    })
}
