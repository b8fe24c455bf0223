//! Collects what calls say while they work, for an answer that is given later.

use std::sync::{Arc, Mutex};

use cordboard_executor::{CallContext, Client, Observer, Progress};

use crate::mutex::lock;

/// A long sheet may draw a warning for each row.
const MOST_WARNINGS: usize = 1000;

#[derive(Clone, Default)]
pub struct Notices(Arc<Mutex<Collected>>);

#[derive(Default)]
struct Collected {
    warnings: Vec<String>,
    waiting: Option<String>,
}

impl Notices {
    /// A client whose calls report here.
    pub fn observe(&self, client: &Client) -> Client {
        let (mut context, notices) = (CallContext::default(), self.clone());
        context.progress = Some(Observer::new(move |progress| match progress {
            Progress::Warning(warning) | Progress::Note(warning) => notices.warn(warning),
            Progress::Waiting { reason, .. } => lock(&notices.0).waiting = Some(reason),
            _ => {}
        }));
        client.with_context(context)
    }

    pub fn warn(&self, warning: String) {
        let warnings = &mut lock(&self.0).warnings;
        if warnings.len() < MOST_WARNINGS && !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    pub fn warnings(&self) -> Vec<String> {
        lock(&self.0).warnings.clone()
    }

    /// Why the work is waiting, if it has said so since it last went on.
    pub fn waiting(&self) -> Option<String> {
        lock(&self.0).waiting.clone()
    }

    pub fn clear_waiting(&self) {
        lock(&self.0).waiting = None;
    }
}
