//! A new org's month of calls.

use super::catalog::Catalog;
use super::random::{phone_number, pick};
use super::variety;
use crate::collections::CONVERSATIONS;
use crate::platform::timeline::{Conversation, MENU_TIME};
use crate::store::Org;
use crate::time::{DAY, HOUR};

pub const DAYS: i64 = 30;
const CALLS_A_DAY: i64 = 8;
/// How many days ago each conversation that never ended began.
const STUCK: [i64; 3] = [2, 5, 19];
/// The code of a call whose agent chose none in time. It is in no list of codes.
const WRAPUP_TIMEOUT: &str = "ININ-WRAP-UP-TIMEOUT";

pub fn add(org: &mut Org, catalog: &Catalog, agents: &[(String, String)], midnight: i64) {
    // Customers call more than once, so that a search by number finds a history.
    let customers: Vec<String> = (0..80).map(|_| phone_number(org)).collect();
    for (days_ago, slot) in (1..=DAYS).rev().flat_map(|days_ago| (0..CALLS_A_DAY).map(move |slot| (days_ago, slot))) {
        let start = midnight - days_ago * DAY + (9 + slot) * HOUR + org.random.i64(0..HOUR);
        let dequeued = start + MENU_TIME + org.random.i64(2_000..180_000);
        let is_stuck = slot == 3 && STUCK.contains(&days_ago);
        let is_answered = !agents.is_empty() && (slot < 4 || org.random.u32(..5) > 0);
        let (agent, queue) = is_answered.then(|| pick(org, agents).clone()).unzip();
        let queue = queue.unwrap_or_else(|| pick(org, &catalog.queues).clone());
        let line = catalog.queues.iter().position(|known| *known == queue).unwrap_or_default();
        let talk = if is_answered { org.random.i64(45_000..900_000) } else { 0 };
        let mut conversation = Conversation {
            id: org.new_id(),
            start,
            dequeued: Some(dequeued),
            end: (!is_stuck).then_some(dequeued + talk),
            ani: format!("tel:{}", pick(org, &customers)),
            dnis: format!("tel:+1317555010{line}"),
            customer: "Mobile caller".into(),
            division_id: catalog.divisions[0].clone(),
            queue,
            agent,
            wrapup_code: (is_answered && !is_stuck).then(|| {
                let chosen = pick(org, &catalog.wrapup_codes);
                if slot == 1 && days_ago % 3 == 0 { WRAPUP_TIMEOUT.into() } else { chosen.clone() }
            }),
            ..Conversation::default()
        };
        variety::add(&mut conversation, ((DAYS - days_ago) * CALLS_A_DAY + slot) as usize, catalog, agents);
        org.seed(CONVERSATIONS, &conversation.id, &conversation);
    }
}
