//! Downloads, uploads, and where the token may go.

use std::time::Duration;

use cordboard::{ErrorKind, Tap};
use serde_json::json;

use crate::support::{Answer, Platform, assert_has, call};

fn redirecting(status: u16, location: &'static str, file: fn() -> Answer) -> Platform {
    Platform::new(move |seen| if seen.index == 0 { Answer::empty(status).header("location", location) } else { file() })
}

fn get_download() -> cordboard::Call {
    call("getDownload", json!({"downloadId": "d"}))
        .tap(|call| call.headers = vec![("x-gateway-key".into(), "k".into())])
}

#[tokio::test]
async fn another_origin_gets_neither_the_token_nor_the_headers() {
    let elsewhere = [
        "https://storage.test/f?sig=1",
        "https://api.test:8443/f",
        "https://api.test.storage.test/f",
        "//storage.test/f",
    ];
    for (status, location) in [302, 303, 307, 301].into_iter().zip(elsewhere) {
        let platform = redirecting(status, location, || Answer::raw("text/csv", "a,b\n"));
        assert_eq!(platform.client().execute(get_download()).await.unwrap().bytes(), b"a,b\n");
        assert!(platform.seen()[1].headers.is_empty(), "{location}");
    }
    let platform = redirecting(302, "/api/v2/moved", || Answer::raw("text/csv", "a,b"));
    assert_eq!(platform.client().execute(get_download()).await.unwrap().json().unwrap().text(), "\"a,b\"");
    assert_eq!(platform.seen()[1].header("authorization"), Some("Bearer given-token"));
}

#[tokio::test]
async fn a_link_gets_the_token_only_on_the_api_host() {
    let platform = Platform::always(json!({}));
    for link in ["/api/v2/downloads/d", "https://api.test/api/v2/downloads/d", "https://storage.test/f"] {
        platform.client().download_link(link).await.unwrap();
    }
    assert_eq!(
        platform.seen().iter().map(|seen| seen.header("authorization").is_some()).collect::<Vec<_>>(),
        [true, true, false]
    );
    for link in ["http://storage.test/f", "file:///etc/hostname"] {
        assert_has(platform.client().download_link(link).await.unwrap_err(), "cannot be followed");
    }
}

#[tokio::test]
async fn a_write_is_not_sent_on_and_a_loop_ends() {
    let platform = redirecting(307, "https://storage.test/f", || unreachable!());
    let error = platform.client().call("deleteUser", json!({"userId": "u"})).await.unwrap_err();
    assert_eq!(error.status().unwrap(), 307);
    let looping = Platform::new(|_| Answer::empty(302).header("location", "/again"));
    assert_has(looping.client().execute(get_download()).await.unwrap_err(), "more than 10 times");
}

#[tokio::test(start_paused = true)]
async fn a_download_times_out_on_silence_and_not_on_length() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.csv");
    let slow = redirecting(303, "https://storage.test/f", || {
        Answer::raw("text/csv", "ab").trickled(10, Duration::from_secs(15))
    });
    assert_eq!(slow.client().download(get_download()).await.unwrap().save(&path).await.unwrap(), 20);

    let silent: fn() -> Answer = || Answer::raw("text/csv", "x").trickled(2, Duration::from_secs(17));
    for (file, kind) in
        [(silent, ErrorKind::Timeout), (|| Answer::raw("text/csv", "x").broken_off(), ErrorKind::Network)]
    {
        let download =
            redirecting(303, "https://storage.test/f", file).client().download(get_download()).await.unwrap();
        assert_eq!(download.save(&path).await.unwrap_err().kind(), kind);
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "ab".repeat(10), "the earlier file stays");
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[tokio::test(start_paused = true)]
async fn a_presigned_upload_has_its_headers_and_no_token_and_is_reread_for_a_retry() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let content: Vec<u8> = (0..300_000).map(|number| number as u8).collect();
    std::fs::write(&file, &content).unwrap();
    let platform = Platform::new(|seen| match seen.index {
        0 => Answer::json(
            json!({"url": "https://api.test/put?sig=1", "uploadKey": "k", "headers": {"x-amz-acl": "private"}}),
        ),
        1 => Answer::empty(503),
        _ => Answer::empty(200),
    });
    let upload = call("postUploadsRecordings", json!({"body": {}})).tap(|call| call.upload = Some(file.path().into()));
    assert_has(platform.client().execute(upload).await.unwrap().json().unwrap(), "uploadKey");
    assert_eq!(platform.lines()[1..], ["PUT /put?sig=1"; 2]);
    for put in &platform.seen()[1..] {
        assert_eq!((put.header("x-amz-acl"), put.header("authorization")), (Some("private"), None));
        assert!(put.body == content);
    }
}

