//! What a description does not state, worked out from the platform's habits.

mod job;
mod paging;
mod service_paging;
mod summary;
mod upload;
mod words;

pub use self::job::{Job, JobError, JobStates, job};
pub use self::paging::{Paging, UnknownPaging, paging};
pub use self::service_paging::service_paging;
pub use self::summary::Summaries;
pub use self::upload::{Upload, upload};
pub use self::words::Wording;
