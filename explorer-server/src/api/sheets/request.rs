//! What a request says about the sheet that follows it.

use std::sync::Arc;

use axum::extract::Request;
use cordboard_executor::{Client, MaxChanges};
use cordboard_registry::Descriptor;
use cordboard_runs::Start;
use cordboard_sheets::read::{MAX_FILE_BYTES, Options, Sheet};
use cordboard_sheets::write::Format;
use cordboard_snapshots::{Leavers, sheet_options};
use serde::Deserialize;

use crate::api::request::{read, read_line_and_file, time_zone};
use crate::blocking;
use crate::respond::Failure;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SheetRequest {
    /// The file's name, for the history.
    pub source: Option<String>,
    options: Options,
    pub replace: bool,
    #[serde(rename = "maxChanges")]
    pub max_changes: Option<MaxChanges>,
    #[serde(rename = "allowUnknownKeys")]
    pub allow_unknown_keys: bool,
    start: StartMode,
    /// Rows and their messages, to write as a sheet in `format`.
    pub failures: Vec<(u64, String)>,
    pub format: Option<Format>,
    /// A sync's.
    pub key: Option<String>,
    pub missing: Option<Leavers>,
    pub within: Vec<(String, String)>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StartMode {
    #[default]
    Afresh,
    Resume,
    Restart,
}

impl SheetRequest {
    /// The body is the options on one line, and then the file.
    pub async fn read(
        request: Request,
        client: &Client,
        descriptor: Arc<Descriptor>,
        synced_kind: Option<&str>,
    ) -> Result<(Self, Sheet), Failure> {
        let too_large = format!("the file is larger than the limit of {} MiB; split it", MAX_FILE_BYTES >> 20);
        let zone = time_zone(request.headers()).or_else(|| client.context().time_zone.clone());
        let (line, file) = read_line_and_file(request, too_large).await?;
        let asked: Self = read(&line, "the options on one line, and then the file")?;
        let mut options = asked.options.clone();
        options.registry = Some(client.registry().clone());
        options.time_zone = options.time_zone.or(zone);
        if let Some(kind) = synced_kind {
            options = sheet_options(client.registry(), kind, asked.key.as_deref(), options)?;
        }
        Ok((
            asked,
            blocking::spawn(move || Sheet::read(&file, &descriptor, &options).map_err(cordboard_runs::sheet_refusal))
                .await?,
        ))
    }

    pub fn start(&self) -> Start {
        match self.start {
            StartMode::Afresh => Start::Afresh,
            StartMode::Resume => Start::Resume,
            StartMode::Restart => Start::Restart,
        }
    }
}
