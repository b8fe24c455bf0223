//! Gives an outcome to steps whose request had no answer, and journals it.

use cordboard_executor::{CancellationToken, Error, ErrorKind};
use cordboard_registry::Remedy;

use super::outcome::{self, Done};
use super::progress;
use super::send::{Outcome, Outcomes, Sender, Unanswered};
use crate::clock::{self, LAG};
use crate::journal::{Entry, Event, Taken};
use crate::settle::{Doubt, Settled};

/// A step that an earlier process sent, and that was not applied or not wholly, gets no outcome. It is sent again.
pub async fn settle(
    sender: &Sender,
    stop: &CancellationToken,
    doubts: Vec<(usize, Unanswered)>,
    can_resume: bool,
) -> Outcomes {
    let (first, steps) = (&doubts[0].1, Vec::from_iter(doubts.iter().map(|(_, doubt)| &doubt.step)));
    let (sent_at, lost_at) =
        (first.sent_at, doubts.iter().map(|(_, doubt)| doubt.lost_at).max().unwrap_or_else(clock::now));
    let settled = match sender.profile(&first.step) {
        Ok(profile) => {
            let (context, client) = (&*sender.context, &sender.client);
            Doubt { context, client, profile: &profile, steps: &steps, sent_at, lost_at }.settle(stop).await
        }
        Err(_) => vec![Settled::Unknown; steps.len()],
    };
    let of_step = |((index, doubt), settled): (&(usize, Unanswered), Settled)| {
        let (journal, error) = (sender.journal.as_ref()?, doubt.error.clone());
        let is_sure = matches!(settled, Settled::Applied(_)) || !error.as_ref().is_some_and(Error::was_applied);
        let (done, id) = match if is_sure { settled } else { Settled::Applied(Taken::default()) } {
            Settled::Applied(taken) => {
                sender.context.note_applied(journal, doubt.number, &doubt.step, &taken);
                match taken.is_partial {
                    true => (Done::Failed(not_seen("only part of it was applied", &error?)), None),
                    false => (Done::Applied(None), taken.id),
                }
            }
            Settled::NotSeen => {
                let _ = journal.append(&[Entry::of_step(Event::NotSeen, doubt.number)]);
                (Done::Failed(not_seen("it was not applied", &error?)), None)
            }
            Settled::Unread if !can_resume => (Done::Unknown(error.unwrap_or_else(progress::in_doubt)), None),
            Settled::Unknown => (Done::Unknown(error.unwrap_or_else(progress::in_doubt)), None),
            Settled::Unread => {
                (Done::Unknown(error.unwrap_or_else(progress::in_doubt).with_remedy(Remedy::Resume)), None)
            }
        };
        Some((*index, Outcome::Done(done, id)))
    };
    doubts.iter().zip(settled).filter_map(of_step).collect()
}

fn not_seen(verdict: &str, error: &Error) -> Error {
    let message =
        format!("{verdict}, as reads show {} s after its request failed: {}", LAG / 1000, outcome::cause_of(error));
    Error::new(ErrorKind::Network, message).with_source(error.clone())
}
