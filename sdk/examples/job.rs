//! Starts a job, waits for it, and reads its results.

use cordboard::analytics::PostAnalyticsConversationsDetailsJobs;
use cordboard::{Client, Connection, Credentials, Payload, Registry};
use cordboard_sandbox::{ACCESS_TOKEN, Options, Sandbox};
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sandbox = Sandbox::new(Registry::linked()?, Options::default())?;
    let connection = Connection::at("http://localhost", Credentials::access_token(ACCESS_TOKEN));
    let client = Client::builder(connection).with_transport(sandbox.service()).build()?;

    let now = Timestamp::now();
    let last_week = format!("{:.3}/{now:.3}", now - SignedDuration::from_hours(7 * 24));
    let job = PostAnalyticsConversationsDetailsJobs::new(Payload::raw(json!({"interval": last_week})));
    let conversations = client.wait(job).all().await?;
    println!("{} conversations", conversations.len());
    assert!(conversations[0].conversation_id.get().is_some());
    Ok(())
}
