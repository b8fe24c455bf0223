//! Reads objects by what people call them.

use cordboard::testing::TestOrg;
use cordboard::users::{GetUser, GetUsers};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), cordboard::Error> {
    let client = TestOrg::new()?.client;
    let someone = client.list(GetUsers::new()).try_next().await?.expect("the sandbox has users");
    let email = someone.email.get().expect("each has an email");

    // The operation that reads one gives the kind and the type. A name or an id would do too.
    let user = client.get::<GetUser>(email).await?;
    println!("{email} is {:?}", user.name.get());
    assert_eq!(user.id, someone.id);
    Ok(())
}
