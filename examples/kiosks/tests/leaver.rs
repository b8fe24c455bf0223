//! The task on a sandbox, which stands in for the helpdesk too.

use cordboard::testing::TestOrg;
use cordboard::users::GetUser;
use cordboard::users::enums::UserState;
use kiosks::{GetTicket, GetTickets, OffboardLeaver};

const ANA: &str = "ana.ribeiro@example.com";

#[tokio::test]
async fn a_leaver_is_offboarded_with_a_ticket_and_brought_back() -> Result<(), cordboard::Error> {
    let org = TestOrg::new()?;
    let plan = org.changes.plan(OffboardLeaver::new(format!("email:{ANA}"))).await?;
    assert_eq!(plan.steps().last().unwrap().service.as_deref(), Some("helpdesk"));
    assert!(org.take_sent().iter().all(|request| request.service.is_none()));

    let run = org.changes.apply(plan).await?.run.unwrap();
    let opened = org.take_sent().into_iter().find(|request| request.service.is_some()).unwrap();
    assert_eq!([opened.method, opened.path], ["POST", "/v1/tickets"]);
    let ticket = org.client.get::<GetTicket>("Collect the keys of Ana Ribeiro").await?;
    assert_eq!(ticket.text, Some(format!("{ANA} has left.")));

    // Everything comes back but her revoked tokens, and undo says so.
    let stays = org.changes.undo(&run).await.unwrap_err();
    assert_eq!(stays.applied.rows.iter().filter(|row| row.error.is_some()).count(), 1, "{stays}");
    assert!(org.client.list(GetTickets::new()).all().await?.is_empty());
    assert_eq!(org.client.get::<GetUser>(ANA).await?.state, UserState::Active);
    Ok(())
}
