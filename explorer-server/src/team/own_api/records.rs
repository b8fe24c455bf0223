//! Everyone's runs and the audit log, as an admin searches them.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use cordboard_executor::Error;
use cordboard_registry::{Json, JsonRef};
use cordboard_runs::Journals;
use jiff::Timestamp;
use serde::Deserialize;

use super::asker::{Admin, Asker};
use crate::api::{Query, run_heading};
use crate::blocking;
use crate::respond::{Answer, encoded, extended, ok};
use crate::team::people::{self, JOURNALS};

const USUAL_LIMIT: usize = 100;
const MOST_LISTED: usize = 5000;
/// How much of the log's end is searched.
const MOST_LOG_BYTES: u64 = 256 << 20;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Asked {
    person: String,
    object: String,
    from: String,
    to: String,
    limit: Option<usize>,
}

/// Its texts are in lower case, and match any part of a name, an email or an id.
struct Filter {
    person: String,
    object: String,
    from: Timestamp,
    to: Timestamp,
    limit: usize,
}

impl Filter {
    fn of(asked: Asked) -> Result<Self, Error> {
        let time = |key: &str, given: &str, otherwise| match given.trim() {
            "" => Ok(otherwise),
            given => given
                .parse()
                .map_err(|_| Error::refused(format!("`{key}` must be a time such as 2026-03-02T00:00:00Z"))),
        };
        let limit = asked.limit.unwrap_or(USUAL_LIMIT);
        if limit > MOST_LISTED {
            return Err(Error::refused(format!("`limit` is at most {MOST_LISTED}; narrow the search")));
        }
        Ok(Self {
            person: asked.person.trim().to_lowercase(),
            object: asked.object.trim().to_lowercase(),
            from: time("from", &asked.from, Timestamp::MIN)?,
            to: time("to", &asked.to, Timestamp::MAX)?,
            limit,
        })
    }

    fn has_time(&self, time: &str) -> bool {
        time.parse().is_ok_and(|time| (self.from..self.to).contains(&time))
    }

    fn has_person(&self, person: JsonRef<'_>) -> bool {
        let mut values = person.members().unwrap_or_default().into_iter().filter_map(|(_, value)| value.as_str());
        values.any(|value| value.to_lowercase().contains(&self.person))
    }

    fn has_line(&self, line: JsonRef<'_>, org: &str) -> bool {
        let parts = |keys: &'static [&str]| keys.iter().filter_map(move |key| line.member(key));
        let names_it = |part: JsonRef<'_>| part.text().to_lowercase().contains(&self.object);
        // A line with no org is about the whole server.
        line.member("org").and_then(JsonRef::as_str).is_none_or(|own| own == org)
            && line.member("time").and_then(JsonRef::as_str).is_some_and(|time| self.has_time(&time))
            && (self.person.is_empty()
                || parts(&["person", "author", "approver", "by"]).any(|own| self.has_person(own)))
            && (self.object.is_empty() || parts(&["target", "params", "resultId", "approval", "undoes"]).any(names_it))
    }
}

/// Gives `{runs, problems, more}`, newest first, each run with its `person`.
pub async fn runs(Admin(Asker { site, active }): Admin, Query(asked): Query<Asked>) -> Answer {
    let filter = Filter::of(asked)?;
    let listing = blocking::spawn(move || {
        let (mut found, mut problems) = (Vec::new(), Vec::new());
        for home in people::homes(&site.common.config.data, &active.member.org) {
            let (person, folder) = (encoded(&people::owner(&home))?, home.join(JOURNALS));
            if !filter.has_person(person.view()) {
                continue;
            }
            // A journal has the ids and the names of all that its run concerned.
            let names_it = |id: &str| {
                let text = fs::read(folder.join(format!("{id}.jsonl"))).unwrap_or_default();
                String::from_utf8_lossy(&text).to_lowercase().contains(&filter.object)
            };
            let runs = Journals::at(&folder).list()?;
            let runs = runs.filter_map(|run| run.map_err(|error| problems.push(error.to_string())).ok());
            let runs =
                runs.filter(|run| filter.has_time(&run.started) && (filter.object.is_empty() || names_it(&run.id)));
            found.extend(runs.take(filter.limit + 1).map(|run| (run, person.clone())));
        }
        found.sort_by(|(left, _), (right, _)| (&right.started, &right.id).cmp(&(&left.started, &left.id)));
        let shown = found
            .iter()
            .take(filter.limit)
            .map(|(run, person)| Ok(extended(&run_heading(&active.server, run)?, [("person", person.clone())])));
        let (runs, more) = (shown.collect::<Result<Vec<_>, Error>>()?, found.len() > filter.limit);
        Ok(Json::object([("runs", runs.into()), ("problems", problems.into()), ("more", more.into())]))
    });
    ok(&listing.await?)
}

/// Gives `{lines, more, isCut}`, newest first. `isCut` says that the log's start was not searched.
pub async fn audit(Admin(Asker { site, active }): Admin, Query(asked): Query<Asked>) -> Answer {
    let filter = Filter::of(asked)?;
    let listing = blocking::spawn(move || {
        let path = &site.common.config.audit;
        if !path.is_file() {
            return Err(Error::refused("this server's audit log is not a file, so read it where it is sent"));
        }
        search(path, &filter, &active.member.org).map_err(|cause| Error::file("read", path, cause))
    });
    ok(&listing.await?)
}

fn search(path: &Path, filter: &Filter, org: &str) -> io::Result<Json> {
    let mut file = File::open(path)?;
    let start = file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(MOST_LOG_BYTES)))?;
    let (mut newest, mut more) = (VecDeque::new(), false);
    for line in BufReader::new(file.take(MOST_LOG_BYTES)).split(b'\n') {
        let line = line?;
        // Half a line, as a crash leaves it, says nothing.
        let line = std::str::from_utf8(&line).ok().and_then(|text| JsonRef::parse(text).ok());
        if let Some(line) = line.filter(|line| filter.has_line(*line, org)) {
            newest.push_front(line.to_owned());
            more |= newest.len() > filter.limit;
            newest.truncate(filter.limit);
        }
    }
    Ok(Json::object([("lines", Json::array(newest)), ("more", more.into()), ("isCut", (start > 0).into())]))
}
