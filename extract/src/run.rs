//! Decides which days to fetch and how, and fetches them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use cordboard_executor::{Client, Error, ErrorKind, Items, Progress};
use cordboard_registry::JsonRef;
use futures_util::future::BoxFuture;
use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp, ToSpan};

use crate::conversations::CONVERSATIONS;
use crate::day::{day_of, days, end_of, start_of};
use crate::day_files::DayFiles;
use crate::source::Source;
use crate::state::{DayState, State, StateFile};
use crate::statuses::STATUSES;
use crate::table_file::Format;
use crate::tables::NAMES;
use crate::{names, schema};

/// The platform corrects a day's figures for about this long.
const SETTLING: SignedDuration = days(3);
/// Queries reach back about 18 months.
const REACH_OF_QUERIES: SignedDuration = days(540);
const USUAL_START: SignedDuration = days(30);
/// A mistyped year would otherwise start thousands of jobs.
const EARLIEST_START: SignedDuration = days(20 * 366);
/// A job takes minutes whatever its size, and a kill loses the one that is under way.
const DAYS_IN_A_JOB: usize = 7;
const TRIES_OF_A_JOB: u32 = 4;

/// One run over a folder.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Extract {
    /// It is made if it is missing.
    pub folder: PathBuf,
    /// The first day. Without it, that of the folder's earlier runs, or else 30 days ago.
    pub from: Option<Date>,
    /// Without it, that of the folder's earlier runs, or else JSON lines.
    pub format: Option<Format>,
}

/// A day whose files have been replaced.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fetched {
    /// `conversations`, which stands for its four other tables too, or `statuses`.
    pub table: &'static str,
    /// In UTC.
    pub day: Date,
    /// How many rows that table has.
    pub rows: u64,
    /// Whether a job gave them, and not a query.
    pub by_job: bool,
}

/// How a run ended.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// Each day that was fetched, in the order of the work. One that took a job and then a query is there twice.
    pub fetched: Vec<Fetched>,
    /// What is not up to date, and why. The next run tries it again.
    pub failures: Vec<Error>,
}

struct Run<'a> {
    client: &'a Client,
    folder: PathBuf,
    file: StateFile,
    state: State,
    days: Vec<Date>,
    summary: Summary,
}

impl Extract {
    /// With no first day or format of its own.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), from: None, format: None }
    }

    /// Brings the folder up to date. An error means that nothing in it has changed.
    pub fn run(self, client: &Client) -> BoxFuture<'_, Result<Summary, Error>> {
        Box::pin(async move {
            let mut run = self.start(client).await?;
            for source in [&CONVERSATIONS, &STATUSES] {
                let outcome = run.fetch(source).await;
                run.note(source.name(), outcome);
            }
            for names in &NAMES {
                let (name, format) = (names.table.name, run.state.format);
                let rows = run.state.names.entry(name.into()).or_default();
                let refreshed = names::refresh(client, names, rows).await;
                let written = names::write(&run.folder, format, names, rows);
                run.note(name, refreshed.and(written));
            }
            let ended = run.file.write(&run.state).and_then(|()| schema::write(&run.folder, run.state.format));
            run.summary.failures.extend(ended.err());
            Ok(run.summary)
        })
    }

    async fn start(self, client: &Client) -> Result<Run<'_>, Error> {
        let (now, folder) = (Timestamp::now(), self.folder.display());
        if let Some(from) = self.from.filter(|from| !(now - EARLIEST_START..=now).contains(&start_of(*from))) {
            return Err(Error::refused(format!("{from} is in the future, or over 20 years ago; check the date")));
        }
        let token = client.check_token().await?;
        let org = token.view().at("organization.id").and_then(JsonRef::as_str).unwrap_or(client.api_url().into());
        let file = StateFile::lock(&self.folder)?;
        let first = self.from.unwrap_or_else(|| day_of(now - USUAL_START));
        let mut state =
            file.read()?.unwrap_or_else(|| State::new(org.to_string(), self.format.unwrap_or_default(), first));
        if state.org != org {
            return Err(Error::refused(format!(
                "{folder} holds another org's tables ({}); use a folder for each",
                state.org
            )));
        }
        if self.format.is_some_and(|format| format != state.format) {
            return Err(Error::refused(format!(
                "the tables in {folder} are {}; use a folder for each format",
                state.format.ending()
            )));
        }
        let from = self.from.unwrap_or(state.from);
        state.from = state.from.min(from);
        file.write(&state)?;
        let days = from.series(1.day()).take_while(|day| start_of(*day) <= now).collect();
        Ok(Run { client, folder: self.folder, file, state, days, summary: Summary::default() })
    }
}

