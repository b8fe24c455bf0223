//! `cordboard call`.

mod task;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use cordboard::registry::{Descriptor, Effect};
use cordboard::{Call, Client, Download, Error, ErrorKind, FinishedJob, Json, Mode, Params};
use cordboard_executor::internal::one_page_warning;
use cordboard_files::decode_utf8;
use futures_util::TryStreamExt;
use http::header::CONTENT_TYPE;

use crate::console::{clear_progress, say};
use crate::exit::{InPart, refused};
use crate::input;
use crate::output::items::print_items;
use crate::output::{Destination, HiddenRowsOption, OutputOptions, Printer, originals};
use crate::run::{check_plan_path, start_of};
use crate::session::{self, Session};

#[derive(Args)]
pub struct CallCommand {
    /// The operation, such as getUser
    operation: String,
    /// Parameters. A repeated NAME makes an array, body.a.b=1 sets a field, and an id may be name:TEXT or email:TEXT
    #[arg(value_name = "NAME=VALUE")]
    assignments: Vec<String>,
    /// All the parameters as one object: JSON, @file, or - for stdin
    #[arg(long, value_name = "JSON")]
    params: Option<String>,
    /// The body: JSON, @file, or - for stdin
    #[arg(long, value_name = "JSON", allow_hyphen_values = true)]
    body: Option<String>,
    /// Walk every page, and print the items
    #[arg(long)]
    all: bool,
    /// Run the job to its end, and print its results
    #[arg(long)]
    wait: bool,
    /// With --all or --wait, stop after this many items
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// With --wait, give up after this long [default: 3600]
    #[arg(long, value_name = "SECONDS", requires = "wait")]
    deadline: Option<u32>,
    /// Send this file to the link that the operation answers with
    #[arg(long, value_name = "FILE")]
    upload: Option<PathBuf>,
    /// Print the request with its secrets redacted, and send only look-ups
    #[arg(long)]
    dry_run: bool,
    /// Show what it would change, before and after, and what could not be undone. Only reads are sent
    #[arg(long, conflicts_with_all = ["dry_run", "all", "wait"])]
    plan: bool,
    /// Store a task's plan for `cordboard apply FILE`, and send no write
    #[arg(long, value_name = "FILE", conflicts_with_all = ["dry_run", "resume"])]
    save_plan: Option<PathBuf>,
    /// Finish this task's unfinished run, and repeat none of its writes
    #[arg(long, conflicts_with = "dry_run")]
    resume: bool,
    /// Where a task saves its files
    #[arg(long, value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Refuse a body or value that departs from the schema, instead of warning
    #[arg(long)]
    strict: bool,
    /// A query parameter that the description lacks
    #[arg(long, value_name = "KEY=VALUE")]
    query: Vec<String>,
    /// A header that the description lacks
    #[arg(long, value_name = "NAME: VALUE")]
    header: Vec<String>,
    #[command(flatten)]
    hidden: HiddenRowsOption,
    #[command(flatten)]
    output: OutputOptions,
}

impl CallCommand {
    pub fn gives_items(&self) -> bool {
        self.all || self.wait
    }

