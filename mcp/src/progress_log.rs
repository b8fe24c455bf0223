//! What a call says while it runs, kept for its result.

use std::sync::{Arc, Mutex, PoisonError};

use cordboard_executor::{Observer, Progress};

use crate::outcome::Outcome;

const MOST_WARNINGS: usize = 1000;

#[derive(Default)]
pub struct ProgressLog {
    warnings: Mutex<Vec<String>>,
}

impl ProgressLog {
    pub fn start() -> (Arc<Self>, Observer) {
        let log = Arc::new(Self::default());
        (log.clone(), Observer::new(move |progress| log.record(progress)))
    }

    pub fn add_to(&self, outcome: &mut Outcome) {
        outcome.warnings.append(&mut self.warnings.lock().unwrap_or_else(PoisonError::into_inner));
    }

    fn record(&self, progress: Progress) {
        let mut warnings = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
        match progress {
            Progress::Warning(text) | Progress::Note(text)
                if warnings.len() < MOST_WARNINGS && !warnings.contains(&text) =>
            {
                warnings.push(text)
            }
            _ => {}
        }
    }
}
