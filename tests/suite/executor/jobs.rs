//! Start, poll and results.

use std::time::Duration;

use cordboard::analytics::PostAnalyticsConversationsDetailsJobs;
use cordboard::registry::{Descriptor, Job};
use cordboard::{Call, ErrorKind, Payload, Registry, Tap};
use serde_json::{Value, json};
use tokio::time::Instant;

use super::every_walk::required_params;
use crate::support::{Answer, Platform, assert_has, call, values};

fn start(name: &str) -> Call {
    Call::new(name, required_params(&Registry::linked().unwrap().get(name).unwrap()))
}

#[tokio::test(start_paused = true)]
async fn a_typed_job_gives_its_results_across_pages() {
    let platform = Platform::in_turn([
        json!({"jobId": "j/1"}),
        json!({"state": "QUEUED"}),
        json!({"state": "NEVER_HEARD_OF"}),
        json!({"state": "FULFILLED"}),
        json!({"conversations": [{"conversationId": "c1"}], "cursor": "next"}),
        json!({"conversations": [{"conversationId": "c2"}]}),
    ]);
    let request = PostAnalyticsConversationsDetailsJobs::new(Payload::raw(json!({"interval": "i"})));
    let found = platform.client().wait(request).all().await.unwrap();
    assert_eq!(found.iter().map(|found| found.conversation_id.as_deref().unwrap()).collect::<Vec<_>>(), ["c1", "c2"]);
    assert_eq!(platform.lines()[5], "GET /api/v2/analytics/conversations/details/jobs/j%2F1/results?cursor=next");
}

/// Each family of the fact sheet, with replies written from it: the start's, a pending poll's, and the last poll's.
#[tokio::test(start_paused = true)]
async fn each_family_is_polled_at_its_own_route_by_its_own_words() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (id, link) = (json!({"id": "j"}), "https://storage.test/f");
    let status = |word: &str| json!({"status": word, "downloadURI": link, "downloadUrl": link, "downloadURL": link});
    for (name, started, poll, pending, done, links) in [
        (
            "postAuditsQuery",
            id.clone(),
            "audits/query/j",
            json!({"state": "Running"}),
            json!({"state": "Succeeded"}),
            0,
        ),
        (
            "postUsageQuery",
            json!({"executionId": "j"}),
            "usage/query/j/results",
            json!({"queryStatus": "Running"}),
            json!({"queryStatus": "Complete"}),
            0,
        ),
        (
            "postOauthClientUsageQuery",
            json!({"executionId": "j"}),
            "oauth/clients/x/usage/query/results/j",
            json!({}),
            json!({"queryStatus": "Complete"}),
            0,
        ),
        (
            "postUsageAggregatesQueryJobs",
            id.clone(),
            "usage/aggregates/query/jobs/j",
            json!({"queryStatus": "Queued"}),
            json!({"queryStatus": "Succeeded"}),
            0,
        ),
        (
            "postRecordingBatchrequests",
            id.clone(),
            "recording/batchrequests/j",
            status("InProgress"),
            status("Completed"),
            0,
        ),
        (
            "postFlowsDatatableExportJobs",
            id.clone(),
            "flows/datatables/x/export/jobs/j",
            status("Processing"),
            status("Succeeded"),
            1,
        ),
        (
            "postFlowsDatatableImportCsvJobs",
            json!({"id": "j", "uploadURI": link}),
            "flows/datatables/x/import/jobs/j",
            status("WaitingForUpload"),
            status("Succeeded"),
            0,
        ),
        (
            "postFlowsJobs",
            json!({"id": "j", "presignedUrl": link}),
            "flows/jobs/j",
            status("Started"),
            status("Success"),
            0,
        ),
        ("postFlowsExportJobs", id.clone(), "flows/export/jobs/j", status("Started"), status("Success"), 1),
        (
            "postFlowsInstancesJobs",
            id.clone(),
            "flows/instances/jobs/j",
            json!({"jobState": "Running"}),
            json!({"jobState": "Success"}),
            0,
        ),
        (
            "postExternalcontactsContactsExports",
            id.clone(),
            "externalcontacts/contacts/exports/j",
            status("RUNNING"),
            status("SUCCEEDED"),
            1,
        ),
        (
            "postKnowledgeKnowledgebaseExportJobs",
            id.clone(),
            "knowledge/knowledgebases/x/export/jobs/j",
            status("Started"),
            status("PartialCompleted"),
            1,
        ),
        (
            "postTaskmanagementWorkitemsQueryJobs",
            id.clone(),
            "taskmanagement/workitems/query/jobs/j",
            json!({"state": "Queued"}),
            json!({"state": "Succeeded"}),
            0,
        ),
        (
            "postWorkforcemanagementAdherenceHistoricalBulk",
            json!({"job": id}),
            "workforcemanagement/adherence/historical/bulk/jobs/j",
            json!({"job": {"status": "Processing"}}),
            json!({"job": {"status": "Complete"}, "downloadUrls": [link, link]}),
            2,
        ),
        (
            "postWorkforcemanagementTeamAdherenceHistorical",
            id.clone(),
            "workforcemanagement/adherence/historical/jobs/j",
            json!({"queryState": "Processing"}),
            json!({"queryState": "Complete", "downloadUrls": [link]}),
            1,
        ),
        (
            "getOutboundContactlistImportstatus",
            json!({"percentComplete": 0}),
            "outbound/contactlists/x/importstatus",
            json!({"state": "IN_PROGRESS", "percentComplete": 100}),
            json!({"percentComplete": 100}),
            0,
        ),
    ] {
        let takes_file = started.to_string().contains(link);
        let uploaded = takes_file.then(|| json!({}));
        let platform = Platform::in_turn([started].into_iter().chain(uploaded).chain([pending, done]));
        let job = platform
            .client()
            .run_job(start(name).tap(|call| call.upload = takes_file.then(|| file.path().into())))
            .await;
        assert_eq!(job.unwrap_or_else(|error| panic!("{name}: {error}")).links().len(), links, "{name}");
        assert_eq!(platform.lines()[1 + usize::from(takes_file)..], vec![format!("GET /api/v2/{poll}"); 2], "{name}");
    }
}

