//! `cordboard bulk`.

mod failures;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use cordboard::registry::{Descriptor, Registry};
use cordboard_executor::internal::{for_columns, hiding_defaults};
use cordboard_runs::{RowOutcome, RowReport};
use cordboard_sheets::read::{Options, Sheet};

use crate::console::say;
use crate::exit::refused;
use crate::output::overwriting::{at_files, check_apart};
use crate::output::{Destination, OutputOptions, SheetOptions};
use crate::run::{PlanOptions, RowSource, of_profile, plan_or_apply, start_of};
use crate::session::{Session, saving_to};
use crate::{input, sheet_file};

#[derive(Args)]
pub struct Bulk {
    /// The operation, such as patchUser
    operation: String,
    /// A CSV or xlsx file with a header row, or - for stdin. With no file, the parameters are the one row
    file: Option<PathBuf>,
    /// Parameters that are the same for every row
    #[arg(value_name = "NAME=VALUE")]
    assignments: Vec<String>,
    #[command(flatten)]
    plan: PlanOptions,
    /// Go on with an interrupted run of this file, and repeat none of its writes
    #[arg(long, conflicts_with = "save_plan")]
    resume: bool,
    /// Send every row again, though an earlier run of this file was interrupted or created the same objects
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
    #[arg(long, conflicts_with_all = ["apply", "save_plan", "resume", "restart"])]
    template: bool,
    /// Where a task saves its files
    #[arg(long, value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    sheet: SheetOptions,
}

struct SheetFile {
    sheet: Sheet,
    path: PathBuf,
    failures: Option<PathBuf>,
}

impl Bulk {
    pub fn for_profile(&mut self, name: &str) -> &mut OutputOptions {
        self.plan.for_profile(name);
        self.failures = self.failures.take().map(|path| of_profile(&path, name));
        &mut self.output
    }

    pub async fn run(mut self, session: &Session) -> Result<()> {
        let descriptor = session.registry.get(&self.operation)?;
        self.plan.check(&self.output)?;
        // A file's name may hold `=` too.
        if let Some(first) = self.file.take_if(|first| first.to_string_lossy().contains('=') && !first.exists()) {
            self.assignments.insert(0, first.to_string_lossy().into_owned());
        }
        self.check_files()?;
        let (mut bulk, file) = match self.file {
            Some(path) if self.template => return write_template(&path, &session.registry, &descriptor),
            None if self.template => return Err(refused("--template needs the name of a file to write")),
            Some(path) => {
                let mut options = Options::from(self.sheet);
                options.registry = Some(session.registry.clone());
                (options.encoding, options.time_zone) = (session.global.encoding.clone(), session.time_zone());
                options.fixed = input::pairs("parameter", &self.assignments)?;
                let mut sheet = sheet_file::read(&path, &descriptor, &options)?;
                let mut bulk = cordboard_runs::Bulk::new(&descriptor.name, std::mem::take(&mut sheet.rows));
                bulk.source = path.file_name().map(|name| name.to_string_lossy().into_owned());
                (bulk, Some(SheetFile { sheet, path, failures: self.failures }))
            }
            None => {
                let pairs =
                    input::assignments(&descriptor, &self.assignments, &session.global, self.sheet.hidden.hidden_rows)?;
                (cordboard_runs::Bulk::of_pairs(&session.registry, &descriptor, pairs, session.time_zone())?, None)
            }
        };
        (bulk.concurrency, bulk.replace) = (self.concurrency.into(), self.replace);
        bulk.start = start_of(self.resume, self.restart);
        let mut client = session.client_for_run()?;
        // A task downloads its files while it is planned.
        if self.plan.apply {
            client = saving_to(&client, &self.folder);
        }
        let hidden = prepare_reads(&session.registry, &descriptor, &mut bulk, &self.output);
        hidden.iter().for_each(|note| say(format_args!("note: {note}")));
        let source = file.as_ref().map(|file| file as &dyn RowSource);
        plan_or_apply(session, &client, bulk, &self.plan, self.output, source).await
    }

    fn check_files(&self) -> Result<()> {
        let sheets = [self.failures.as_deref(), self.file.as_deref().filter(|_| self.template)];
        sheets.into_iter().flatten().try_for_each(failures::check_name)?;
        let outputs = [
            ("--out", self.output.out.as_deref()),
            ("--save-plan", self.plan.save_plan.as_deref()),
            ("--failures", self.failures.as_deref()),
        ];
        check_apart(&outputs, at_files(&self.assignments).chain(self.file.as_deref()))
    }
}

/// Has rows that read ask for what the chosen columns need, and gives the defaults that will keep rows out of a sheet.
fn prepare_reads(
    registry: &Registry,
    descriptor: &Descriptor,
    bulk: &mut cordboard_runs::Bulk,
    output: &OutputOptions,
) -> BTreeSet<String> {
    let of_replies = |column: &String| column.strip_prefix("body.").map(String::from);
    let (columns, mut hidden): (Vec<_>, _) =
        (output.columns().iter().filter_map(of_replies).collect(), BTreeSet::new());
    for row in &mut bulk.rows {
        if !columns.is_empty() {
            row.params = for_columns(registry, descriptor, std::mem::take(&mut row.params), &columns);
        }
        if output.is_sheet() && descriptor.paging.is_some() {
            hidden.extend(hiding_defaults(registry, descriptor, &row.params));
        }
    }
    hidden
}

impl RowSource for SheetFile {
    /// A look-up's refusal starts with the place that it was for, which the user knows by its header.
    fn explain(&self, mut row: RowReport) -> RowReport {
        let refusal = row.error.as_ref().filter(|_| row.outcome == RowOutcome::Refused);
        let place = refusal.and_then(|error| error.message().split_once('=')).map(|(place, _)| place);
        if let Some(column) = place.and_then(|place| self.sheet.column_of(place)) {
            row.error = row.error.map(|error| error.during(format!("column \"{column}\"")));
        }
        row
    }

    fn keep_failures(&self, failed: &[(u64, String)]) {
        failures::save(&self.sheet, failed, self.failures.as_deref(), &self.path);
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
