//! `disconnectConversations`.

use cordboard_conversations::{GetConversation, PostConversationDisconnect};
use cordboard_registry::{Context, Failure, Field, Handler, Open, async_trait, model, operation};
use jiff::Timestamp;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::waiting::{WaitingMedium, left_alone};
use crate::support::period::ago;
use crate::support::writes::{Outcome, RowStatus, Writes};
use crate::support::{api, cell, distinct_ids, given};

/// Disconnect stuck conversations, which cannot be undone.
///
/// Each is read first, and left alone if it has ended, is not old enough, or is an email, a message or a callback.
#[operation(
    handler,
    effect = write,
    output = Vec<DisconnectRow>,
    all_permissions = ["conversation:communication:disconnect", "conversation:communication:view"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct DisconnectConversations {
    /// The conversations, as `findStuckConversations` gives them.
    pub conversation_ids: Vec<String>,
    /// One that has been open for less than this is taken to be a live call, and left alone. `0s` leaves none.
    #[input(default = "1h")]
    pub older_than: Option<String>,
    /// Also disconnect conversations of these media, which may wait for days by design.
    pub include: Option<Vec<Open<WaitingMedium>>>,
}

/// One conversation that was to be disconnected.
#[model]
pub struct DisconnectRow {
    /// Its id.
    pub conversation_id: Field<String>,
    /// When it started.
    #[field(format = "date-time")]
    pub start: Field<String>,
    /// Who was still in it.
    pub participants: Field<String>,
    /// What became of it.
    pub outcome: Field<Open<Outcome>>,
    /// Why, where it was not disconnected.
    pub note: Field<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Conversation {
    start_time: String,
    end_time: Option<String>,
    participants: Vec<Participant>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Participant {
    name: Option<String>,
    purpose: String,
    end_time: Option<String>,
    emails: Option<Vec<IgnoredAny>>,
    messages: Option<Vec<IgnoredAny>>,
    callbacks: Option<Vec<IgnoredAny>>,
}

#[async_trait]
impl Handler for DisconnectConversations {
    async fn run(self, context: &dyn Context) -> Result<Vec<DisconnectRow>, Failure> {
        let age = given(&self.older_than).unwrap_or("1h");
        let (latest_start, ids) = (ago("olderThan", age)?, distinct_ids(&self.conversation_ids));
        let waiting = left_alone(self.include.as_deref())?;
        let (mut writes, mut rows) = (Writes::new(context, ids.len()), Vec::new());
        for id in &ids {
            let conversation = match api::get::<Conversation>(context, GetConversation::new(id)).await {
                Ok(conversation) => conversation,
                Err(failure) if failure.is_final() || ids.len() == 1 => return Err(failure),
                Err(failure) => {
                    let status = writes.skip(id, &format!("it could not be checked: {failure}"));
                    rows.push(Conversation::default().row(id, status));
                    continue;
                }
            };
            let status = if let Some(end) = &conversation.end_time {
                writes.unchanged(&format!("it ended at {end}"))
            } else if let Some(medium) = conversation.media().find(|medium| waiting.contains(medium)) {
                writes.skip(id, &format!("it may be a waiting {medium}; include={medium} disconnects those too"))
            } else if conversation.start_time.parse().is_ok_and(|start: Timestamp| start <= latest_start) {
                writes.attempt(id, api::send(context, PostConversationDisconnect::new(id))).await?
            } else {
                writes.skip(id, &format!("it has been open for less than {age}; olderThan sets that age"))
            };
            rows.push(conversation.row(id, status));
        }
        writes.finish(rows)
    }
}

impl Conversation {
    /// Of the media that may wait, those that it has.
    fn media(&self) -> impl Iterator<Item = &'static str> {
        let lists = self
            .participants
            .iter()
            .flat_map(|who| [("email", &who.emails), ("message", &who.messages), ("callback", &who.callbacks)]);
        lists.filter(|(_, list)| list.as_ref().is_some_and(|list| !list.is_empty())).map(|(medium, _)| medium)
    }

    fn row(&self, id: &str, RowStatus { outcome, note }: RowStatus) -> DisconnectRow {
        let present = self.participants.iter().filter(|participant| participant.end_time.is_none());
        let names: Vec<&str> = present.map(|who| who.name.as_deref().unwrap_or(&who.purpose)).collect();
        DisconnectRow {
            conversation_id: cell(id),
            start: cell(&self.start_time),
            participants: cell(names.join(", ")),
            outcome,
            note,
            ..DisconnectRow::default()
        }
    }
}
