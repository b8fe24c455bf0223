//! `cordboard openapi`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use cordboard::{Json, Region};
use cordboard_spec::openapi::{self, Domains};

use crate::console::warn;
use crate::exit::refused;
use crate::output::OutputOptions;
use crate::session::Session;

#[derive(Args)]
pub struct Openapi {
    /// Only the operations of this area; repeat it for more
    #[arg(long, value_delimiter = ',')]
    area: Vec<String>,
    /// With --area, keep the explorer's own routes: the catalog, plans, runs, pages, jobs and events
    #[arg(long, requires = "area", conflicts_with = "platform")]
    with_catalog: bool,
    /// Describe the platform's own routes, such as GET /api/v2/users, and not the explorer's
    #[arg(long)]
    platform: bool,
    /// Write to this file, which appears only once it is whole
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Openapi {
    pub async fn run(self, session: &Session) -> Result<()> {
        let output = self.out.clone().map(|out| OutputOptions::default().to(out)).unwrap_or_default();
        if output.check_ending().is_err() || output.ending().format().is_some_and(|format| format.has_rows()) {
            return Err(refused("the description is written as JSON or YAML; end --out in .json or .yaml"));
        }
        let mut printer = output.printer()?;
        let document = if self.platform {
            self.of_platform(session)?
        } else {
            openapi::of_explorer(&session.registry, &self.area, self.area.is_empty() || self.with_catalog)?
        };
        printer.value(document.view(), None)?;
        printer.destination.finish()
    }

    fn of_platform(&self, session: &Session) -> Result<Json> {
        let region: Option<Region> = session.global.region.as_deref().map(str::parse).transpose()?;
        let domains =
            Domains { chosen: region.unwrap_or_default().domain(), all: Region::all().map(Region::domain).collect() };
        let no_routes = || refused("those operations have logic and no route on the platform; leave out --platform");
        let (document, notes) = openapi::of_platform(&session.registry, &self.area, &domains)?.ok_or_else(no_routes)?;
        notes.iter().for_each(|note| warn(note));
        Ok(document)
    }
}
