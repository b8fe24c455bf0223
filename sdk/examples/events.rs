//! Listens for live events.

use std::time::Duration;

use cordboard::users::GetUser;
use cordboard::{Client, Connection, Credentials, Notification, Registry};
use cordboard_sandbox::{ACCESS_TOKEN, Options, Sandbox};
use serde_json::json;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sandbox = Sandbox::new(Registry::linked()?, Options::default())?;
    let connection = Connection::at("http://localhost", Credentials::access_token(ACCESS_TOKEN));
    let client = Client::builder(connection).with_transport(sandbox.service()).build()?;

    let user = client.send(GetUser::new("name:Ana Ribeiro")).await?;
    let id = user.id.into_option().ok_or("the user has no id")?;
    let topic = format!("v2.users.{id}.routingStatus");
    let mut notifications = client.listen([&topic]);

    // Someone else, who keeps changing that status.
    tokio::spawn(async move {
        for status in ["IDLE", "OFF_QUEUE"].into_iter().cycle() {
            let params = json!({"userId": id, "body": {"status": status}});
            client.call("putUserRoutingstatus", params).await.expect("the status changes");
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    });

    match tokio::time::timeout(Duration::from_secs(30), notifications.try_next()).await?? {
        Some(Notification::Event(event)) => {
            println!("{}", event.json);
            assert_eq!(event.topic, topic);
        }
        // A listener that runs for long should also expect `Notification::Gap`, after a lost connection.
        other => panic!("expected an event, not {other:?}"),
    }
    Ok(())
}
