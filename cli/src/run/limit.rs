//! `--max-changes`.

use clap::Args;
use cordboard::{CallContext, Client, MaxChanges};

#[derive(Args)]
pub struct ChangeLimit {
    /// Refuse a plan or task with more changes than N, or N% of the objects in scope [default: only removals that
    /// nobody named are limited, to a tenth]
    #[arg(long, value_name = "N")]
    pub max_changes: Option<MaxChanges>,
}

impl ChangeLimit {
    /// The same client, whose plans and tasks keep to it.
    pub fn on(&self, client: &Client) -> Client {
        let mut context = CallContext::default();
        context.max_changes = self.max_changes;
        client.with_context(context)
    }
}
