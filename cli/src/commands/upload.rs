//! `cordboard upload`, for the multipart routes that are not operations of the API description.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use cordboard::Mode;

use crate::input;
use crate::output::Destination;
use crate::session::Session;

#[derive(Args)]
#[command(after_help = "Examples:\n  \
    cordboard upload /uploads/v2/contactlist contacts.csv fileType=contactlist id=LIST_ID contact-id-name=id\n  \
    cordboard upload /uploads/v2/scripter greeting.script scriptName=Greeting")]
pub struct Upload {
    /// The path on the API host
    route: String,
    /// The file, which goes as the part `file`
    file: PathBuf,
    /// The form's other fields
    #[arg(value_name = "NAME=VALUE")]
    fields: Vec<String>,
}

impl Upload {
    pub async fn run(self, session: &Session) -> Result<()> {
        let fields = input::pairs("field", &self.fields)?;
        let client = session.client(Mode::default())?;
        session.catch_interrupt();
        let reply = client.upload_form(&self.route, &fields, &self.file).await;
        session.journals().iter().for_each(|journals| journals.note_unjournaled(client.api_url(), &reply));
        let reply = reply?;
        let mut out = Destination::open(None)?;
        writeln!(out, "{}", reply.json()?.view().pretty(0))?;
        out.finish()
    }
}