#[tokio::test(start_paused = true)]
async fn some_jobs_say_not_yet_with_a_status() {
    for (name, statuses) in
        [("postOutboundContactlistExport", [404, 200, 400, 200]), ("getConversationRecordings", [202, 202, 202, 200])]
    {
        let platform =
            Platform::new(move |seen| Answer::json(json!([{"id": seen.index}])).status(statuses[seen.index]));
        let job = platform.client().run_job(start(name)).await.unwrap();
        assert_eq!(values(&job.results().all().await.unwrap()), json!([{"id": 3}]));
    }
}

#[tokio::test(start_paused = true)]
async fn a_lists_export_is_newer_than_its_own_start() {
    // What the poll serves before the start, and then in turn. The start is answered at 12:00:00.
    for (name, times) in [
        ("postOutboundContactlistExport", ["11:59:59.900", "11:59:59.900", "11:59:59.950"]),
        ("postOutboundDnclistExport", ["09:00:00", "11:58:00", "12:00:03"]),
    ] {
        let platform = Platform::new(move |seen| match seen.method.as_str() {
            "POST" => Answer::json(json!({"id": "x"})).header("date", "Mon, 04 Mar 2024 12:00:00 GMT"),
            _ => {
                let made = format!("2024-03-04T{}Z", times[seen.index.saturating_sub(1)]);
                Answer::json(json!({"uri": format!("https://files.test/{}", seen.index), "exportTimestamp": made}))
            }
        });
        assert_eq!(platform.client().run_job(start(name)).await.unwrap().links(), ["https://files.test/3"]);
    }
}

fn with_state(job: &Job, word: &str) -> Value {
    let nest = |path: &str, leaf: Value| {
        path.rsplit('.').filter(|key| !key.is_empty()).fold(leaf, |inner, key| match key.strip_suffix("[]") {
            Some(list) => json!({list: [inner]}),
            None => json!({key: inner}),
        })
    };
    job.state.first().map_or_else(|| json!({}), |path| nest(path, word.into()))
}

fn job_platform(descriptor: &Descriptor, last_word: &str) -> Platform {
    let (job, last_word, mut polls) = (descriptor.job.clone().unwrap(), last_word.to_owned(), 0);
    let upload = descriptor.upload.as_ref().map_or("none", |upload| &upload.url).to_owned();
    Platform::new(move |seen| {
        if seen.method != "GET" || (seen.index == 0 && !job.id.is_empty()) {
            let id = "j";
            return Answer::json(
                json!({"id": id, "jobId": id, "executionId": id, "operationId": id, "job": {"id": id}, &upload: "/put"}),
            );
        }
        polls += 1;
        Answer::json(with_state(&job, if polls == 1 { "Working" } else { &last_word }))
    })
}

