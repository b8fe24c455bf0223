//! Tests your own code against the sandbox: a larger org, and a client that lacks a permission.

use cordboard::users::{DeleteUser, GetUsers};
use cordboard::{Client, Connection, Credentials, Error, Registry, Tap};
use cordboard_sandbox::{CLIENT_ID, CLIENT_SECRET, LIMITED_CLIENT_ID, LIMITED_CLIENT_SECRET, Options, Sandbox};

/// The code under test.
async fn delete_inactive_users(client: &Client) -> Result<usize, Error> {
    let inactive = client.list(GetUsers::new().tap(|request| request.state = Some("inactive".into()))).all().await?;
    for id in inactive.iter().filter_map(|user| user.id.get()) {
        client.send(DeleteUser::new(id)).await?;
    }
    Ok(inactive.len())
}

// In your own crate, this is a `#[tokio::test]`.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut options = Options::default();
    options.users = 360;
    let sandbox = Sandbox::new(Registry::linked()?, options)?;
    let client_of = |id, secret| {
        let connection = Connection::at("http://localhost", Credentials::client(id, secret));
        Client::builder(connection).with_transport(sandbox.service()).build()
    };

    let denied = delete_inactive_users(&client_of(LIMITED_CLIENT_ID, LIMITED_CLIENT_SECRET)?).await.unwrap_err();
    assert_eq!(denied.status().map(u16::from), Some(403));

    let administrator = client_of(CLIENT_ID, CLIENT_SECRET)?;
    assert_eq!(delete_inactive_users(&administrator).await?, 30);
    assert_eq!(delete_inactive_users(&administrator).await?, 0);
    Ok(())
}
