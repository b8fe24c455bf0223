//! `cordboard get`.

use anyhow::Result;
use clap::Args;
use cordboard::Mode;

use crate::console::clear_progress;
use crate::output::items::print_items;
use crate::output::{OutputOptions, originals};
use crate::session::Session;

#[derive(Args)]
pub struct Get {
    /// A kind of object, such as queue. `cordboard kinds` lists them
    kind: String,
    /// The object's natural key, name or id. Without one, every object of the kind is printed
    name: Option<String>,
    /// The object that it is in, such as a row's data table. Repeat it for each level, outermost first
    #[arg(long = "in", value_name = "NAME")]
    parents: Vec<String>,
    #[command(flatten)]
    pub output: OutputOptions,
}

impl Get {
    pub fn gives_items(&self) -> bool {
        self.name.is_none()
    }

    pub async fn run(mut self, session: &Session) -> Result<()> {
        let kind = session.registry.kinds().get(&self.kind)?;
        let client = session.client(Mode::default())?;
        session.catch_interrupt();
        self.output.is_private = kind.get.as_deref().is_none_or(cordboard_runs::is_confidential);
        let mut printer = self.output.printer()?;
        let parents: Vec<&str> = self.parents.iter().map(String::as_str).collect();
        let columns = self.output.columns();
        originals::keep_for_kind(&mut printer, &client, &kind, &parents).await?;
        if self.name.is_none() && !kind.is_singleton() {
            let outcome = print_items(client.objects_with(&kind.name, &parents, &columns), printer).await;
            clear_progress();
            return outcome;
        }
        let object =
            client.object_with(&kind.name, self.name.as_deref().unwrap_or_default(), &parents, &columns).await?;
        printer.value(object.view(), None)?;
        printer.destination.finish()
    }
}
