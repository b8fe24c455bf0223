//! `cordboard resume`.

use anyhow::Result;
use clap::Args;
use cordboard_runs::Start;

use crate::output::OutputOptions;
use crate::output::overwriting::check_apart;
use crate::run::{Resuming, SecretOptions, apply_stored};
use crate::session::Session;

#[derive(Args)]
pub struct Resume {
    /// The run, as `cordboard history` lists it
    run: String,
    #[command(flatten)]
    secrets: SecretOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Resume {
    pub async fn run(self, session: &Session) -> Result<()> {
        check_apart(&[("--out", self.output.out.as_deref())], self.secrets.files())?;
        let client = session.client_for_run()?;
        let journals = session.journals()?;
        let mut plan = journals.stored_plan(&client, &journals.named(&client, &self.run).await?.id).await?;
        self.secrets.give_to(&mut plan, session.global.encoding())?;
        apply_stored(session, &client, plan, Start::Resume, self.output, Resuming::ByRun).await
    }
}
