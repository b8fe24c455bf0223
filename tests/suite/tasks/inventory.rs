//! `reportLicences` and `findPhoneNumbers`.

use serde_json::json;

use super::org::{Org, Then, column, forbidden};

#[tokio::test]
async fn each_licence_has_its_holder_and_their_last_sign_in() {
    let org = Org::new().await;
    assert_eq!(column(&org.ok("reportLicences").await, "licence").len(), 60);
    let rows = org.ok("reportLicences licence=cloudcx3").await;
    assert_eq!(column(&rows, "user"), ["Ana Ribeiro"]);
    assert!(rows[0]["daysSinceSignIn"].as_i64().unwrap() <= 1);
    let unused = org.ok("reportLicences unusedFor=7d").await;
    assert_eq!(column(&unused, "state"), ["inactive"; 5]);
    assert_eq!(column(&unused, "daysSinceSignIn"), [""; 5]);
    org.call("reportLicences licence=CX3").await.exits(0).says("cloudCX1, cloudCX2, cloudCX3");
}

#[tokio::test]
async fn each_number_has_its_owner_or_is_free() {
    let org = Org::new().await;
    let all = org.ok("findPhoneNumbers").await;
    assert_eq!(column(&all, "kind")[5..12], ["ivr", "phone", "user", "", "", "group", "user"]);
    assert_eq!(column(&all, "number").len(), 20);
    let free = org.ok("findPhoneNumbers free=true").await;
    assert_eq!(
        column(&free, "number"),
        ["+13175550108", "+13175550109", "4004", "4005", "4006", "4007", "4008", "4009"]
    );
    assert_eq!(column(&org.ok("findPhoneNumbers free=false").await, "free"), ["false"; 12]);
    for (typed, owner) in
        [("(317) 555-0103", "Returns line"), ("001 317 555 0106", "Reception"), ("4000", "Night Shift")]
    {
        let rows = org.call_with("findPhoneNumbers", json!({ "number": typed })).await.exits(0).json();
        assert_eq!(column(&rows, "name"), [owner], "{typed}");
    }
    org.call("findPhoneNumbers number=Ana").await.exits(2).says("digits");
    assert_eq!(
        column(&org.call("findPhoneNumbers limit=12").await.exits(4).says("raise limit").json(), "id").len(),
        12
    );

    // Without the list of those in use, no extension may be called free.
    org.hook(|sent| if sent.name == "getTelephonyProvidersEdgesExtensions" { forbidden() } else { Then::Pass });
    assert_eq!(column(&org.call("findPhoneNumbers free=true").await.exits(4).json(), "numberType"), ["did"; 2]);
}
