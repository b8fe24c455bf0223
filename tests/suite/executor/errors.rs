//! What an error holds besides its message, and how each surface words it.

use std::error::Error as _;
use std::io;

use cordboard::{Client, Connection, Credentials, Error, Remedy, Tap};
use serde_json::json;

use crate::support::{Answer, Platform, Shell, assert_has, call};

fn io_cause(error: &Error) -> Option<io::ErrorKind> {
    std::iter::successors(error.source(), |cause| (*cause).source())
        .find_map(|cause| cause.downcast_ref::<io::Error>())
        .map(io::Error::kind)
}

#[tokio::test(start_paused = true)]
async fn the_underlying_error_is_the_source() {
    let error = Platform::new(|_| Answer::refused()).client().call("getUsers", ()).await.unwrap_err();
    assert_eq!(io_cause(&error.during("listing")), Some(io::ErrorKind::ConnectionRefused));

    let folder = tempfile::tempdir().unwrap();
    let download = Platform::always(json!({})).client().download(call("getUsers", json!({}))).await.unwrap();
    let error = download.save(folder.path().join("absent/users.json")).await.unwrap_err();
    assert_eq!(io_cause(&error), Some(io::ErrorKind::NotFound));

    let connection = Connection::at("not a URL", Credentials::default());
    assert_has(Client::new(connection).unwrap_err().source().unwrap(), "relative URL");
}

#[tokio::test]
async fn a_remedy_is_data_and_not_in_the_message() {
    let plain = Connection::at("http://gateway.test", Credentials::default());
    let client = Platform::always(json!({})).client();
    let nobody = Platform::always(json!({})).client_as(Credentials::default());
    for (error, remedy) in [
        (Client::new(plain.clone()).unwrap_err(), Remedy::AllowHttp),
        (client.call("zzzzzzzzzz", ()).await.unwrap_err(), Remedy::SearchOperations),
        (
            client.call("getUsers", json!({"zzzzzz": 1})).await.unwrap_err(),
            Remedy::DescribeOperation("getUsers".into()),
        ),
        (nobody.call("getUsers", ()).await.unwrap_err(), Remedy::SignIn),
    ] {
        assert_eq!(error.remedy(), Some(&remedy), "{error}");
        assert!(!error.to_string().contains("cordboard "), "{error}");
    }
    assert!(Client::new(plain.tap(|plain| plain.allow_http = true)).is_ok());
    assert_eq!(client.call("getUsr", ()).await.unwrap_err().remedy(), None);
}

#[tokio::test]
async fn the_command_words_a_remedy_and_says_a_cause_once() {
    let shell = Shell::at(&Platform::always(json!({}))).await;
    shell.run("call zzzzzzzzzz").await.exits(2).says("search with `cordboard list --search`");
    shell.run("call getUsers zzzzzz=1").await.exits(2).says("see `cordboard describe getUsers`");
    shell.run("call getUsers --profile absent").await.exits(2).says("`cordboard profile add`");
    let line = shell.pipe(r#"{"operation": "getUsers", "params": {"zzzzzz": 1}}"#, "batch").await.json();
    assert_has(&line["error"]["message"], "see `cordboard describe getUsers`");

    let run = shell.run("upload /uploads/v2/contactlist absent.csv").await.exits(2);
    assert_eq!(run.stderr.matches("os error 2").count(), 1, "{run:?}");
}
