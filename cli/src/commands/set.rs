//! `cordboard set`.

use anyhow::Result;
use clap::Args;
use cordboard_runs::Bulk;

use crate::console::{printable, say};
use crate::exit::refused;
use crate::input;
use crate::output::OutputOptions;
use crate::run::{PlanOptions, plan_or_apply};
use crate::session::Session;

#[derive(Args)]
pub struct Set {
    /// A kind of object, such as queue. `cordboard kinds` lists them
    kind: String,
    /// The object's natural key, name or id. A kind of which there is only one takes none
    #[arg(value_name = "NAME")]
    object: Option<String>,
    /// Such as acwSettings.timeoutMs=30000, division=name:Europe or 'title=<clear>'. Values read as a sheet's cells do
    #[arg(value_name = "FIELD=VALUE")]
    fields: Vec<String>,
    /// The object that it is in, such as a row's data table. Repeat it for each level, outermost first
    #[arg(long = "in", value_name = "NAME")]
    parents: Vec<String>,
    /// Allow a PUT whose object cannot be read whole, which wipes what is not given
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    plan: PlanOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Set {
    pub fn for_profile(&mut self, name: &str) -> &mut OutputOptions {
        self.plan.for_profile(name);
        &mut self.output
    }

    pub async fn run(mut self, session: &Session) -> Result<()> {
        self.plan.check(&self.output)?;
        let kind = session.registry.kinds().get(&self.kind)?;
        if let Some(first) = self.object.take_if(|first| kind.is_singleton() && first.contains('=')) {
            self.fields.insert(0, first);
        }
        if self.fields.is_empty() {
            let name = if kind.is_singleton() { "" } else { " NAME" };
            return Err(refused(format!("write it as `cordboard set {}{name} FIELD=VALUE`", kind.name)));
        }
        let fields = input::pairs("field", &self.fields)?;
        let parents: Vec<&str> = self.parents.iter().map(String::as_str).collect();
        let client = session.client_for_run()?;
        let name = self.object.as_deref().unwrap_or_default();
        let (mut bulk, notes) =
            Bulk::of_fields(&client, &session.journals()?, &kind.name, name, &parents, &fields).await?;
        notes.iter().for_each(|note| say(format_args!("note: {}", printable(&note.message))));
        bulk.replace = self.replace;
        plan_or_apply(session, &client, bulk, &self.plan, self.output, None).await
    }
}
