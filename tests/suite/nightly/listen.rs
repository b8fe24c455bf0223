//! `listen` for a program.

use serde_json::Value;

use crate::support::Shell;

#[tokio::test]
async fn topics_take_names_and_come_from_a_file_and_a_gap_passes_the_filter() {
    let (_sandbox, url) = Shell::sandbox("").await;
    let shell = Shell::signing_in_at(&url, "sandbox", "sandbox");
    // Without its ending, this one's name is the start of the other's topic.
    let queue = shell.run("call postRoutingQueues body.name=Support.users.EU").await.exits(0).json();
    shell.write(
        "topics.txt",
        "\u{feff}# People\r\n\r\n v2.users.email:ANA.ribeiro@example.com?presence&routingStatus \r\n",
    );
    let mut listener =
        shell.start("listen v2.routing.queues.name:Support.users.EU.users --file topics.txt --jq .topicName");
    assert_eq!(Shell::line(listener.stderr.as_mut().unwrap()).await, "Listening to 2 topics.");
    let stdout = listener.stdout.as_mut().unwrap();

    let status =
        shell.run("call putUserRoutingstatus userId=email:ana.ribeiro@example.com body.status=IDLE").await.json();
    assert_eq!(Shell::line(stdout).await, format!("\"v2.users.{}.routingStatus\"", status["userId"].as_str().unwrap()));
    shell
        .run("call setQueueMembers queueId=name:Support.users.EU userIds=email:ana.ribeiro@example.com")
        .await
        .exits(0);
    assert_eq!(Shell::line(stdout).await, format!("\"v2.routing.queues.{}.users\"", queue["id"].as_str().unwrap()));

    // A second socket on a channel drops the first.
    let channels = shell.run("call getNotificationsChannels").await.json();
    drop(tokio_tungstenite::connect_async(channels["entities"][0]["connectUri"].as_str().unwrap()).await.unwrap());
    let gap: Value = serde_json::from_str(&Shell::line(stdout).await).unwrap();
    assert_eq!(gap["topicName"], "cordboard.gap");
    assert!(gap["eventBody"]["from"].as_str().unwrap() < gap["eventBody"]["to"].as_str().unwrap());
}

#[tokio::test]
async fn a_topic_that_would_subscribe_to_nothing_is_refused() {
    let shell = Shell::new();
    shell.run("listen v2.users.email:nobody@example.com.presence --sandbox").await.exits(2).says("nobody@example.com");
    shell.run("listen v2.audits.entitytype.name:Queue --sandbox").await.exits(2).says("give the id");
    shell.write("topics.csv", "Topic\nv2.users.u.presence\n");
    shell.run("listen --file topics.csv --sandbox").await.exits(2).says("line 1 of topics.csv");
}
