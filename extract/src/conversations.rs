//! Conversations, with their participants, sessions, segments and metrics.

use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::Json;
use jiff::Timestamp;
use jiff::civil::Date;

use crate::day::day_of;
use crate::day_files::DayFiles;
use crate::record::{Cell, Record};
use crate::source::Source;
use crate::tables::OF_CONVERSATIONS;

pub static CONVERSATIONS: Source = Source {
    tables: &OF_CONVERSATIONS,
    query: "postAnalyticsConversationsDetailsQuery",
    job: "postAnalyticsConversationsDetailsJobs",
    availability: "getAnalyticsConversationsDetailsJobsAvailability",
    can_count: true,
    write,
};

fn write(conversation: &Json, files: &mut DayFiles) -> Result<(), Error> {
    let odd = |why: &str| Error::new(ErrorKind::Decode, format!("the platform gave a conversation that {why}"));
    let record = Record::of_conversation(conversation.text()).map_err(|_| odd("is not in the usual form"))?;
    let time = |column| record.text(column).and_then(|text| text.parse::<Timestamp>().ok());
    let id = record.text("conversationId").ok_or_else(|| odd("has no id"))?;
    let (day, end) = (day_of(time("conversationStart").ok_or_else(|| odd("has no start"))?), time("conversationEnd"));
    let Some(own) = files.days.get_mut(&day) else {
        let latest = files.earlier.entry(day).or_insert(Timestamp::MIN);
        *latest = end.unwrap_or(Timestamp::MAX).max(*latest);
        return Ok(());
    };
    own.has_open |= end.is_none();
    if files.is_new(day, id) { write_rows(&record, day, &mut Vec::new(), files) } else { Ok(()) }
}

fn write_rows<'a>(
    record: &Record<'a>,
    day: Date,
    parents: &mut Vec<Cell<'a>>,
    files: &mut DayFiles,
) -> Result<(), Error> {
    files.write(day, record.table, parents, &record.cells)?;
    parents.push(record.cells[0]);
    record.children.iter().try_for_each(|child| write_rows(child, day, parents, files))?;
    parents.pop();
    Ok(())
}
