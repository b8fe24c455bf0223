//! `cordboard list`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use cordboard::Json;
use cordboard::registry::Lifecycle;

use crate::output::Destination;
use crate::session::Session;

/// Longer names push their summary along, so that a few do not widen every line.
const NAME_WIDTH: usize = 44;

#[derive(Args)]
pub struct List {
    /// Only this area, such as routing or workforce-management
    #[arg(long)]
    area: Option<String>,
    /// Everyday words, such as "add agent to queue", or a route or URL. The best match comes first
    #[arg(long, value_name = "TEXT")]
    search: Option<String>,
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self, session: &Session) -> Result<()> {
        let found = session.registry.search(self.search.as_deref().unwrap_or_default(), self.area.as_deref())?;
        let mut out = Destination::open(None)?;
        if self.json {
            writeln!(out, "{}", Json::array(found.iter().map(|operation| operation.listing())).view().pretty(0))?;
            return out.finish();
        }
        for operation in found {
            let mark = if operation.lifecycle == Lifecycle::Current {
                String::new()
            } else {
                format!(" ({})", operation.lifecycle)
            };
            writeln!(out, "{:NAME_WIDTH$}  {:6}  {}{mark}", operation.name, operation.effect, operation.summary)?;
        }
        out.finish()
    }
}
