//! `cordboard bulk`.

mod failures;
mod outcome;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use cordboard::registry::{Descriptor, Registry};
use cordboard_runs::{RowReport, Start};
use cordboard_sheets::read::{MAX_FILE_BYTES, Options, Sheet};

use self::outcome::Outcomes;
use crate::advice::with_advice;
use crate::console::{printable, say, show_count};
use crate::exit::refused;
use crate::input;
use crate::output::{Destination, OutputOptions, SheetOptions};
use crate::report::Reporter;
use crate::session::{Session, saving_to};

const MOST_PROBLEMS_SHOWN: usize = 100;

#[derive(Args)]
pub struct Bulk {
    /// The operation, such as patchUser
    operation: String,
    /// A CSV or xlsx file with a header row, or - for stdin
    file: PathBuf,
    /// Parameters that are the same for every row
    #[arg(value_name = "NAME=VALUE")]
    assignments: Vec<String>,
    /// Send the rows. Without this, show what each would change
    #[arg(long)]
    apply: bool,
    /// Go on with an interrupted run of this file, and repeat none of its writes
    #[arg(long)]
    resume: bool,
    /// Send every row again, though an earlier run of this file was interrupted
    #[arg(long, conflicts_with = "resume")]
    restart: bool,
    /// Allow a PUT whose object cannot be read whole, which wipes what the sheet does not give
    #[arg(long)]
    replace: bool,
    /// How many rows may be under way. Rows that touch one object always go in order
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u16).range(1..=64))]
    concurrency: u16,
    /// Where the rows that fail are written [default: beside the file, as NAME.failed.csv or .xlsx]
    #[arg(long, value_name = "FILE")]
    failures: Option<PathBuf>,
    /// Write an empty sheet for the operation to FILE, instead of reading it
    #[arg(long, conflicts_with_all = ["apply", "resume", "restart"])]
    template: bool,
    /// Where a task saves its files
    #[arg(long, value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    sheet: SheetOptions,
}

impl Bulk {
    pub async fn run(self, session: &Session) -> Result<()> {
        let descriptor = session.registry.get(&self.operation)?;
        if self.template {
            return write_template(&self.file, &session.registry, &descriptor);
        }
        let mut options = Options::from(self.sheet);
        options.registry = Some(session.registry.clone());
        options.fixed = input::pairs("parameter", &self.assignments)?;
        let mut sheet = read(&self.file, &descriptor, &options)?;
        let mut bulk = cordboard_runs::Bulk::new(&descriptor.name, std::mem::take(&mut sheet.rows));
        bulk.source = self.file.file_name().map(|name| name.to_string_lossy().into_owned());
        (bulk.concurrency, bulk.replace) = (self.concurrency.into(), self.replace);
        bulk.start = if self.resume {
            Start::Resume
        } else if self.restart {
            Start::Restart
        } else {
            Start::Afresh
        };
        bulk.stop = session.cancellation.child_token();

        let client = saving_to(&session.client_for_run()?, &self.folder);
        let journals = session.journals()?;
        let reporter = Reporter::start(self.output, (!self.apply).then(|| bulk.stop.clone()))?;
        session.catch_interrupt();
        let (rows, mut done, mut outcomes) = (bulk.rows.len() as u64, 0, Outcomes::default());
        let report = |row: RowReport| {
            let row = outcome::naming_the_column(row, &sheet);
            reporter.send(|| row.to_json(), || outcome::in_words(&row));
            outcomes.note(row);
            done += 1;
            show_count(done, rows);
        };
        let totals = if self.apply {
            bulk.apply(&client, &journals, report).await
        } else {
            bulk.plan(&client, &journals, report).await
        }?;
        let printed = reporter.finish();
        if self.apply {
            // An interrupted run's failures come back with the rest, once it is resumed.
            if totals.left() == 0 && !outcomes.failed.is_empty() {
                failures::save(&sheet, &outcomes.failed, self.failures.as_deref(), &self.file);
            }
            outcomes.conclude_run(&totals).and(printed)
        } else {
            printed.and_then(|()| outcomes.conclude_plan(&totals, self.replace))
        }
    }
}

fn read(file: &Path, descriptor: &Descriptor, options: &Options) -> Result<Sheet> {
    let name = file.display();
    let sheet = Sheet::read(&input::file(file, MAX_FILE_BYTES)?, descriptor, options);
    let sheet = sheet.map_err(|error| cordboard_runs::sheet_refusal(error).during(&name))?;
    sheet
        .notes
        .iter()
        .for_each(|note| say(format_args!("note: {}", printable(&with_advice(&note.message, note.remedy.as_ref())))));
    sheet
        .problems
        .iter()
        .take(MOST_PROBLEMS_SHOWN)
        .for_each(|problem| say(printable(&with_advice(problem, problem.remedy.as_ref()))));
    match sheet.problems.len() {
        0 => Ok(sheet),
        1 => Err(refused(format!("{name} has that problem, so nothing was sent"))),
        count @ ..=MOST_PROBLEMS_SHOWN => {
            Err(refused(format!("{name} has those {count} problems, so nothing was sent")))
        }
        count => {
            Err(refused(format!("{name} has {count} problems, of which those are the first, so nothing was sent")))
        }
    }
}

fn write_template(file: &Path, registry: &Registry, descriptor: &Descriptor) -> Result<()> {
    if file.is_file() {
        return Err(refused(format!("{} exists, and --template would empty it; name a new file", file.display())));
    }
    let mut template = Vec::new();
    cordboard_sheets::write::template(registry, descriptor, failures::format_of(file), &mut template)?;
    let mut out = Destination::open(Some(file))?;
    out.write_all(&template)?;
    out.finish()
}
