//! A write needs a zone. A read takes the user's, and says what it searched.

use serde_json::json;

use super::{only_problem, read, rows};
use crate::support::{Shell, assert_has};
use crate::tasks::org::Org;

const HEADER: &str = "Callback Numbers,Callback Scheduled Time\n3175550100,";
const BOOK: &str = "bulk postConversationsCallbacks calls.csv -o jsonl";
const NEW_YORK: &str = "2027-01-05T14:00:00.000Z";
const DAY: &str = "call findConversations from=2026-04-05 to=2026-04-05";
/// The clocks go back that day, so it has 25 hours.
const IN_SYDNEY: &str = "2026-04-04T13:00:00Z/2026-04-05T14:00:00Z";

#[test]
fn a_cell_may_have_its_own_zone() {
    let sheet = |cell: &str| read("postConversationsCallbacks", format!("{HEADER}{cell}\n"));
    for cell in ["2027-01-05 09:00 -05:00", "2027-01-05 09:00 America/New_York", "2027-01-05T09:00[America/New_York]"] {
        assert_eq!(rows(&sheet(cell))[0]["body"]["callbackScheduledTime"], NEW_YORK, "{cell}");
    }
    for cell in ["2027-01-05 09:00", "2027-01-05T09:00:00", "2027-01-05"] {
        assert_has(only_problem(&sheet(cell)), "has no time zone");
    }
}

#[tokio::test]
async fn a_write_takes_the_flags_zone_or_the_profiles_and_never_the_machines() {
    let org = Org::new().await;
    let shell = Shell::new().set("TZ", "Asia/Tokyo");
    shell.write("calls.csv", format!("{HEADER}2027-01-05 09:00\n"));
    let booked = async |flags: &str| {
        let run = shell.run(&format!("{BOOK} {flags}")).await.exits(0);
        run.json()["params"]["body"]["callbackScheduledTime"].take()
    };
    shell.run(&format!("{BOOK} --sandbox")).await.exits(2).says("has no time zone").says("--time-zone");
    assert_eq!(booked("--sandbox --time-zone America/New_York").await, NEW_YORK);
    let hosts = format!("--api-url {0} --login-url {0}", org.url);
    let add = format!("profile add ny {hosts} --client-id sandbox --secret-stdin --time-zone America/New_York");
    shell.pipe("sandbox", &add).await.exits(0);
    assert_eq!(booked("--profile ny").await, NEW_YORK);
    assert_eq!(booked("--profile ny --time-zone UTC").await, "2027-01-05T09:00:00.000Z");
    shell.run(DAY).await.exits(0).says("in America/New_York");
    shell.run(&format!("{BOOK} --time-zone Mars/Olympus")).await.exits(2).says("the time zone is not known");
}

#[tokio::test]
async fn a_search_takes_the_users_day_and_says_so() {
    let mut org = Org::new().await;
    org.shell = org.shell.set("TZ", "Australia/Sydney");
    org.run(DAY).await.exits(0).says("from 2026-04-05 00:00:00 to 2026-04-06 00:00:00 in Australia/Sydney");
    let interval = &org.sent("postAnalyticsConversationsDetailsQuery")[0].body["interval"];
    assert_eq!(interval, &json!(IN_SYDNEY.replace('Z', ".000Z")));
    let in_lima = "2026-04-05T05:00:00Z/2026-04-06T05:00:00Z";
    org.run(&format!("{DAY} --time-zone America/Lima")).await.exits(0).says(in_lima);
    org.run(&format!("{DAY} timeZone=America/Lima --time-zone UTC")).await.exits(0).says(in_lima);
    org.run("call findChanges from=2026-04-05 to=2026-04-05").await.says(IN_SYDNEY);
    org.shell.write("days.csv", "from,to\n5 Apr 2026,5 Apr 2026\n");
    org.run("bulk findConversations days.csv --apply").await.exits(0).says(IN_SYDNEY);
    org.run("bulk findConversations days.csv --apply --time-zone America/Lima").await.exits(0).says(in_lima);
}

#[tokio::test]
async fn a_time_with_no_zone_is_refused_outside_a_cell_too() {
    let shell = crate::support::Shell::new();
    shell.write("calls.csv", "Queue Name,callbackNumbers\nSales,+13175550100\n");
    let pairs = "body.queueId=name:Sales body.callbackNumbers=+13175550100";
    for command in [
        "bulk postConversationsCallbacks calls.csv --time-zone America/New_York".to_owned(),
        format!("bulk postConversationsCallbacks {pairs}"),
        format!("call postConversationsCallbacks {pairs}"),
    ] {
        let line = format!("{command} --sandbox body.callbackScheduledTime=2027-01-05T09:00:00");
        shell.run(&line).await.exits(2).says("body.callbackScheduledTime has no time zone");
        shell.run(&format!("{line}-05:00")).await.exits(0);
    }
}
