//! Shows a change, and then makes it.

use cordboard::Tap;
use cordboard::testing::TestOrg;
use cordboard::users::models::UpdateUser;
use cordboard::users::{GetUser, GetUsers, PatchUser};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), cordboard::Error> {
    // On a real org: `let changes = Changes::in_home(&Client::from_env()?)?;`
    let org = TestOrg::new()?;
    let user = org.client.list(GetUsers::new()).try_next().await?.expect("the sandbox has users");
    let id = user.id.get().expect("each has an id");

    // Only the fields that change: the version is supplied when the plan is applied.
    let update = UpdateUser::default().tap(|update| update.title = "Night lead".into());
    let plan = org.changes.plan(PatchUser::new(id, update)).await?;
    for change in plan.steps().iter().flat_map(|step| &step.changes) {
        println!("{}: {:?} to {:?}", change.field, change.before, change.after);
    }
    assert!(org.take_sent().iter().all(|request| request.method == "GET"));

    org.changes.apply(plan).await?;
    assert_eq!(org.client.send(GetUser::new(id)).await?.title, "Night lead".into());
    Ok(())
}
