//! The newest plans that a client has made, each with its run if it has been applied.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cordboard_executor::Error;
use cordboard_runs::Plan;
use tokio::sync::watch;

use crate::outcome::Outcome;

pub const MOST_HELD: usize = 32;
const MOST_HELD_BYTES: usize = 64 << 20;

#[derive(Clone)]
pub enum Stage {
    Planned,
    /// With the run's id, once it has a journal.
    Running(Option<String>),
    /// It could not start, so it may be asked for again.
    NotStarted(Error),
    Ended(Arc<Outcome>),
}

impl Stage {
    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(_))
    }
}

pub struct HeldPlan {
    pub plan: Plan,
    pub stage: watch::Sender<Stage>,
    bytes: usize,
}

impl HeldPlan {
    /// True for only one of the callers that ask at once, which must then start it.
    pub fn claim(&self) -> bool {
        self.stage.send_if_modified(|stage| {
            let is_free = matches!(stage, Stage::Planned | Stage::NotStarted(_));
            if is_free {
                *stage = Stage::Running(None);
            }
            is_free
        })
    }

    pub async fn until_not_running(&self) {
        drop(self.stage.subscribe().wait_for(|stage| !stage.is_running()).await);
    }
}

#[derive(Default)]
pub struct HeldPlans(Mutex<VecDeque<Arc<HeldPlan>>>);

impl HeldPlans {
    /// The oldest plans make room, but never one that is running.
    pub fn insert(&self, plan: Plan) -> Result<(), Error> {
        let bytes = plan.to_file().len();
        let mut held = self.lock();
        while held.len() >= MOST_HELD
            || (!held.is_empty() && held.iter().map(|own| own.bytes).sum::<usize>() + bytes > MOST_HELD_BYTES)
        {
            let idle = held.iter().position(|own| !own.stage.borrow().is_running());
            held.remove(idle.ok_or_else(|| Error::refused("too many plans are running; wait until one has ended"))?);
        }
        held.push_back(Arc::new(HeldPlan { plan, stage: watch::Sender::new(Stage::Planned), bytes }));
        Ok(())
    }

    pub fn get(&self, id: &str) -> Option<Arc<HeldPlan>> {
        self.lock().iter().find(|held| held.plan.id() == id).cloned()
    }

    pub fn running(&self) -> Vec<Arc<HeldPlan>> {
        self.lock().iter().filter(|held| held.stage.borrow().is_running()).cloned().collect()
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<Arc<HeldPlan>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
