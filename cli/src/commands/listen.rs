//! `cordboard listen`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use cordboard::{ErrorKind, Json, Mode, Notification};
use jiff::Timestamp;

use crate::console::{say, warn};
use crate::exit::refused;
use crate::input;
use crate::output::{Destination, Jq};
use crate::session::Session;

const GAP_TOPIC: &str = "cordboard.gap";
/// Room for the 1,000 topics that a channel takes, with comments.
const MOST_FILE_BYTES: usize = 1 << 20;

#[derive(Args)]
pub struct Listen {
    /// Topics such as v2.users.email:ana@example.com.presence; getNotificationsAvailabletopics lists them
    #[arg(required_unless_present = "file", value_name = "TOPIC")]
    topics: Vec<String>,
    /// More topics, one a line, or - for stdin. A line that starts with # is a comment
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Print what this jq filter makes of each event. A gap is printed as it is
    #[arg(long, value_name = "EXPR")]
    jq: Option<String>,
    /// Stop after this many events
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
}

impl Listen {
    pub async fn run(self, session: &Session) -> Result<()> {
        let jq = self.jq.as_deref().map(Jq::compile).transpose()?;
        let topics = self.all_topics(session)?;
        let mut notifications = session.client(Mode::default())?.listen(topics);
        session.catch_interrupt();
        let mut out = Destination::open(None)?;
        // A dead socket is noticed late, so a gap is taken to start when the last event came.
        let (mut count, mut last_heard) = (0, Timestamp::now());
        while self.limit != Some(count) {
            let lines = match notifications.try_next().await {
                Ok(Some(Notification::Event(event))) => {
                    count += 1;
                    match jq.as_ref().map(|jq| jq.run(event.json.view())) {
                        None => vec![event.json],
                        Some(Ok(lines)) => lines,
                        // Ending would lose every later event, and dropping it would lose this one.
                        Some(Err(error)) => {
                            warn(&format!("an event is printed whole, since {error}"));
                            vec![event.json]
                        }
                    }
                }
                Ok(Some(Notification::Gap { reason, reconnected_after, .. })) => {
                    match reconnected_after.is_zero() {
                        true => say(format_args!("warning: a gap in the events: {reason}")),
                        false => say(format_args!(
                            "warning: reconnected after {reconnected_after:.1?}, with a possible gap in the events: {reason}"
                        )),
                    }
                    vec![gap(reason, last_heard.min(Timestamp::now() - reconnected_after))]
                }
                Ok(Some(_)) => continue,
                Ok(None) => break,
                Err(error) if error.kind() == ErrorKind::Cancelled => {
                    say(format_args!("Stopped after {count} events."));
                    break;
                }
                Err(error) => return Err(error.into()),
            };
            last_heard = Timestamp::now();
            lines.iter().try_for_each(|line| writeln!(out, "{}", line.view().compact()))?;
            out.flush()?;
        }
        out.finish()
    }

    fn all_topics(&self, session: &Session) -> Result<Vec<String>> {
        let Some(path) = &self.file else { return Ok(self.topics.clone()) };
        let (name, bytes) = (path.display().to_string(), input::file(path, MOST_FILE_BYTES)?);
        if bytes.len() > MOST_FILE_BYTES {
            return Err(refused(format!("{name} is over the limit of {} MiB", MOST_FILE_BYTES >> 20)));
        }
        let mut topics = self.topics.clone();
        let text = input::text(&name, &bytes, session.global.encoding())?.replace("\r\n", "\n");
        for (number, line) in (1..).zip(text.split(['\n', '\r']).map(str::trim)) {
            match line {
                _ if line.is_empty() || line.starts_with('#') => {}
                _ if line.starts_with("v2.") => topics.push(line.to_owned()),
                _ => {
                    return Err(refused(format!(
                        "line {number} of {name} is no topic, since it does not start with v2."
                    )));
                }
            }
        }
        Ok(topics)
    }
}

fn gap(reason: String, from: Timestamp) -> Json {
    let [from, to] = [from, Timestamp::now()].map(|moment| Json::from(format!("{moment:.3}")));
    let body = Json::object([("reason", reason.into()), ("from", from), ("to", to)]);
    Json::object([("topicName", GAP_TOPIC.into()), ("eventBody", body)])
}
