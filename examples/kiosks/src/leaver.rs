//! A task that writes to the platform and to the helpdesk, as one plan and one run.

use cordboard::users::GetUser;
use cordboard_registry::{Context, Failure, Handler, async_trait, operation};
use cordboard_tasks::{OffboardUser, StepRow};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{HelpdeskTicket, PostTickets};

/// Offboard someone who is leaving, and ask the helpdesk to collect their kiosk keys.
#[operation(handler, effect = delete, output = Leaver)]
pub struct OffboardLeaver {
    /// Who is leaving.
    pub user_id: String,
}

/// What was done about a leaver.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Leaver {
    /// Each step of `offboardUser`, with its outcome.
    pub steps: Vec<StepRow>,
    /// The ticket's id.
    pub ticket: Option<String>,
    /// What became of the ticket.
    pub outcome: Option<String>,
}

#[async_trait]
impl Handler for OffboardLeaver {
    async fn run(self, context: &dyn Context) -> Result<Leaver, Failure> {
        let user = context.send(GetUser::new(&self.user_id)).await?;
        let steps = context.send(OffboardUser::new(&self.user_id)).await?;
        let ticket = HelpdeskTicket {
            subject: Some(format!("Collect the keys of {}", user.name.get().unwrap_or(&self.user_id))),
            text: user.email.get().map(|email| format!("{email} has left.")),
            ..HelpdeskTicket::default()
        };
        let opened = context.send(PostTickets::new(ticket)).await?;
        Ok(Leaver { steps, ticket: opened.id, outcome: context.last_outcome() })
    }
}