#[tokio::test(start_paused = true)]
async fn every_job_ends_on_each_of_its_last_words() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let starts: Vec<_> =
        Registry::linked().unwrap().all().into_iter().filter(|operation| operation.job.is_some()).collect();
    assert_eq!(starts.len(), 132);
    for descriptor in starts {
        let job = descriptor.job.as_ref().unwrap();
        let endings = [
            (&job.success, None),
            (&job.failure, Some(ErrorKind::JobFailed)),
            (&job.resting, Some(ErrorKind::AwaitingApproval)),
        ];
        for (word, kind) in endings.iter().flat_map(|(words, kind)| words.iter().map(move |word| (word, *kind))) {
            let platform = job_platform(&descriptor, word);
            let call = start(&descriptor.name)
                .tap(|call| call.upload = descriptor.upload.as_ref().map(|_| file.path().into()));
            let outcome = platform.client().run_job(call).await;
            assert_eq!(
                outcome.as_ref().err().map(|error| error.kind()),
                kind,
                "{} at {word}: {outcome:?}",
                descriptor.name
            );
            assert_eq!(
                platform.seen().iter().skip(job.id.len().min(1)).filter(|seen| seen.method == "GET").count(),
                2,
                "{}",
                descriptor.name
            );
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_failed_job_gives_the_platforms_reason() {
    for (name, last) in [
        ("postAnalyticsUsersDetailsJobs", json!({"state": "FAILED", "errorMessage": "Too wide"})),
        ("postFlowsExportJobs", json!({"status": "Failure", "messages": [{"text": "Too wide"}]})),
        ("postFlowsDatatableExportJobs", json!({"status": "Failed", "errorInformation": {"message": "Too wide"}})),
    ] {
        let error = Platform::in_turn([json!({"id": "j", "jobId": "j"}), last])
            .client()
            .run_job(start(name))
            .await
            .unwrap_err();
        assert!(error.message().starts_with("job j of") && error.message().ends_with(": Too wide"), "{error}");
    }
}

#[tokio::test(start_paused = true)]
async fn polls_slow_down_and_stop_at_the_deadline() {
    let (platform, started) = (Platform::always(json!({"id": "j", "state": "Running"})), Instant::now());
    let slow = start("postAuditsQuery").tap(|call| call.deadline = Some(Duration::from_secs(120)));
    let error = platform.client().run_job(slow).await.unwrap_err();
    assert_eq!((error.kind(), started.elapsed().as_secs()), (ErrorKind::Timeout, 120));
    assert!(platform.seen().len() < 25);
}

#[tokio::test(start_paused = true)]
async fn a_bulk_deletion_is_never_approved() {
    let platform = Platform::always(json!({"id": "j", "state": "READY", "totalRecordings": 12}));
    let error = platform.client().run_job(start("postRecordingJobs")).await.unwrap_err();
    assert_has(error.body().unwrap(), "totalRecordings");
    assert_eq!(platform.lines(), ["POST /api/v2/recording/jobs", "GET /api/v2/recording/jobs/j"]);
}

#[tokio::test]
async fn what_could_never_end_is_refused() {
    let platform = Platform::always(json!({}));
    assert_has(platform.client().run_job(call("getUsers", json!({}))).await.unwrap_err(), "starts no job");
    assert_has(platform.client().run_job(start("postFlowsJobs")).await.unwrap_err(), "waits for a file");
    assert!(platform.seen().is_empty());
}

#[tokio::test(start_paused = true)]
async fn an_import_rests_for_confirmation_unless_told_to_skip_it() {
    for (skip, kind) in [(false, Some(ErrorKind::AwaitingApproval)), (true, None)] {
        let platform = Platform::in_turn([
            json!({"id": "j"}),
            json!({"status": "ValidationCompleted"}),
            json!({"status": "Completed"}),
        ]);
        let import = call(
            "postKnowledgeKnowledgebaseImportJobs",
            json!({"knowledgeBaseId": "k", "body": {"skipConfirmationStep": skip}}),
        );
        assert_eq!(platform.client().run_job(import).await.err().map(|error| error.kind()), kind);
    }
}

#[tokio::test]
async fn results_that_cannot_be_fetched_name_their_job() {
    let platform = Platform::new(|seen| {
        Answer::json(json!({"id": "j-7", "state": "Succeeded"})).status(if seen.index < 2 { 200 } else { 400 })
    });
    let job = platform.client().run_job(start("postAuditsQuery")).await.unwrap();
    assert_has(job.results().all().await.unwrap_err(), "the results of job j-7");
}
