//! The client's messages, on their way to rmcp.
//!
//! rmcp reads arguments into a `serde_json::Value`, which sorts keys and rounds long numbers. So a call's `params`
//! are handed to it as a string, and reach the platform as they were written.

use std::io;
use std::time::Duration;

use cordboard_executor::{CancellationToken, Error};
use cordboard_registry::{Descriptor, Json, JsonKind, JsonRef, MAX_INPUT_BYTES, Params};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, DuplexStream};
use tokio_util::task::TaskTracker;

use crate::{coercion, oversized};

/// Params that are made text have their quotes escaped, and so may double in size.
pub const LONGEST_LINE: usize = 2 * MAX_INPUT_BYTES + 16;
const BUFFER: usize = 64 << 10;
/// Calls get this long after stdin closes. It is less than rmcp waits, so those that are cut off still answer.
const LAST_CALLS: Duration = Duration::from_secs(3);

pub fn messages(stopping: CancellationToken, closing: CancellationToken, writing: TaskTracker) -> DuplexStream {
    let (mut ours, theirs) = tokio::io::duplex(BUFFER);
    tokio::spawn(async move {
        // A failure on either side ends the input, as its closing does.
        if stopping.run_until_cancelled(pass_on(&mut ours)).await.is_none() {
            // rmcp gives up on answers soon after its input ends.
            writing.close();
            writing.wait().await;
        }
        drop(ours);
        tokio::time::sleep(LAST_CALLS).await;
        closing.cancel();
    });
    theirs
}

async fn pass_on(pipe: &mut DuplexStream) -> io::Result<()> {
    let mut stdin = BufReader::with_capacity(BUFFER, tokio::io::stdin());
    loop {
        let mut line = Vec::new();
        if (&mut stdin).take(MAX_INPUT_BYTES as u64).read_until(b'\n', &mut line).await? == 0 {
            return Ok(());
        }
        if line.len() == MAX_INPUT_BYTES && !line.ends_with(b"\n") {
            line = oversized::replace(&line, &mut stdin).await?;
        }
        pipe.write_all(&with_params_as_text(&line).map_or(line, |message| format!("{message}\n").into())).await?;
    }
}

pub fn with_params_as_text(line: &[u8]) -> Option<Json> {
    let message = JsonRef::parse(std::str::from_utf8(line).ok()?).ok()?;
    let params = message.at("params.arguments.params").filter(|params| params.kind() != JsonKind::Text)?;
    message.to_owned().with_member(&["params", "arguments", "params"], params.text().into())
}

/// The params that [`with_params_as_text`] made text of.
pub fn read_params(operation: &Descriptor, text: &str) -> Result<Params, Error> {
    if text.trim().is_empty() {
        return Ok(Params::new());
    }
    let json = Json::parse(text).map_err(|problem| Error::refused(format!("`params` {problem}")))?;
    Ok(coercion::params(operation, Params::from_json(json.view())?))
}
