//! Stops a run that is only adding to its failures.

use cordboard_executor::ErrorKind;

use super::outcome::{self, Done};
use super::send::{Outcome, Outcomes};

/// After this many requests in a row with no answer, or this many refusals and no success, the rest would go the same way.
const MOST_IN_A_ROW: u32 = 5;

/// Whether the platform is answering, and allowing.
#[derive(Default)]
pub struct Health {
    unanswered: u32,
    forbidden: u32,
    has_succeeded: bool,
    /// Why the run starts no more requests.
    pub stopped: Option<String>,
}

impl Health {
    pub fn note(&mut self, outcomes: &Outcomes) {
        let error = outcomes.iter().find_map(|(_, outcome)| match outcome {
            Outcome::InDoubt(doubt) => doubt.error.as_ref(),
            Outcome::Done(Done::Failed(error), _) => Some(error),
            Outcome::Done(..) => None,
        });
        let Some(error) = error else {
            if outcomes.iter().any(|(_, outcome)| matches!(outcome, Outcome::Done(Done::Applied(_), _))) {
                (self.unanswered, self.has_succeeded) = (0, true);
            }
            return;
        };
        let is_forbidden = error.status().is_some_and(|status| status == 403);
        self.forbidden += u32::from(is_forbidden);
        self.unanswered = if outcome::is_passing(error) && !is_forbidden { self.unanswered + 1 } else { 0 };
        let cause = match error.kind() {
            ErrorKind::NotSignedIn | ErrorKind::File | ErrorKind::Cancelled => error.to_string(),
            _ if self.unanswered >= MOST_IN_A_ROW => {
                format!("{MOST_IN_A_ROW} requests in a row failed: {}", outcome::cause_of(error))
            }
            _ if self.forbidden >= MOST_IN_A_ROW && !self.has_succeeded => {
                format!("every write so far was forbidden: {error}")
            }
            _ => return,
        };
        self.stopped.get_or_insert(cause);
    }
}