    pub async fn run(self, session: &Session) -> Result<()> {
        let descriptor = session.registry.get(&self.operation)?;
        self.check_flags(&descriptor)?;
        self.save_plan.as_deref().map_or(Ok(()), check_plan_path)?;
        let call = self.call(session, &descriptor)?;
        let mut mode = Mode::default();
        (mode.dry_run, mode.strict) = (self.dry_run, self.strict);
        let client = session.client(mode)?;
        let (is_plan, start) = (self.plan || self.save_plan.is_some(), start_of(self.resume, false));
        let may_write = descriptor.effect != Effect::Read || descriptor.effect_when.is_some();
        session.catch_interrupt_of_run(descriptor.has_logic() && may_write && !is_plan && !self.dry_run);
        if is_plan {
            return task::plan(session, &client, call, start, self.output, self.save_plan.as_deref()).await;
        }
        let mut printer = self.output.printer()?;
        if !self.dry_run {
            originals::keep_for_call(&mut printer, &client, &descriptor, &call.params).await?;
        }
        let outcome = if self.dry_run {
            print_reply(&client, call, printer, None).await
        } else if descriptor.has_logic() {
            // Its own files and journal can fail too, which says nothing of whether it succeeded.
            return task::run(session, &session::saving_to(&client, &self.folder), call, start, printer).await;
        } else if self.wait {
            self.wait_for(&client, call, printer).await
        } else if self.all {
            print_items(client.walk(call), printer).await
        } else if self.output.is_shaped() {
            print_reply(&client, call, printer, Some(&descriptor)).await
        } else if self.output.out.is_some() && self.upload.is_none() {
            match client.download(call).await? {
                pending
                    if pending.status() == 202
                        && descriptor.method.as_ref().is_some_and(|method| method == "GET")
                        && descriptor.job.is_some() =>
                {
                    Err(anyhow!("add --wait to wait for it")
                        .context(InPart("it is not ready, so nothing was written".into())))
                }
                download if printer.writes_a_sheet() && is_json(&download) => {
                    save_as_sheet(download, printer, &descriptor).await
                }
                download => save(download, printer.destination).await,
            }
        } else {
            print_as_it_comes(&client, call, printer).await
        };
        clear_progress();
        // Only writing the reply can fail this way, and a write must not then be taken for one that never went.
        outcome.map_err(|error| {
            let is_local = error.is::<std::io::Error>()
                || error.downcast_ref::<Error>().is_some_and(|error| error.kind() == ErrorKind::File);
            if is_local { error.context("the call succeeded, but its reply could not be written") } else { error }
        })
    }

    fn check_flags(&self, descriptor: &Descriptor) -> Result<()> {
        let name = &descriptor.name;
        let instead_of_all = if descriptor.job.is_some() { "use --wait for its results" } else { "leave out --all" };
        let both_read_stdin = [&self.params, &self.body].iter().all(|source| source.as_deref() == Some("-"));
        let mistakes = [
            (self.wait && descriptor.job.is_none(), format!("{name} starts no job to wait for; leave out --wait")),
            (
                self.all && !self.wait && descriptor.paging.is_none(),
                format!("{name} cannot be paged; {instead_of_all}"),
            ),
            (self.limit.is_some() && !self.gives_items(), "--limit needs --all or --wait".into()),
            (self.upload.is_some() && descriptor.upload.is_none(), format!("{name} takes no file; leave out --upload")),
            (self.body.is_some() && descriptor.body().is_none(), format!("{name} takes no body; leave out --body")),
            (
                self.save_plan.is_some() && !descriptor.has_logic(),
                format!("`call` sends {name} as it is given; to save a plan, use `cordboard bulk {name} NAME=VALUE`"),
            ),
            (self.resume && !descriptor.has_logic(), format!("{name} is one request, so leave out --resume")),
            (
                descriptor.has_logic() && !(self.query.is_empty() && self.header.is_empty()),
                format!("{name} is a task, with no request of its own; leave out --query and --header"),
            ),
            (both_read_stdin, "only one of --params and --body can read stdin".into()),
        ];
        mistakes.into_iter().find(|(is_made, _)| *is_made).map_or(Ok(()), |(_, problem)| Err(refused(problem)))
    }

    /// Later sources win: `--params`, then `--body`, then each `NAME=VALUE`.
    fn call(&self, session: &Session, descriptor: &Descriptor) -> Result<Call> {
        let encoding = session.global.encoding();
        let mut params = Params::new();
        if let Some(given) = &self.params {
            params = descriptor.assign(Params::from_json(input::json("--params", given, encoding)?.view())?, &[])?;
        }
        if let Some(given) = &self.body {
            params.set("body", input::json("--body", given, encoding)?);
        }
        let pairs = input::assignments(descriptor, &self.assignments, &session.global, self.hidden.hidden_rows)?;
        let mut call = Call::new(&descriptor.name, descriptor.assign(params, &pairs)?);
        call.query = input::pairs("--query", &self.query)?;
        call.headers = input::headers(&self.header)?;
        call.upload.clone_from(&self.upload);
        call.limit = self.limit;
        call.deadline = self.deadline.map(|seconds| Duration::from_secs(seconds.into()));
        Ok(call)
    }

