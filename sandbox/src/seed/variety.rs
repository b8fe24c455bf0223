//! What sets some of the month's conversations apart: other media, holds, transfers, missed alerts and attributes.
//!
//! It draws nothing from the seed, so every other id and time is the same with it as without.

use super::catalog::Catalog;
use crate::platform::timeline::{ALERT_TIME, ALERT_TIMEOUT, Conversation, Transfer};

/// `number` counts the conversations. The first agent, who is the administrator, takes no part in others' calls.
pub fn add(conversation: &mut Conversation, number: usize, catalog: &Catalog, agents: &[(String, String)]) {
    if number.is_multiple_of(3) {
        let tier = ["Standard", "Silver", "Gold", "Standard"][number / 3 % 4];
        let attributes = [("customerTier", tier.to_owned()), ("orderNumber", format!("{:07}", 41_000 + number * 37))];
        conversation.attributes = attributes.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
    }
    match (number % 8, number / 8 % 3) {
        (2, 0) => to_email(conversation, number),
        (2, 1) => {
            (conversation.medium, conversation.customer) = (Some("message".into()), "Text message".into());
            conversation.ani.replace_range(.."tel:".len(), "");
            conversation.dnis.replace_range(.."tel:".len(), "");
        }
        _ => {}
    }
    let (Some(agent), Some(rang), Some(end)) = (conversation.agent.clone(), conversation.dequeued, conversation.end)
    else {
        return;
    };
    let (answered, talk) = (rang + ALERT_TIME, end - rang - ALERT_TIME);
    let is_call = conversation.medium.is_none();
    let mut others = agents.iter().skip(1).cycle().skip(number).take(agents.len()).filter(|(id, _)| *id != agent);
    if is_call && number % 4 == 1 {
        conversation.hold = Some((answered + talk / 4, answered + talk * 2 / 5));
    }
    if is_call && number.is_multiple_of(7) && rang - conversation.queued() > ALERT_TIMEOUT {
        conversation.missed_by =
            others.clone().find(|(_, queue)| *queue == conversation.queue).map(|(id, _)| id.clone());
    }
    if is_call && number % 10 == 5 && agent != agents[0].0 {
        conversation.transfer = others.find(|(_, queue)| *queue != conversation.queue).map(|(agent, queue)| Transfer {
            at: answered + talk / 2,
            queue: queue.clone(),
            dequeued: answered + talk / 2 + talk / 20,
            agent: agent.clone(),
            wrapup_code: catalog.wrapup_codes[0].clone(),
        });
    }
}

pub fn to_email(conversation: &mut Conversation, number: usize) {
    (conversation.medium, conversation.customer) = (Some("email".into()), "Email sender".into());
    (conversation.ani, conversation.dnis) = (format!("customer{number}@example.org"), "help@example.com".into());
}
