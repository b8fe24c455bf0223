//! Flows, scripts, audio and templates, which are files of their own.

use std::sync::Arc;

use cordboard::CallContext;
use cordboard_executor::internal::Supervisor;
use cordboard_snapshots::{Promotion, Side, uses};
use serde_json::json;

use super::org::{Org, files, kinds, troubles};
use crate::support::assert_has;

const FLOW: &str = "inqueueCall:\n  name: Hold\n  tasks:\n    - transferToAcd:\n        targetQueue:\n          lit:\n            name: Waiting\n";
const AUDIO: &[u8] = b"RIFF\0\xff\xfeWAVE";
const OBJECTS: &str = r#"
kind: flow
type: INQUEUECALL
name: Hold
definition: {file: hold.txt}
---
kind: queue
name: Waiting
queueFlow: name:Hold
onHoldPrompt: name:Music
defaultScripts: {CALL: name:Greeting}
---
kind: prompt
name: Music
---
kind: prompt-resource
promptId: name:Music
language: en-us
ttsString: Please hold
audio: {file: music.wav}
---
kind: script
name: Greeting
published: true
definition: |
  {
    "name": "Greeting",
    "pages": []
  }
---
kind: integration
name: Web
integrationType: {id: custom-rest-actions}
intendedState: ENABLED
config: {notes: For lookups}
---
kind: data-action
integrationId: name:Web
category: Orders
name: Find
contract: {input: {inputSchema: {type: object}}, output: {successSchema: {type: object}}}
config:
  request: {requestType: GET, requestUrlTemplate: "https://example.com/${input.id}", requestTemplate: "${input.rawRequest}\r\n"}
"#;

async fn filled() -> (Org, Promotion) {
    let org = Org::empty();
    org.file("typed/hold.txt", FLOW);
    org.file("typed/music.wav", AUDIO);
    let promotion = Promotion::of(org.file("typed/all.yaml", OBJECTS));
    let plan = org.promote(&promotion).await;
    let import = plan.steps().iter().find(|step| step.operation == "postFlowsJobs").unwrap();
    assert_has(import.irreversible.as_ref().unwrap(), "it publishes the flow");
    (org, promotion)
}

#[tokio::test(start_paused = true)]
async fn they_are_files_beside_their_objects_and_reach_another_org() {
    let ((org, _), copy) = (filled().await, Org::new(3, true));
    assert!(org.snapshot("a", &Default::default()).await.unread.is_empty());
    let written = files(&org.path("a"));
    assert_eq!(written["flow/INQUEUECALL,Hold~flow.yaml"], FLOW.as_bytes());
    assert_eq!(written["prompt-resource/Music,en-us~audio.wav"], AUDIO);
    assert_eq!(written["data-action/Web,Orders,Find~requesttemplate.vm"], b"${input.rawRequest}\r\n");
    assert_has(org.read("a/queue/Waiting.yaml"), "queueFlow: name:Hold\n");

    copy.promote(&Promotion::of(org.side())).await;
    copy.snapshot("a", &Default::default()).await;
    assert!(files(&copy.path("a")) == written);
    for side in [copy.side(), Side::Path(copy.path("a"))] {
        let found = uses(copy.client.registry(), &side, "queue", "Waiting", &Default::default()).await.unwrap().uses;
        assert_eq!(
            Vec::from_iter(found.iter().map(|own| [&*own.kind, &own.name, &own.field])),
            [["flow", "INQUEUECALL/Hold", "definition"]]
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_flow_that_someone_has_published_since_the_plan_is_a_conflict() {
    let (org, promotion) = filled().await;
    org.file("typed/hold.txt", format!("{FLOW}  # ours\n"));
    let ours = org.plan(&promotion).await.unwrap();
    org.file("typed/hold.txt", format!("{FLOW}  # theirs\n"));
    org.promote(&promotion).await;
    assert_has(troubles(&org.apply(&ours).await).concat(), "someone has changed the flow INQUEUECALL/Hold");
    org.snapshot("a", &kinds(&["flow"])).await;
    assert_has(org.read("a/flow/INQUEUECALL,Hold~flow.yaml"), "# theirs");
}

#[tokio::test(start_paused = true)]
async fn a_definition_of_another_flow_or_one_that_fails_publishes_nothing() {
    let (org, promotion) = filled().await;
    for (old, new, cause) in
        [("name: Hold", "name: Other", "that of another flow"), ("Waiting", "Nosuch", "could not find 'Nosuch'")]
    {
        org.file("typed/hold.txt", FLOW.replace(old, new));
        assert_has(troubles(&org.apply(&org.plan(&promotion).await.unwrap()).await).concat(), cause);
    }
    let flows = org.call("getFlows", json!({})).await;
    assert_eq!([&flows["total"], &flows["entities"][0]["publishedVersion"]["id"]], [&json!(1), &json!("1.0")]);
}

#[tokio::test(start_paused = true)]
async fn a_script_is_replaced_in_place_and_never_behind_a_policys_back() {
    struct Policy;
    impl Supervisor for Policy {}

    let (org, promotion) = filled().await;
    let (id, mut context) = (org.get("script", "Greeting").await["id"].clone(), CallContext::default());
    org.file("typed/all.yaml", OBJECTS.replace(r#""pages": []"#, r#""pages": 2"#));
    context.supervise(Arc::new(Policy));
    let plan = promotion.plan(&org.client.with_context(context), &org.journals, drop).await.unwrap().plan;
    assert_has(troubles(&Vec::from_iter(plan.rows())).concat(), "cannot be made under a policy");
    assert_eq!(org.promote(&promotion).await.steps().len(), 1);
    assert_eq!(org.get("script", "Greeting").await["id"], id);
}
