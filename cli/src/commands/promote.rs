//! `cordboard promote`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use cordboard_snapshots::{Promoted, Promotion};

use crate::console::{printable, say};
use crate::output::OutputOptions;
use crate::output::overwriting::check_apart;
use crate::run::{PlanOptions, plan_or_apply_composed, some_of};
use crate::session::Session;
use crate::sides::{self, Narrowing, Variables};

#[derive(Args)]
pub struct Promote {
    /// What the connected org is to match: a folder, a file or profile:NAME
    source: PathBuf,
    /// Delete what the source lacks, among the kinds that it holds and that are asked for
    #[arg(long)]
    prune: bool,
    /// Also promote the source's objects that these refer to and the org lacks
    #[arg(long)]
    with_references: bool,
    #[command(flatten)]
    narrowing: Narrowing,
    #[command(flatten)]
    variables: Variables,
    #[command(flatten)]
    plan: PlanOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Promote {
    pub fn for_profile(&mut self, name: &str) -> &mut OutputOptions {
        self.plan.for_profile(name);
        &mut self.output
    }

    pub async fn run(self, session: &Session) -> Result<()> {
        self.plan.check(&self.output)?;
        let outputs = [("--out", self.output.out.as_deref()), ("--save-plan", self.plan.save_plan.as_deref())];
        check_apart(&outputs, self.variables.vars.as_deref().into_iter().chain([&*self.source]))?;
        let options = sides::options(session, self.narrowing, &self.variables)?;
        let (client, journals) = (self.plan.limit.on(&session.client_for_run()?), session.journals()?);
        let mut promotion = Promotion::of(sides::side(session, Some(&self.source)).await?);
        (promotion.options, promotion.prune, promotion.with_references) = (options, self.prune, self.with_references);

        plan_or_apply_composed(session, &client, &self.plan, self.output, async |reader, report| {
            let promoted = promotion.plan(reader, &journals, report).await?;
            say_about(&promoted, self.with_references);
            Ok(promoted.plan)
        })
        .await
    }
}

fn say_about(promoted: &Promoted, has_brought_along: bool) {
    say(format_args!("Objects that are as in the source already: {}.", promoted.unchanged));
    let missing = Vec::from_iter(promoted.missing.iter().map(|own| format!("the {} {}", own.kind, own.name)));
    let advice = match has_brought_along {
        true => "The source lacks them too",
        false => "Add --with-references to bring along those that the source has",
    };
    if !missing.is_empty() {
        say(printable(&format!("This org lacks {}. {advice}.", some_of(&missing))));
    }
}
