//! Streams every user, across all the pages.

use cordboard::users::GetUsers;
use cordboard::{Client, Connection, Credentials, Registry, Tap};
use cordboard_sandbox::{ACCESS_TOKEN, Options, Sandbox};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sandbox = Sandbox::new(Registry::linked()?, Options::default())?;
    let connection = Connection::at("http://localhost", Credentials::access_token(ACCESS_TOKEN));
    let client = Client::builder(connection).with_transport(sandbox.service()).build()?;

    // The platform lists only active users unless it is told otherwise.
    let mut users = client.list(GetUsers::new().tap(|request| request.state = Some("any".into())));
    let mut count = 0;
    while let Some(user) = users.try_next().await? {
        println!("{}", user.email.as_deref().unwrap_or("no email"));
        count += 1;
    }
    assert_eq!(count, Options::default().users);
    Ok(())
}
