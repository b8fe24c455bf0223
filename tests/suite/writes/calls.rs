//! A PUT made of pairs, and the org's name.

use crate::support::TappedOrg;

#[tokio::test]
async fn a_put_made_only_of_pairs_is_refused_unless_it_is_to_replace() {
    let org = TappedOrg::start().await;
    let put = "call putRoutingQueue queueId=name:Sales body.name=Sales body.description=Hi";
    org.shell.run(put).await.exits(2).says("cordboard set queue NAME").says("--replace");
    org.shell.run(&format!(r#"{put} --params {{"queueId":"q"}}"#)).await.exits(2);
    org.shell.run("call putRoutingSettings body.resetAgentScoreOnPresenceChange=true").await.exits(2).says("--replace");
    org.shell.run(&format!("{put} --plan")).await.exits(0);
    assert!(org.take_writes().is_empty());
    for flag in ["--replace", "--body {}", r#"--params {"body":{}}"#] {
        org.shell.run(&format!("{put} {flag}")).await.exits(0);
        let [sent] = &org.take_writes()[..] else { panic!("one write") };
        assert!(sent.ends_with(r#" {"name":"Sales","description":"Hi"}"#), "{sent}");
    }
}

#[tokio::test]
async fn every_plan_and_run_names_its_org() {
    let org = TappedOrg::start().await;
    let own = org.shell.run("call getTokensMe").await.exits(0).json()["organization"].take();
    let named = format!("{} ({}) at {}", own["name"].as_str().unwrap(), own["id"].as_str().unwrap(), org.url);
    let task = "call setUserSkills userId=email:ana.ribeiro@example.com skills=Billing:0.5";
    for line in [
        "set queue Sales description=A",
        "set queue Sales description=A --apply",
        "undo",
        "undo --apply",
        "bulk postRoutingSkills body.name=New --save-plan plan.json",
        "apply plan.json --show",
        "apply plan.json",
        &format!("{task} --plan"),
        task,
    ] {
        org.shell.run(line).await.exits(0).says(&named);
    }
    let line =
        r#"{"operation":"setUserSkills","params":{"userId":"email:ana.ribeiro@example.com","skills":"Billing:1.5"}}"#;
    org.shell.pipe(line, "batch").await.exits(0).says(&named);
}
