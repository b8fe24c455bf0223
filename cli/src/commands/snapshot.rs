//! `cordboard snapshot`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use cordboard::Mode;

use crate::console::say;
use crate::session::Session;
use crate::sides::{self, Narrowing};

#[derive(Args)]
pub struct Snapshot {
    /// The folder to write, with a file for each object. An earlier snapshot there is brought up to date
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    narrowing: Narrowing,
}

impl Snapshot {
    pub async fn run(self, session: &Session) -> Result<()> {
        let options = sides::options(session, self.narrowing, &Default::default())?;
        session.catch_interrupt();
        let client = sides::caught_up(session, session.client(Mode::default())?).await?;
        let taken = cordboard_snapshots::take(&client, &self.folder, &options).await?;
        say(format_args!(
            "Objects: {}. Kinds: {}. Files: {} written, {} removed.",
            taken.objects, taken.kinds, taken.written, taken.removed
        ));
        sides::check_all_read(&taken.unread, "the old files of those objects stay as they were")
    }
}
