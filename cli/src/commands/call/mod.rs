//! `cordboard call`.

mod job;
mod partial_put;
mod reply;
mod task;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use cordboard::registry::{Descriptor, Effect};
use cordboard::{Call, Error, ErrorKind, Mode, Params};
use cordboard_executor::internal::{can_flatten, carries_file, for_columns, hiding_defaults, takes_every_page};
use cordboard_runs::is_confidential;

use self::reply::{Extent, ReplyPrinter, print_as_it_comes};
use crate::console::{clear_progress, say, warn};
use crate::exit::refused;
use crate::input;
use crate::output::items::print_items;
use crate::output::overwriting::{at_file, at_files, check_apart};
use crate::output::{HiddenRowsOption, OutputOptions, originals};
use crate::run::{ChangeLimit, check_plan_path, of_profile, prepare_call_output, start_of};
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
    /// Make an aggregate or observation reply into rows: one for each group and interval, with names beside ids
    #[arg(long, conflicts_with_all = ["plan", "limit"])]
    flatten: bool,
    /// With --all or --wait, stop after this many items
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// With --wait, give up after this long [default: 3600]
    #[arg(long, value_name = "SECONDS", requires = "wait")]
    deadline: Option<u32>,
    /// Send this file to the link that the operation answers with, or as its body or its form's file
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
    /// Send a PUT whose body is only NAME=VALUE pairs, which wipes every other field of its object
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    changes: ChangeLimit,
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
    pub fn is_task(&self, session: &Session) -> bool {
        session.registry.get(&self.operation).is_ok_and(|operation| operation.has_logic())
    }

    pub fn gives_items(&self) -> bool {
        self.all || self.wait
    }

    /// On several orgs a write is only planned. The result is its output, and whether that is always data.
    pub fn for_profile(&mut self, session: &Session, name: &str) -> Result<(&mut OutputOptions, bool)> {
        let descriptor = session.registry.get(&self.operation)?;
        let params = descriptor.normalize(self.call(session, &descriptor)?.0.params)?;
        let writes = descriptor.effect_of(&params) != Effect::Read && !self.dry_run;
        if writes && (self.wait || self.upload.is_some() || self.resume) {
            return Err(refused(
                "a write on several orgs is only planned; give one profile for --wait, --upload or --resume",
            ));
        }
        if writes {
            warn("a write on several orgs is only planned; `cordboard bulk OP NAME=VALUE --apply` sends it to each");
        }
        self.plan |= writes;
        self.save_plan = self.save_plan.take().map(|path| of_profile(&path, name));
        Ok((&mut self.output, !self.plan))
    }

    pub async fn run(mut self, session: &Session) -> Result<()> {
        let descriptor = session.registry.get(&self.operation)?;
        self.check_flags(&descriptor)?;
        if self.flatten && !can_flatten(&session.registry, &descriptor) {
            return Err(refused(format!(
                "{} is no aggregate or observation query; leave out --flatten",
                descriptor.name
            )));
        }
        self.output.is_private = self.output.out.is_some() && is_confidential(&descriptor);
        self.save_plan.as_deref().map_or(Ok(()), check_plan_path)?;
        self.check_files()?;
        let (mut call, has_whole_body) = self.call(session, &descriptor)?;
        let mut mode = Mode::default();
        (mode.dry_run, mode.strict) = (self.dry_run, self.strict);
        let client = self.changes.on(&session.client(mode)?);
        let (is_plan, start) = (self.plan || self.save_plan.is_some(), start_of(self.resume, false));
        let may_write = descriptor.effect != Effect::Read || descriptor.effect_when.is_some();
        let is_plain_write = may_write && !descriptor.has_logic() && !is_plan && !self.dry_run;
        if may_write && !descriptor.has_logic() && !is_plan && !self.replace && !has_whole_body {
            partial_put::check(&session.registry, &descriptor, &call.params)?;
        }
        if is_plain_write {
            prepare_call_output(&session.registry, &descriptor, &mut self.output)?;
        }
        let client = if is_plain_write { session.unjournaled(&client) } else { client };
        session.catch_interrupt_of_run(descriptor.has_logic() && may_write && !is_plan && !self.dry_run);
        if is_plan {
            return task::plan(session, &client, call, start, self.output, self.save_plan.as_deref()).await;
        }
        let may_be_a_file = !self.flatten && self.output.takes_a_file() && self.may_give_a_file(session, &descriptor);
        let mut printer = if may_be_a_file { self.output.printer_for_any_name() } else { self.output.printer() }?;
        if printer.shows_rows() && !printer.is_filtered() {
            call.params = for_columns(&session.registry, &descriptor, call.params, &self.output.columns());
        }
        let is_sheet = printer.writes_a_sheet() && !self.dry_run;
        let hidden = if is_sheet { hiding_defaults(&session.registry, &descriptor, &call.params) } else { Vec::new() };
        let fills_a_sheet = is_sheet && takes_every_page(&descriptor, &call);
        if !self.dry_run {
            originals::keep_for_call(&mut printer, &client, &descriptor, &call.params).await?;
        }
        let reply = ReplyPrinter::new(&descriptor, &call, &self.output);
        let outcome = if self.dry_run {
            printer.value(client.execute(call).await?.json()?.view(), None).and_then(|()| printer.destination.finish())
        } else if descriptor.has_logic() {
            // Its own files and journal can fail too, which says nothing of whether it succeeded.
            return task::run(session, &session::saving_to(&client, &self.folder), call, start, printer).await;
        } else if self.flatten {
            let rows = cordboard::Json::from(client.execute_flat(call).await?);
            printer.rows(rows.view()).and_then(|()| printer.destination.finish())
        } else if self.wait {
            job::wait_for(&client, call, &reply, printer).await
        } else if self.all || fills_a_sheet && !printer.is_filtered() {
            print_items(client.walk(call), printer).await
        } else if fills_a_sheet {
            // The filter is written for a reply, so it gets one that holds every page.
            reply.print(&client.execute_whole(call).await?.json()?, printer, Extent::Whole)
        } else if self.output.takes_a_file() && self.upload.is_none() && (may_be_a_file || !self.output.is_shaped()) {
            reply.download(&client, call, printer).await
        } else if self.output.wants_data() {
            reply.print(&client.execute(call).await?.json()?, printer, Extent::AsServed)
        } else {
            print_as_it_comes(&client, call, printer).await
        };
        hidden.iter().filter(|_| outcome.is_ok()).for_each(|note| say(format_args!("note: {note}")));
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
            (
                self.upload.is_some() && descriptor.upload.is_none() && !carries_file(descriptor),
                format!("{name} takes no file; leave out --upload"),
            ),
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
            (
                self.changes.max_changes.is_some() && !descriptor.has_logic() && !self.plan,
                format!(
                    "`call` sends {name} as it is given; to limit its changes, use `cordboard bulk {name} NAME=VALUE`"
                ),
            ),
            (both_read_stdin, "only one of --params and --body can read stdin".into()),
        ];
        mistakes.into_iter().find(|(is_made, _)| *is_made).map_or(Ok(()), |(_, problem)| Err(refused(problem)))
    }

    /// Later sources win: `--params`, then `--body`, then each `NAME=VALUE`. With the call comes whether a body was given
    /// as one value.
    fn call(&self, session: &Session, descriptor: &Descriptor) -> Result<(Call, bool)> {
        let encoding = session.global.encoding();
        let mut params = Params::new();
        if let Some(given) = &self.params {
            params = descriptor.assign(Params::from_json(input::json("--params", given, encoding)?.view())?, &[])?;
        }
        if let Some(given) = &self.body {
            params.set("body", input::json("--body", given, encoding)?);
        }
        let pairs = input::assignments(descriptor, &self.assignments, &session.global, self.hidden.hidden_rows)?;
        let is_body =
            |name: &str| descriptor.body().zip(descriptor.param(name)).is_some_and(|(body, own)| body.key == own.key);
        let has_whole_body = params.get("body").is_some() || pairs.iter().any(|(name, _)| is_body(name));
        let mut call = Call::new(&descriptor.name, descriptor.assign(params, &pairs)?);
        call.query = input::pairs("--query", &self.query)?;
        call.headers = input::headers(&self.header)?;
        call.upload.clone_from(&self.upload);
        call.limit = self.limit;
        call.deadline = self.deadline.map(|seconds| Duration::from_secs(seconds.into()));
        Ok((call, has_whole_body))
    }

    fn check_files(&self) -> Result<()> {
        let given = [&self.params, &self.body].into_iter().filter_map(|source| at_file(source.as_deref()?));
        let outputs = [("--out", self.output.out.as_deref()), ("--save-plan", self.save_plan.as_deref())];
        check_apart(&outputs, given.chain(at_files(&self.assignments)).chain(self.upload.as_deref()))
    }

    /// Whether the answer may be a file and not JSON, which only sending the call can tell.
    fn may_give_a_file(&self, session: &Session, descriptor: &Descriptor) -> bool {
        if self.wait {
            return descriptor.job.as_ref().is_some_and(|job| job.download.is_some());
        }
        let is_object = || session.registry.kinds().of_operation(descriptor).is_some_and(|(it, _)| it.list.is_some());
        let may_redirect = || descriptor.effect == Effect::Read && descriptor.paging.is_none() && !is_object();
        let is_one_request = !self.dry_run && !self.all && !descriptor.has_logic() && self.upload.is_none();
        is_one_request && (descriptor.produces.iter().any(|media| !media.contains("json")) || may_redirect())
    }
}