#[tokio::test]
async fn a_missing_file_is_refused_before_anything_is_made() {
    let platform = Platform::always(json!({}));
    let upload =
        call("postUploadsRecordings", json!({"body": {}})).tap(|call| call.upload = Some("no-such.wav".into()));
    let error = platform.client().execute(upload).await.unwrap_err();
    assert_eq!((error.kind(), platform.seen().len()), (ErrorKind::Refused, 0));
}

#[tokio::test]
async fn a_multipart_upload_keeps_every_field_and_takes_the_token() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my \"list\".csv");
    std::fs::write(&path, "id\n1\n").unwrap();
    let platform = Platform::always(json!({"uploadUri": "https://api.test/uploads/prompt"}));
    let fields = [("id".into(), "l1".into()), ("fileType".into(), "contactlist".into())];
    platform.client().upload_form("/uploads/v2/contactlist", &fields, &path).await.unwrap();
    let seen = platform.only();
    let boundary = seen.header("content-type").unwrap().strip_prefix("multipart/form-data; boundary=").unwrap();
    assert_eq!(
        seen.text().replace(boundary, "B").replace("Content-Disposition: form-data;", "D"),
        "--B\r\nD name=\"id\"\r\n\r\nl1\r\n--B\r\nD name=\"fileType\"\r\n\r\ncontactlist\r\n--B\r\nD name=\"file\"; \
         filename=\"my %22list%22.csv\"\r\nContent-Type: application/octet-stream\r\n\r\nid\n1\n\r\n--B--\r\n"
    );

    let prompt =
        call("postArchitectPromptResources", json!({"promptId": "p", "body": {}})).tap(|call| call.upload = Some(path));
    platform.client().execute(prompt).await.unwrap();
    let seen = &platform.seen()[2];
    assert_eq!(
        (seen.line().as_str(), seen.header("authorization")),
        ("POST /uploads/prompt", Some("Bearer given-token"))
    );
}

#[tokio::test]
async fn an_uploads_headers_may_come_as_a_list() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let platform =
        Platform::always(json!({"uploadUrl": "/put", "uploadHeaders": [{"name": "x-amz-acl", "value": "private"}]}));
    let upload = call("postExternalcontactsImportCsvUploads", json!({"body": {}}))
        .tap(|call| call.upload = Some(file.path().into()));
    platform.client().execute(upload).await.unwrap();
    assert_eq!(platform.seen()[1].header("x-amz-acl"), Some("private"));
}

#[tokio::test(start_paused = true)]
async fn a_write_whose_result_cannot_be_fetched_says_that_it_succeeded() {
    for result in [Answer::dropped, || Answer::empty(404)] {
        let platform = redirecting(303, "/api/v2/result", result);
        let error = platform.client().call("postRoutingQueues", json!({"body": {}})).await.unwrap_err();
        assert!(error.kind() == ErrorKind::Decode && error.message().starts_with("the call succeeded"), "{error}");
        assert_eq!(platform.seen().iter().filter(|seen| seen.method == "POST").count(), 1);
    }
}
