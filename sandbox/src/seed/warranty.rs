//! A queue and a skill that were set up and never staffed, for `checkOrg` and `explainRouting` to find.

use serde_json::json;

use super::catalog::Catalog;
use super::random::add_object;
use super::variety;
use crate::collections::{CONVERSATIONS, QUEUES, SKILLS};
use crate::platform::conversations::{self, Conversation};
use crate::store::Org;
use crate::value::ValueExt;

/// The last conversation of the day before yesterday.
const WAITING_EMAIL: usize = 231;

pub fn add(org: &mut Org, catalog: &Catalog) {
    let mut queue = org.get(QUEUES, &catalog.queues[0]).unwrap_or_default();
    queue.merge(json!({ "id": null, "name": "Warranty", "description": "Calls for Warranty" }));
    add_object(org, QUEUES, queue);
    let skill = add_object(org, SKILLS, json!({ "name": "Warranty Claims", "state": "active", "version": 1 }));

    // It waits beside a stuck call, so that it keeps no further queue from being deleted.
    let queue = conversations::open(org).last().map(|stuck| stuck.queue).unwrap_or_default();
    let Conversation { id, start, division_id, .. } =
        Conversation::read(&org.collection(CONVERSATIONS).read(WAITING_EMAIL as u64));
    let (skill, language) = (Some(skill), Some(catalog.languages[0].clone()));
    let mut email = Conversation { id, start, division_id, queue, skill, language, ..Conversation::default() };
    variety::to_email(&mut email, WAITING_EMAIL);
    org.put(CONVERSATIONS, &email.id, &json!(email));
}
