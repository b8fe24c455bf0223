//! Remembers the look-ups of one run, so that a name on a thousand rows is asked for once.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::OnceCell;

use crate::{Error, ErrorKind};

type Answer = Arc<OnceCell<Result<String, Error>>>;

/// The ids that names have been found to have. Nothing in it expires, so use one for one run on one organisation.
#[derive(Clone, Default)]
pub struct LookupCache(Arc<Mutex<HashMap<String, Answer>>>);

impl LookupCache {
    /// "Nothing matches" and "several match" are remembered too, and a failed request is not.
    pub(super) async fn answer(
        &self,
        question: String,
        find: impl Future<Output = Result<String, Error>>,
    ) -> Result<String, Error> {
        let answer = self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(question).or_default().clone();
        let find_lasting = || async {
            match find.await {
                Err(error) if error.kind() != ErrorKind::Refused => Err(error),
                lasting => Ok(lasting),
            }
        };
        answer.get_or_try_init(find_lasting).await?.clone()
    }
}

impl fmt::Debug for LookupCache {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("LookupCache")
    }
}
