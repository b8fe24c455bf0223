//! Decides when a request may be sent.

mod feedback;
mod pacer;
mod rate;

#[cfg(feature = "redis")]
pub(crate) use self::feedback::CATCH_UP;
pub(crate) use self::feedback::Feedback;
pub(crate) use self::pacer::Pacer;
