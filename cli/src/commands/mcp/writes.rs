//! Which writes the server may make.

use std::collections::BTreeSet;

use anyhow::Result;
use cordboard::registry::{Descriptor, Effect};
use cordboard::{Error, Intent, Refusal, Registry, Supervisor};

use crate::console::warn;
use crate::exit::refused;
use crate::session::Session;

const MOST_NAMES_SHOWN: usize = 20;

pub enum Writes {
    None,
    All,
    Only { given: Vec<String>, operations: BTreeSet<String> },
}

impl Writes {
    pub fn new(given: Option<Vec<String>>, session: &Session) -> Result<Self> {
        let Some(given) = given else { return Ok(Self::None) };
        let given: Vec<String> = given.iter().map(|name| name.trim().to_owned()).collect();
        let mut operations = BTreeSet::new();
        for name in &given {
            operations.extend(operations_named(name, &session.registry)?);
        }
        if session.global.read_only {
            warn("--read-only wins over --allow-writes, so no write is allowed");
            return Ok(Self::None);
        }
        Ok(if given.is_empty() { Self::All } else { Self::Only { given, operations } })
    }

    /// Whether a call with no parameter that changes its effect would be let through.
    pub fn allows(&self, descriptor: &Descriptor) -> bool {
        descriptor.effect == Effect::Read || self.includes(&descriptor.name)
    }

    fn includes(&self, name: &str) -> bool {
        match self {
            Self::None => false,
            Self::All => true,
            Self::Only { operations, .. } => operations.contains(name),
        }
    }

    pub fn in_words(&self) -> String {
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

impl Supervisor for Writes {
    fn permit(&self, intent: &Intent<'_>) -> Result<(), Error> {
        let Intent { descriptor: Descriptor { name, .. }, effect, task, .. } = *intent;
        if effect == Effect::Read || self.includes(name) || task.is_some_and(|task| self.includes(task)) {
            return Ok(());
        }
        Err(Error::refused(format!(
            "{name} is a {effect}, so it was not sent. {}. Its user can allow it by starting the server with \
             --allow-writes={name}",
            self.in_words()
        )))
    }
}

fn operations_named(name: &str, registry: &Registry) -> Result<Vec<String>> {
    // An unset variable in a script must not come to mean every write.
    if name.is_empty() {
        return Err(refused("--allow-writes has an empty name; give operations or areas, or no value to allow all"));
    }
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
    let hint = match similar.as_slice() {
        [] => "`cordboard list --json` shows both".to_owned(),
        similar => format!("did you mean {}?", similar.join(", ")),
    };
    Err(refused(format!("--allow-writes names `{name}`, which is neither an operation nor an area; {hint}")))
}
