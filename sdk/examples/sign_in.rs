//! Signs in with client credentials.

use cordboard::{Client, Connection, Credentials, Registry};
use cordboard_sandbox::{CLIENT_ID, CLIENT_SECRET, Options, Sandbox};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sandbox = Sandbox::new(Registry::linked()?, Options::default())?;
    // For a real org, use `Connection::new(region, credentials)` and no transport, or `Client::from_env()`.
    let connection = Connection::at("http://localhost", Credentials::client(CLIENT_ID, CLIENT_SECRET));
    let client = Client::builder(connection).with_transport(sandbox.service()).build()?;

    // The first call would do this too. From here on, the token is renewed when it must be.
    client.sign_in().await?;
    let token: serde_json::Value = client.check_token().await?.decode()?;
    println!("Signed in to {}", token["organization"]["name"]);
    assert_eq!(token["OAuthClient"]["id"], CLIENT_ID);
    Ok(())
}
