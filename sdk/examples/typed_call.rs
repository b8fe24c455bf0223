//! Reads a user by email, and changes the title.

use cordboard::users::models::UpdateUser;
use cordboard::users::{GetUser, PatchUser};
use cordboard::{Client, Connection, Credentials, Registry, Tap};
use cordboard_sandbox::{ACCESS_TOKEN, Options, Sandbox};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sandbox = Sandbox::new(Registry::linked()?, Options::default())?;
    let connection = Connection::at("http://localhost", Credentials::access_token(ACCESS_TOKEN));
    let client = Client::builder(connection).with_transport(sandbox.service()).build()?;

    let ana = "email:ana.ribeiro@example.com";
    let user = client.send(GetUser::new(ana)).await?;
    let update = UpdateUser::default().tap(|update| {
        update.version = user.version;
        update.title = "Team lead".into();
    });
    let user = client.send(PatchUser::new(ana, update)).await?;
    println!("{:?} is now {:?}", user.name.get(), user.title.get());
    assert_eq!(user.title.as_deref(), Some("Team lead"));
    Ok(())
}