impl Run<'_> {
    /// After Ctrl-C every later step fails in the same way, which is said once.
    fn note(&mut self, what: &str, outcome: Result<(), Error>) {
        let was_cancelled = self.summary.failures.iter().any(|error| error.kind() == ErrorKind::Cancelled);
        self.summary.failures.extend(outcome.err().filter(|_| !was_cancelled).map(|error| error.during(what)));
    }

    fn days_of(&mut self, source: &Source) -> &mut BTreeMap<String, DayState> {
        self.state.days.entry(source.name().into()).or_default()
    }

    /// A day whose files are not all there counts as never fetched.
    fn known(&self, source: &Source, day: Date) -> Option<DayState> {
        let has_files = source.tables.iter().all(|table| self.state.format.path(&self.folder, table, day).is_file());
        self.state.days.get(source.name())?.get(&day.to_string()).copied().filter(|_| has_files)
    }

    async fn fetch(&mut self, source: &Source) -> Result<(), Error> {
        let reached = match source.reached(self.client).await {
            Err(error) if error.status().is_some_and(|status| matches!(status.as_u16(), 403 | 404)) => {
                self.client
                    .context()
                    .report(Progress::Warning(format!("no job is used for {}: {error}", source.name())));
                None
            }
            reached => reached?,
        };
        let reached = reached.unwrap_or(Timestamp::MIN).min(Timestamp::now());
        let is_settled = |day: Date, known: DayState| known.as_of >= end_of(day) + SETTLING;
        let can_query = |day: Date| start_of(day) > Timestamp::now() - REACH_OF_QUERIES;
        let mut for_jobs = self.days.clone();
        for_jobs.retain(|day| {
            let is_done =
                |known: DayState| known.had_job && is_settled(*day, known) && (!known.needs_query || can_query(*day));
            end_of(*day) <= reached && !self.known(source, *day).is_some_and(is_done)
        });
        for days in
            for_jobs.chunk_by(|day, next| end_of(*day) == start_of(*next)).flat_map(|run| run.chunks(DAYS_IN_A_JOB))
        {
            let (first, last) = (days[0], days[days.len() - 1]);
            let during = |error: Error| error.during(format!("{first} to {last}"));
            let mut files = self.by_job(source, days).await.map_err(during)?;
            for (date, day) in files.days.iter_mut().filter(|(date, _)| source.can_count && can_query(**date)) {
                // A job may lack what was still open when its data was gathered.
                day.has_open |= self.known(source, *date).is_some_and(|known| known.needs_query);
                day.has_open = day.has_open || source.count(self.client, *date).await.map_err(during)? > day.count;
            }
            self.keep(source, files, reached, true)?;
        }
        for day in self.days.clone() {
            let is_done = |known: DayState| !known.needs_query && (end_of(day) <= reached || is_settled(day, known));
            if self.known(source, day).is_some_and(is_done) || (end_of(day) <= reached && !can_query(day)) {
                continue;
            }
            if !can_query(day) {
                return Err(Error::refused(format!("{day} is too old for a query, and no job can be used")));
            }
            let as_of = Timestamp::now();
            let files = self.read(source, &[day], source.by_query(self.client, day)).await;
            self.keep(source, files.map_err(|error| error.during(day.to_string()))?, as_of, false)?;
        }
        Ok(())
    }

    /// A job only reads, so one whose start had no answer can be started again.
    async fn by_job(&self, source: &Source, days: &[Date]) -> Result<DayFiles, Error> {
        let mut tries = 1..TRIES_OF_A_JOB;
        loop {
            let files = async {
                self.read(source, days, source.by_job(self.client, days[0], days[days.len() - 1]).await?).await
            };
            match files.await {
                Err(error) if error.kind() == ErrorKind::UnknownOutcome && tries.next().is_some() => {}
                outcome => return outcome,
            }
        }
    }

    async fn read(&self, source: &Source, days: &[Date], mut items: Items) -> Result<DayFiles, Error> {
        let mut files = DayFiles::create(&self.folder, self.state.format, source.tables, days)?;
        while let Some(item) = items.try_next().await? {
            (source.write)(&item, &mut files)?;
        }
        Ok(files)
    }

    /// The files come before the state, so a kill between them only makes the next run fetch the days again.
    fn keep(&mut self, source: &Source, files: DayFiles, as_of: Timestamp, by_job: bool) -> Result<(), Error> {
        for (day, latest_end) in files.earlier {
            let changed = self.days_of(source).get_mut(&day.to_string()).filter(|known| latest_end > known.as_of);
            changed.into_iter().for_each(|known| known.needs_query = true);
        }
        for (names, ids) in NAMES.iter().zip(files.named) {
            let rows = self.state.names.entry(names.table.name.into()).or_default();
            for id in ids.iter().filter_map(|json| serde_json::from_str(json).ok()) {
                rows.entry(id).or_default();
            }
        }
        for (date, day) in files.days {
            let had_job = by_job || self.known(source, date).is_some_and(|known| known.had_job);
            let (known, rows) = (DayState { as_of, had_job, needs_query: day.has_open }, day.count);
            day.finish()?;
            self.days_of(source).insert(date.to_string(), known);
            self.summary.fetched.push(Fetched { table: source.name(), day: date, rows, by_job });
        }
        self.file.write(&self.state)
    }
}
