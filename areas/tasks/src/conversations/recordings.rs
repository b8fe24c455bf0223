//! `downloadRecordings`.

use std::collections::BTreeMap;

use cordboard_recording::GetConversationRecordings;
use cordboard_registry::{Context, Failure, Field, Handler, Open, Operation, async_trait, model, operation};
use serde::Deserialize;

use crate::support::writes::Outcome;
use crate::support::{api, cell};

/// Download a conversation's recordings.
///
/// It waits while the platform transcodes them. There is a file for each channel of each recording.
#[operation(
    handler,
    effect = read,
    output = Vec<RecordingRow>,
    all_permissions = ["recording:recording:view"],
    scopes = ["recordings:readonly"]
)]
#[derive(Clone)]
pub struct DownloadRecordings {
    /// The conversation, as `findConversations` gives it.
    pub conversation_id: String,
    /// The format of audio files.
    #[input(default = "WAV", values = ["WAV", "MP3", "WEBM", "OGG_OPUS", "OGG_VORBIS", "WAV_ULAW"])]
    pub format: Option<String>,
}

/// One file, or a recording that has none.
#[model]
pub struct RecordingRow {
    /// The file's name.
    pub file: Field<String>,
    /// Where it was saved, if the caller gave a folder.
    pub path: Field<String>,
    /// How much was saved.
    pub bytes: Field<i64>,
    /// Such as `audio` or `screen`.
    pub media: Field<String>,
    /// When the recording starts.
    #[field(format = "date-time")]
    pub start: Field<String>,
    /// When it ends.
    #[field(format = "date-time")]
    pub end: Field<String>,
    /// What became of it.
    pub outcome: Field<Open<Outcome>>,
    /// Why, where there is no file.
    pub note: Field<String>,
    /// The conversation's id.
    pub conversation_id: Field<String>,
    /// The recording's id.
    pub recording_id: Field<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Recording {
    id: String,
    media: String,
    file_state: String,
    start_time: String,
    end_time: String,
    /// By channel.
    media_uris: BTreeMap<String, Media>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Media {
    media_uri: String,
}

#[async_trait]
impl Handler for DownloadRecordings {
    async fn run(self, context: &dyn Context) -> Result<Vec<RecordingRow>, Failure> {
        let (id, format) = (self.conversation_id.trim(), self.format.as_deref().unwrap_or("WAV"));
        let params = GetConversationRecordings::new(id).to_params()?.with("formatId", format);
        let recordings = context.wait(GetConversationRecordings::NAME, params).all().await?;
        let recordings = recordings.iter().filter(|item| !item.view().is_null());
        let recordings = recordings.map(api::decode).collect::<Result<Vec<Recording>, _>>()?;
        if recordings.is_empty() {
            context.warn(&format!("conversation {id} has no recording; one that is still open has none yet"));
        }
        let mut rows = Vec::new();
        for (done, recording) in (1..).zip(&recordings) {
            rows.extend(recording.download(context, id, format).await?);
            context.progress(done, Some(recordings.len() as u64));
        }
        Ok(rows)
    }
}

impl Recording {
    async fn download(
        &self,
        context: &dyn Context,
        conversation: &str,
        format: &str,
    ) -> Result<Vec<RecordingRow>, Failure> {
        let lacking = |outcome, why: String| {
            context.fall_short(&format!("recording {} was not downloaded: {why}", self.id));
            RecordingRow { note: cell(why), ..self.row(conversation, outcome) }
        };
        let links: Vec<_> = self.media_uris.iter().filter(|(_, media)| !media.media_uri.is_empty()).collect();
        if links.is_empty() {
            return Ok(vec![lacking(Outcome::Skipped, self.why_no_file())]);
        }
        let mut rows = Vec::new();
        for (channel, Media { media_uri }) in &links {
            let channel = if links.len() > 1 { format!("_{channel}") } else { String::new() };
            let name = format!("{conversation}_{}{channel}.{}", self.id, ending(media_uri, format));
            rows.push(match context.download_once(media_uri, &name).await {
                Ok(delivery) => RecordingRow {
                    file: cell(delivery.name),
                    path: cell(delivery.path.unwrap_or_default()),
                    bytes: delivery.bytes.and_then(|bytes| bytes.try_into().ok()).map_or(Field::Null, Field::Value),
                    ..self.row(
                        conversation,
                        if delivery.is_kept { Outcome::Unchanged } else { Outcome::of_success(context) },
                    )
                },
                Err(failure) if failure.is_final() => return Err(failure),
                Err(failure) => lacking(Outcome::Failed, failure.to_string()),
            });
        }
        Ok(rows)
    }

    fn why_no_file(&self) -> String {
        match self.file_state.as_str() {
            "ARCHIVED" => "it is archived; restore it with putConversationRecording".into(),
            "" | "AVAILABLE" | "RESTORED" => {
                "it has no media file; getConversationRecordings gives a transcript".into()
            }
            state => format!("its state is {state}"),
        }
    }

    fn row(&self, conversation: &str, outcome: Outcome) -> RecordingRow {
        RecordingRow {
            file: Field::Null,
            path: Field::Null,
            bytes: Field::Null,
            media: cell(&self.media),
            start: cell(&self.start_time),
            end: cell(&self.end_time),
            outcome: outcome.into(),
            note: Field::Null,
            conversation_id: cell(conversation),
            recording_id: cell(&self.id),
            ..RecordingRow::default()
        }
    }
}

/// The link's own where it has one, since a screen recording is not in the audio format.
fn ending(link: &str, format: &str) -> String {
    let own = link.split('?').next().and_then(|path| path.rsplit_once('.')).map(|(_, ending)| ending.to_lowercase());
    let own = own.filter(|ending| ["wav", "mp3", "webm", "ogg", "opus", "mp4", "zip"].contains(&ending.as_str()));
    own.unwrap_or_else(|| format.split('_').next().unwrap_or(format).to_lowercase())
}
