//! Recordings of conversations, and the route that redirects to a file.

use http::StatusCode;
use http::header::LOCATION;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::conversations::Conversation;
use crate::call::Call;
use crate::collections::CONVERSATIONS;
use crate::error::{Answer, ApiError};
use crate::generic::files;
use crate::job_output::JobOutput;
use crate::store::Org;
use crate::time;
use crate::value::ValueExt;

const MOST_IN_A_BATCH: usize = 100;
const SAMPLES_A_SECOND: u32 = 8000;

fn audio_link(call: &Call<'_>, conversation: &Conversation) -> String {
    files::download_link(call, &format!("{}.wav", conversation.id), false)
}

/// A second of tone as 8-bit WAV, whose pitch tells one conversation from another.
pub fn audio(org: &Org, file: &str) -> Option<Vec<u8>> {
    let conversation = Conversation::require(org, file.strip_suffix(".wav")?).ok()?;
    let pitch = 300.0 + f64::from(conversation.recording_id()?.bytes().map(u32::from).sum::<u32>() % 500);
    let (format_length, pcm_mono, eight_bits) = (16, 0x0001_0001, 0x0008_0001);
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let format = words(&[format_length, pcm_mono, SAMPLES_A_SECOND, SAMPLES_A_SECOND, eight_bits]);
    let mut wav =
        [b"RIFF", &words(&[36 + SAMPLES_A_SECOND])[..], b"WAVEfmt ", &format, b"data", &words(&[SAMPLES_A_SECOND])]
            .concat();
    let angle = |sample| std::f64::consts::TAU * pitch * f64::from(sample) / f64::from(SAMPLES_A_SECOND);
    wav.extend((0..SAMPLES_A_SECOND).map(|sample| (128.0 + 32.0 * angle(sample).sin()) as u8));
    Some(wav)
}

/// The conversation's recording if it has one, or a 202 while that transcodes.
fn recordings(call: &mut Call<'_>) -> Answer<Option<Value>> {
    let conversation = Conversation::require(call.org(), &call.argument(0))?;
    let Some(id) = conversation.recording_id() else { return Ok(None) };
    let mut recording = json!({
        "id": id, "conversationId": conversation.id, "media": "audio", "fileState": "AVAILABLE",
        "startTime": time::format(conversation.start), "endTime": conversation.end.map(time::format),
        "selfUri": format!("{}/{}/recordings/{id}", CONVERSATIONS, conversation.id),
    });
    if call.operation.job.is_some() {
        let duration = call.options.faults.job_duration;
        if *call.state.job_ends.entry(id).or_insert_with(|| Instant::now() + duration) > Instant::now() {
            call.status = StatusCode::ACCEPTED;
        } else {
            recording.set("mediaUris", json!({ "0": { "mediaUri": audio_link(call, &conversation) } }));
        }
    }
    Ok(Some(recording))
}

pub fn list(call: &mut Call<'_>) -> Answer {
    let recording = recordings(call)?;
    Ok(if call.status == StatusCode::ACCEPTED { Value::Null } else { recording.into_iter().collect() })
}

pub fn read(call: &mut Call<'_>) -> Answer {
    let recording = recordings(call)?.filter(|recording| recording["id"] == *call.argument(1));
    recording.ok_or_else(|| ApiError::not_found(&call.path()))
}

pub fn batch(call: &mut Call<'_>) -> Answer<JobOutput> {
    let requests = call.body["batchDownloadRequestList"].items();
    if requests.len() > MOST_IN_A_BATCH {
        return Err(ApiError::bad_request(format!("A batch takes at most {MOST_IN_A_BATCH} recordings.")));
    }
    let result = |request: &Value| {
        let conversation = Conversation::require(call.org(), request["conversationId"].text()).unwrap_or_default();
        let is_wanted = |id: &String| request["recordingId"].as_str().is_none_or(|wanted| wanted == id);
        match conversation.recording_id().filter(is_wanted) {
            Some(id) => json!({
                "conversationId": conversation.id, "recordingId": id, "contentType": "audio/wav",
                "resultUrl": audio_link(call, &conversation),
            }),
            None => json!({ "conversationId": request["conversationId"], "errorMsg": "There is no such recording." }),
        }
    };
    let items: Vec<Value> = requests.iter().map(result).collect();
    let errors = items.iter().filter(|item| item["errorMsg"].is_string()).count();
    let fields = json!({ "expectedResultCount": items.len(), "resultCount": items.len(), "errorCount": errors });
    Ok(JobOutput { items, fields, ..JobOutput::default() })
}

pub fn redirect(call: &mut Call<'_>) -> Answer {
    let id = call.argument(0);
    if !call.org().collection(files::FILES).contains(&id) {
        return Err(ApiError::not_found(&call.path()));
    }
    let url = files::download_link(call, &id, false);
    if call.flag("issueRedirect") != Some(false) {
        call.status = StatusCode::SEE_OTHER;
        call.set_header(LOCATION, &url);
    }
    Ok(json!({ "url": url }))
}
