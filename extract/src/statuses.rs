//! Agents' presence and routing status. A status may last for months, so each day has the part that falls within it.

use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Json, JsonRef};
use jiff::Timestamp;

use crate::day::{end_of, start_of, time_text};
use crate::day_files::DayFiles;
use crate::source::Source;
use crate::tables::OF_STATUSES;

pub static STATUSES: Source = Source {
    tables: &OF_STATUSES,
    query: "postAnalyticsUsersDetailsQuery",
    job: "postAnalyticsUsersDetailsJobs",
    availability: "getAnalyticsUsersDetailsJobsAvailability",
    can_count: false,
    write,
};

/// The list in a user's details, its `type` in the table as JSON, and the field that has the status.
const LISTS: [(&str, &str, &str); 2] =
    [("primaryPresence", "\"presence\"", "systemPresence"), ("routingStatus", "\"routing\"", "routingStatus")];

fn write(details: &Json, files: &mut DayFiles) -> Result<(), Error> {
    let (user, now) = (details.view().at("userId").map(JsonRef::text), Timestamp::now());
    let days = Vec::from_iter(files.days.keys().copied());
    for (list, kind, field) in LISTS {
        for record in details.view().at(list).and_then(JsonRef::items).unwrap_or_default() {
            let time = |key| record.at(key)?.as_str()?.parse::<Timestamp>().ok();
            let odd = || Error::new(ErrorKind::Decode, "the platform gave a status that has no start");
            let (start, end) = (time("startTime").ok_or_else(odd)?, time("endTime"));
            let [status, presence] = [field, "organizationPresenceId"].map(|key| record.at(key).map(JsonRef::text));
            for day in days.iter().filter(|day| start < end_of(**day) && end.is_none_or(|end| end > start_of(**day))) {
                let end = end.or((end_of(*day) <= now).then_some(Timestamp::MAX)).map(|end| end.min(end_of(*day)));
                let [start, end] =
                    [Some(start.max(start_of(*day))), end].map(|at| Some(format!("\"{}\"", time_text(at?))));
                let cells = [user, Some(kind), status, presence, start.as_deref(), end.as_deref()];
                if files.is_new(days[0], cells) {
                    files.write(*day, 0, &[], &cells)?;
                }
            }
        }
    }
    Ok(())
}