    async fn wait_for(&self, client: &Client, call: Call, mut printer: Printer) -> Result<()> {
        let job = match client.run_job(call).await {
            Ok(job) => job,
            Err(error) => {
                // Whoever is to approve it needs to see what it would do.
                if let Some(status) = error.body().filter(|_| error.kind() == ErrorKind::AwaitingApproval) {
                    printer.value(status.view(), None)?;
                    printer.destination.finish()?;
                }
                return Err(error.into());
            }
        };
        let shortfall = job.shortfall();
        self.deliver(client, job, printer).await?;
        shortfall.map_or(Ok(()), |undone| Err(anyhow!(undone).context(InPart("not all of its work was done".into()))))
    }

    async fn deliver(&self, client: &Client, job: FinishedJob, printer: Printer) -> Result<()> {
        let links = job.links();
        let wanted_file = self.output.out.as_deref().filter(|_| !self.output.is_shaped());
        let (Some(out), Some((first, rest))) = (wanted_file, links.split_first()) else {
            if let Some(out) = wanted_file.filter(|_| !printer.writes_a_sheet()) {
                say(format_args!("The job gave no file, so {} gets its results as JSON.", out.display()));
            }
            return print_items(job.results(), printer).await;
        };
        save(client.download_link(first).await?, printer.destination).await?;
        for (index, link) in rest.iter().enumerate() {
            let path = numbered(out, index + 2);
            let saved = async { client.download_link(link).await?.save(&path).await }.await;
            saved.with_context(|| InPart(format!("{} of the job's {} files were saved", index + 1, links.len())))?;
            say(format_args!("The job's next file is {}", path.display()));
        }
        Ok(())
    }
}

/// `export.csv` becomes `export-2.csv`.
fn numbered(path: &Path, number: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.extension().into_iter().for_each(|extension| name.extend([".".as_ref(), extension]));
    path.with_file_name(name)
}

async fn print_reply(client: &Client, call: Call, printer: Printer, descriptor: Option<&Descriptor>) -> Result<()> {
    print_json(&client.execute(call).await?.json()?, printer, descriptor)
}

fn is_json(download: &Download) -> bool {
    let media_type = download.headers().get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
    download.status() != 304 && media_type.is_some_and(|media_type| media_type.contains("json"))
}

async fn save_as_sheet(download: Download, printer: Printer, descriptor: &Descriptor) -> Result<()> {
    let bytes = download.whole().await?;
    let text = decode_utf8(&bytes).ok_or_else(|| anyhow!("the call succeeded, but its reply is not UTF-8"))?;
    let json = Json::parse(text).map_err(|problem| anyhow!("the call succeeded, but its reply {problem}"))?;
    print_json(&json, printer, Some(descriptor))
}

fn print_json(json: &Json, mut printer: Printer, descriptor: Option<&Descriptor>) -> Result<()> {
    let items = descriptor.and_then(|descriptor| descriptor.paging.as_ref()).map_or("entities", |paging| &paging.items);
    printer.value(json.view(), Some(items))?;
    // Rows leave out the counts and links that show this in JSON.
    let of_rows = descriptor.filter(|_| printer.shows_rows());
    of_rows.and_then(|descriptor| one_page_warning(descriptor, json.view(), "--all")).inspect(|warning| say(warning));
    printer.destination.finish()
}

/// JSON is indented. Text and files are passed on as they are, and an empty reply prints nothing.
async fn print_as_it_comes(client: &Client, call: Call, mut printer: Printer) -> Result<()> {
    let reply = client.execute(call).await?;
    match reply.as_json() {
        _ if reply.status() == 304 => say("Not modified (HTTP 304)."),
        Some(json) => printer.value(json, None)?,
        None if reply.promises_json() => drop(reply.json()?),
        None => printer.destination.write_all(reply.bytes())?,
    }
    printer.destination.finish()
}

async fn save(mut download: Download, mut destination: Destination) -> Result<()> {
    if download.status() == 304 {
        say("Not modified (HTTP 304), so nothing was written.");
        return Ok(());
    }
    while let Some(chunk) = download.try_next().await? {
        destination.write_all(&chunk)?;
    }
    destination.finish()
}
