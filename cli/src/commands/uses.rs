//! `cordboard uses`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use cordboard::Json;
use cordboard_snapshots::Use;

use crate::console::{clear_progress, printable, say};
use crate::output::OutputOptions;
use crate::session::Session;
use crate::sides::{self, Variables};

#[derive(Args)]
pub struct Uses {
    /// A kind of object, such as skill
    kind: String,
    /// The object's natural key, name or id
    name: String,
    /// Look in a snapshot, and not in the connected org
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    #[command(flatten)]
    variables: Variables,
    #[command(flatten)]
    output: OutputOptions,
}

impl Uses {
    pub async fn run(self, session: &Session) -> Result<()> {
        let options = sides::options(session, Default::default(), &self.variables)?;
        let mut printer = self.output.printer()?;
        session.catch_interrupt();
        let side = sides::side(session, self.from.as_deref()).await?;
        let found = cordboard_snapshots::uses(&session.registry, &side, &self.kind, &self.name, &options).await?;
        clear_progress();
        for Use { kind, name, field, .. } in &found.uses {
            match self.output.wants_data() {
                true => printer.item(
                    Json::object([("kind", kind.into()), ("name", name.into()), ("field", field.into())]).view(),
                )?,
                false => writeln!(printer.destination, "{}", printable(&format!("{kind} {name}: {field}")))?,
            }
        }
        self.output.wants_data().then(|| printer.end_items()).transpose()?;
        printer.destination.finish()?;
        if found.uses.is_empty() && found.unread.is_empty() {
            say("Nothing was found that refers to it.");
        }
        sides::check_all_read(&found.unread, "there may be more uses")
    }
}
