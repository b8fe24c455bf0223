//! Runs an operation whose name is known only at run time.

use cordboard::{Client, Connection, Credentials, Registry};
use cordboard_sandbox::{ACCESS_TOKEN, Options, Sandbox};
use serde_json::{Value, json};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sandbox = Sandbox::new(Registry::linked()?, Options::default())?;
    let connection = Connection::at("http://localhost", Credentials::access_token(ACCESS_TOKEN));
    let client = Client::builder(connection).with_transport(sandbox.service()).build()?;

    let reply = client.call("getUser", json!({"userId": "name:Ana Ribeiro"})).await?;
    println!("{}: {}", reply.status(), reply.json()?);
    assert_eq!(reply.decode::<Value>()?["email"], "ana.ribeiro@example.com");

    let refused = client.call("getUser", json!({})).await.unwrap_err();
    assert_eq!(refused.message(), r#"Missing the required parameter "userId" when calling getUser"#);
    Ok(())
}
