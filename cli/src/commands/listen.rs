//! `cordboard listen`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use cordboard::{ErrorKind, Mode, Notification};

use crate::console::say;
use crate::output::Destination;
use crate::session::Session;

#[derive(Args)]
pub struct Listen {
    /// Topics such as v2.users.ID.presence; getNotificationsAvailabletopics lists them
    #[arg(required = true, value_name = "TOPIC")]
    topics: Vec<String>,
    /// Stop after this many events
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
}

impl Listen {
    pub async fn run(self, session: &Session) -> Result<()> {
        let mut notifications = session.client(Mode::default())?.listen(self.topics);
        session.catch_interrupt();
        let mut out = Destination::open(None)?;
        let mut count = 0;
        while self.limit != Some(count) {
            match notifications.try_next().await {
                Ok(Some(Notification::Event(event))) => {
                    writeln!(out, "{}", event.json.view().compact())?;
                    out.flush()?;
                    count += 1;
                }
                Ok(Some(Notification::Gap { reason, reconnected_after, .. })) if reconnected_after.is_zero() => {
                    say(format_args!("warning: a gap in the events: {reason}"));
                }
                Ok(Some(Notification::Gap { reason, reconnected_after, .. })) => say(format_args!(
                    "warning: reconnected after {reconnected_after:.1?}, with a possible gap in the events: {reason}"
                )),
                Ok(Some(_)) => {}
                Ok(None) => break,
                Err(error) if error.kind() == ErrorKind::Cancelled => {
                    say(format_args!("Stopped after {count} events."));
                    break;
                }
                Err(error) => return Err(error.into()),
            }
        }
        out.finish()
    }
}
