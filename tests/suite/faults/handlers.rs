//! A handler that was written to `docs/plugins.md`, and takes its writes' replies at their word.

use std::sync::Mutex;

use cordboard::Params;
use cordboard_registry::{Context, Failure, Handler, async_trait, operation};
use cordboard_runs::RowOutcome::{Applied, Partial};
use serde_json::{Value, json};

use super::api::items;
use super::network::Fate;
use super::org::{Org, rows};

/// The name that the handler was given, each time that it ran.
static ENTERED: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Create a queue, describe it, and give it a first member.
#[operation(handler, effect = write, output = Vec<String>)]
pub struct OpenTestDesk {
    /// The queue's name.
    pub name: String,
    /// Its first member.
    pub user_id: String,
}

#[async_trait]
impl Handler for OpenTestDesk {
    async fn run(self, context: &dyn Context) -> Result<Vec<String>, Failure> {
        ENTERED.lock().unwrap().push(self.name.clone());
        let id = call(context, "postRoutingQueues", json!({ "body": { "name": self.name } })).await?["id"].take();
        let mut queue = call(context, "getRoutingQueue", json!({ "queueId": id })).await?;
        queue["description"] = format!("The desk {}", queue["name"].as_str().unwrap_or("with no name")).into();
        call(context, "putRoutingQueue", json!({ "queueId": id, "body": queue })).await?;
        call(context, "postRoutingQueueMembers", json!({ "queueId": id, "body": [{ "id": self.user_id }] })).await?;
        Ok(vec![id.as_str().unwrap().to_owned()])
    }
}

async fn call(context: &dyn Context, name: &str, params: Value) -> Result<Value, Failure> {
    Ok(context.call(name, Params::encode(&params).unwrap()).await?.decode().unwrap())
}

fn times_entered(name: &str) -> usize {
    ENTERED.lock().unwrap().iter().filter(|own| *own == name).count()
}

#[tokio::test(start_paused = true)]
async fn it_creates_reads_back_and_edits_under_lag_and_is_entered_once() {
    let org = Org::lagging();
    let plan = org.plan(rows("openTestDesk", [json!({ "name": "Help", "userId": org.user(2) })])).await;
    assert_eq!((plan.steps().len(), org.writes().len()), (3, 0));
    let report = org.apply(plan).await.is(&[Applied]);
    org.settle().await;

    let id = org.queue("Help");
    assert_eq!(report.rows[0].body.as_ref().unwrap().decode::<Value>().unwrap(), json!([id]));
    assert_eq!(org.api.get(&format!("routing/queues/{id}"))["description"], "The desk Help");
    assert_eq!(org.members(&id), [org.user(2)]);
    assert_eq!(times_entered("Help"), 1);

    org.undo().await.all_are(Applied);
    org.settle().await;
    assert_eq!(org.api.find(&format!("routing/queues/{id}")), None);
}

#[tokio::test(start_paused = true)]
async fn with_a_step_failed_the_run_reports_steps_and_resumes_without_the_handler() {
    let org = Org::new();
    org.at_write(2, Fate::refused(400));
    let report =
        org.run(rows("openTestDesk", [json!({ "name": "Sorry", "userId": org.user(2) })])).await.is(&[Partial]);
    let steps: Value = report.rows[0].body.as_ref().unwrap().decode().unwrap();
    let outcomes: Vec<&Value> = items(&steps).iter().map(|step| &step["outcome"]).collect();
    assert_eq!(outcomes, ["done", "done", "failed"]);

    let report = org.resume().await.is(&[Applied]);
    assert_eq!(report.rows[0].body.as_ref().unwrap().decode::<Value>().unwrap(), json!([org.queue("Sorry")]));
    assert_eq!(org.members(&org.queue("Sorry")), [org.user(2)]);
    assert_eq!((times_entered("Sorry"), org.writes().len()), (1, 4));
}
