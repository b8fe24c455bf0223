//! Changes many objects as one run, and takes that back.

use cordboard::Tap;
use cordboard::testing::TestOrg;
use cordboard::users::models::{UpdateUser, User};
use cordboard::users::{GetUsers, PatchUser};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), cordboard::Error> {
    let org = TestOrg::new()?;
    let departments = |users: Vec<User>| Vec::from_iter(users.into_iter().map(|user| user.department));
    let users = org.client.list(GetUsers::new()).all().await?;

    let update = UpdateUser::default().tap(|update| update.department = "Returns".into());
    let moves = users.iter().take(3).filter_map(|user| Some(PatchUser::new(user.id.get()?, update.clone())));
    let applied = org.changes.apply(org.changes.plan_all(moves).await?).await?;

    // `plan_undo` shows it first.
    org.changes.undo(&applied.run.expect("three users were moved")).await?;
    assert_eq!(departments(org.client.list(GetUsers::new()).all().await?), departments(users));
    Ok(())
}
