//! `cordboard kinds`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use cordboard::Json;
use cordboard::registry::{Kind, Role};
use cordboard_snapshots::with_coverage;

use crate::output::Destination;
use crate::session::Session;

/// Longer names push their row along, so that a few do not widen every line.
const NAME_WIDTH: usize = 34;

#[derive(Args)]
pub struct Kinds {
    /// Print all that is known of this kind, such as queue, as JSON
    kind: Option<String>,
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

impl Kinds {
    pub fn run(self, session: &Session) -> Result<()> {
        let kinds = session.registry.kinds();
        let one = self.kind.map(|name| kinds.get(&name)).transpose()?;
        let mut out = Destination::open(None)?;
        if let Some(kind) = one {
            writeln!(out, "{}", with_coverage(&session.registry, &kind, kinds.describe(&kind)).view().pretty(0))?;
        } else if self.json {
            writeln!(
                out,
                "{}",
                Json::array(kinds.all().iter().map(|kind| with_coverage(&session.registry, kind, kind.summary())))
                    .view()
                    .pretty(0)
            )?;
        } else {
            let heading = ["KIND", "CAN", "KEY"].map(String::from);
            for [name, can, key] in [heading].into_iter().chain(kinds.all().iter().map(|kind| row(kind))) {
                writeln!(out, "{}", format!("{name:NAME_WIDTH$}  {can:29}  {key}").trim_end())?;
            }
        }
        out.finish()
    }
}

fn row(kind: &Kind) -> [String; 3] {
    let roles = [
        (Role::List, "list"),
        (Role::Get, "get"),
        (Role::Create, "create"),
        (Role::Update, "update"),
        (Role::Delete, "delete"),
    ];
    let can = roles.into_iter().filter(|(role, _)| kind.operation(*role).is_some()).map(|(_, word)| word);
    let key = kind.key.iter().map(ToString::to_string);
    [kind.name.clone(), Vec::from_iter(can).join(" "), Vec::from_iter(key).join("/")]
}
