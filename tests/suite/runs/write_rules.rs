//! What the platform insists on in a write, with the real binary against the strict sandbox.

use serde_json::{Value, json};

use super::{KIRAN, ZOLA, without_bookkeeping};
use crate::support::{Run, assert_has};
use crate::tasks::org::{Org, Then, column};

const EDGES: &str = "telephony/providers/edges";

/// JSON as one cell of a CSV file.
fn quoted(value: &Value) -> String {
    format!("\"{}\"", value.to_string().replace('"', "\"\""))
}

impl Org {
    async fn apply(&self, operation: &str, sheet: &str) -> Run {
        self.shell.write("rows.csv", sheet);
        self.run(&format!("bulk {operation} rows.csv --apply")).await
    }

    async fn undo(&self) -> Run {
        self.run("undo --apply").await
    }

    async fn get(&self, path: &str) -> Value {
        without_bookkeeping(self.api("GET", path, Value::Null).await)
    }

    fn bodies(&self, operation: &str) -> Vec<Value> {
        self.sent(operation).into_iter().map(|sent| sent.body).collect()
    }

    async fn user(&self, email: &str) -> Value {
        self.ok(&format!("getUser userId=email:{email}")).await
    }

    async fn location(&self, name: &str) -> String {
        let address =
            json!({"street1": "1 Main St", "city": "Oslo", "state": "IN", "zipcode": "46278", "country": "US"});
        let emergency = json!({"number": "+13175550100", "type": "default"});
        self.create(
            "locations",
            json!({"name": name, "notes": "Old", "address": address, "emergencyNumber": emergency}),
        )
        .await
    }

    /// Edits one field, and checks that nothing else changes and that undo gives the object back.
    /// The result is the body of the edit, and that of the undo.
    async fn edit_and_undo(&self, operation: &str, read: &str, id: &str, field: &str) -> [Value; 2] {
        let before = self.get(read).await;
        self.apply(operation, &format!("id,{field}\n{id},New\n")).await.exits(0);
        let (edit, mut expected) = (self.bodies(operation).remove(0), before.clone());
        expected[field] = "New".into();
        assert_eq!(self.get(read).await, expected);
        self.undo().await.exits(0);
        assert_eq!(self.get(read).await, before);
        [edit, self.bodies(operation).remove(0)]
    }
}

#[tokio::test]
async fn a_users_state_goes_alone_and_not_at_all_when_unchanged() {
    let org = Org::new().await;
    org.apply("patchUser", &format!("Email,State,Title\n{ZOLA},inactive,Coach\n")).await.exits(0);
    assert_eq!(
        org.bodies("patchUser"),
        [json!({"title": "Coach", "version": 1}), json!({"state": "inactive", "version": 2})]
    );
    org.undo().await.exits(0).says("1 undone");
    assert_eq!(
        org.bodies("patchUser"),
        [json!({"title": "Agent", "version": 3}), json!({"state": "active", "version": 4})]
    );
    org.apply("patchUser", &format!("Email,State,Title\n{ZOLA},active,Lead\n")).await.exits(0);
    assert_eq!(org.bodies("patchUser"), [json!({"title": "Lead", "version": 5})]);
}

#[tokio::test]
async fn an_edit_that_fails_part_way_says_so_and_is_undone() {
    let org = Org::new().await;
    org.hook(|sent| if sent.body["state"] == "inactive" { Then::Answer(403, json!({})) } else { Then::Pass });
    org.apply("patchUser", &format!("Email,State,Title\n{ZOLA},inactive,Coach\n"))
        .await
        .exits(4)
        .says("only part of the edit")
        .says("To undo");
    org.undo().await.exits(0).says("1 undone");
    assert_eq!(org.user(ZOLA).await["title"], "Agent");
}

#[tokio::test]
async fn call_and_batch_send_exactly_what_they_are_given() {
    let org = Org::new().await;
    let body = json!({"state": "inactive", "title": "Coach", "version": 1});
    let params = json!({"userId": org.user(ZOLA).await["id"], "body": body});
    org.call_with("patchUser", params.clone()).await.exits(1).says("HTTP 400");
    org.shell.pipe(json!({"operation": "patchUser", "params": params}).to_string(), "batch").await;
    assert_eq!(org.bodies("patchUser"), [body.clone(), body]);
}

#[tokio::test]
async fn an_exported_location_is_edited_without_its_address() {
    let org = Org::new().await;
    let path = format!("locations/{}", org.location("Depot").await);
    org.call("getLocations --all --out all.csv").await.exits(0);
    let export = org.shell.read("all.csv");
    org.apply("patchLocation", &export.replace("Old", "New")).await.exits(0).says("1 applied");
    assert_eq!(column(&org.bodies("patchLocation").into(), "address"), [""]);
    assert_eq!(org.get(&path).await["notes"], "New");
    org.undo().await.exits(0);
    assert_eq!(org.get(&path).await["notes"], "Old");
    let moved = org.apply("patchLocation", "Location Name,address.city\nDepot,Bergen\n").await;
    moved.exits(4).says("address cannot be changed while emergencyNumber is set");
    assert!(org.writes().is_empty());
}

#[tokio::test]
async fn a_site_is_written_without_its_edges() {
    let org = Org::new().await;
    org.location("Depot").await;
    org.location("Annex").await;
    org.apply("postTelephonyProvidersEdgesSites", "Site Name,Location Name,mediaModel\nPlant,Depot,Premises\n")
        .await
        .exits(0);
    let site = org.id_of(&format!("{EDGES}/sites"), "Plant").await;
    for number in 0..40 {
        org.create(EDGES, json!({"name": format!("Edge {number}"), "site": {"id": site}})).await;
    }
    let (put, path) = ("putTelephonyProvidersEdgesSite", format!("{EDGES}/sites/{site}"));
    assert!(org.get(&path).await.to_string().len() > 512 << 10);
    for body in org.edit_and_undo(put, &path, &site, "description").await {
        assert!(["edges", "primaryEdges", "secondaryEdges"].iter().all(|list| body.get(list).is_none()));
        assert_eq!(body["location"].as_object().unwrap().keys().collect::<Vec<_>>(), ["emergencyNumber", "id"]);
    }
    org.apply(put, "Site Name,Location Name\nPlant,Annex\n").await.exits(0);
    assert_eq!(org.bodies(put)[0]["location"]["emergencyNumber"]["number"], "+13175550100");
    org.apply(put, "Site Name,mediaModel\nPlant,Cloud\n").await.exits(4).says("mediaModel cannot be changed");
}

#[tokio::test]
async fn a_queue_is_written_without_the_queue_of_its_first_rule() {
    let org = Org::new().await;
    let groups = json!([{"id": org.id_of("groups", "Supervisors").await, "type": "GROUP"}]);
    let rule =
        json!({"metric": "EstimatedWaitTime", "operator": "GreaterThan", "conditionValue": 30, "groups": groups});
    let mut second = rule.clone();
    second["queue"] = json!({"id": org.id_of("routing/queues", "Sales").await});
    let id = org
        .create("routing/queues", json!({"name": "Overflow", "conditionalGroupRouting": {"rules": [rule, second]}}))
        .await;
    for body in org.edit_and_undo("putRoutingQueue", &format!("routing/queues/{id}"), &id, "description").await {
        let rules = &body["conditionalGroupRouting"]["rules"];
        assert_eq!((rules[0].get("queue"), &rules[1]["queue"]["id"]), (None, &second["queue"]["id"]));
    }
}

#[tokio::test]
async fn a_queues_timeout_rings_and_division_follow_their_rules() {
    let org = Org::new().await;
    let groups = json!([{"id": org.id_of("groups", "Supervisors").await, "type": "GROUP"}]);
    let rings =
        json!([{"expansionCriteria": [{"type": "TIMEOUT_SECONDS", "threshold": 5}], "memberGroups": groups}, {}]);
    let acw = json!({"wrapupPrompt": "MANDATORY_TIMEOUT", "timeoutMs": 9000});
    let id =
        org.create("routing/queues", json!({"name": "Rings", "acwSettings": acw, "bullseye": {"rings": rings}})).await;
    let (put, path) = ("putRoutingQueue", format!("routing/queues/{id}"));
    let before = org.get(&path).await;
    org.apply(put, "Queue Name,acwSettings.wrapupPrompt,bullseye,Division Name\nRings,OPTIONAL,<clear>,Europe\n")
        .await
        .exits(0);
    assert_eq!(org.writes(), [put, put, "postAuthorizationDivisionObject"]);
    let after = org.get(&path).await;
    assert_eq!((after.get("bullseye"), &after["division"]["name"]), (None, &json!("Europe")));
    org.undo().await.exits(0);
    assert_eq!(org.get(&path).await, before);
    let untimed = org.apply(put, "Queue Name,acwSettings.wrapupPrompt\nRings,OPTIONAL\n").await;
    untimed.exits(0);
    org.apply(put, "Queue Name,acwSettings.timeoutMs\nRings,1000\n").await.exits(4).says("can be set only when");
}

#[tokio::test]
async fn a_data_action_is_read_with_its_config_and_templates() {
    let org = Org::new().await;
    let integration =
        org.create("integrations", json!({"name": "Web", "integrationType": {"id": "custom-rest-actions"}})).await;
    let request = json!({"requestUrlTemplate": "https://example.com/old", "requestType": "POST", "requestTemplate": "{\"a\": 1}"});
    let config = json!({"request": request, "response": {"successTemplate": "${rawResult}"}});
    let contract =
        json!({"input": {"inputSchema": {"type": "object"}}, "output": {"successSchema": {"type": "object"}}});
    let action = json!({"name": "Find", "category": "Web", "integrationId": integration, "contract": contract, "config": config});
    let id = org.create("integrations/actions", action).await;
    let path = format!("integrations/actions/{id}?includeConfig=true&expand=contract");
    let before = org.get(&path).await;
    let sheet = format!("id,config.request.requestUrlTemplate\n{id},https://example.com/new\n");
    let run = org.apply("patchIntegrationsAction", &sheet).await.exits(0);
    assert_has(run.stdout, "https://example.com/old → https://example.com/new");
    let sent = org.bodies("patchIntegrationsAction").remove(0);
    assert_eq!(sent["config"]["request"]["requestTemplate"], "{\"a\": 1}");
    assert_eq!(sent["config"]["response"], config["response"]);
    assert!(!sent.to_string().contains("Uri"));
    org.undo().await.exits(0).says("1 undone");
    assert_eq!(org.bodies("patchIntegrationsAction")[0]["config"]["request"], request);
    assert_eq!(org.get(&path).await, before);
}

#[tokio::test]
async fn a_credentials_redaction_is_never_written() {
    let org = Org::new().await;
    let fields = json!({"userName": "robot", "password": "Hunter-2"});
    let id = org
        .create(
            "integrations/credentials",
            json!({"name": "Old", "type": {"name": "basicAuth"}, "credentialFields": fields}),
        )
        .await;
    let put = "putIntegrationsCredential";
    for (headers, cells) in [("name", "New"), ("credentialFields.password", "Hunter-3")] {
        org.apply(put, &format!("id,{headers}\n{id},{cells}\n"))
            .await
            .exits(4)
            .says("the platform hides credentialFields");
        assert!(org.writes().is_empty());
    }
    let sheet = format!("id,name,credentialFields.userName,credentialFields.password\n{id},New,robot,Hunter-3\n");
    let run = org.apply(put, &sheet).await.exits(0);
    assert!(!format!("{run:?}").contains("Hunter"));
    assert_eq!(org.bodies(put)[0]["credentialFields"], json!({"userName": "robot", "password": "Hunter-3"}));
    org.undo().await.exits(4).says("1 that cannot be undone");
    assert!(org.writes().is_empty());
}

#[tokio::test]
async fn a_member_listed_under_failures_fails_its_row() {
    let org = Org::new().await;
    let (zola, kiran) = (org.user(ZOLA).await, org.user(KIRAN).await);
    let other = org.create("authorization/divisions", json!({"name": "Other", "description": "d"})).await;
    org.api("POST", &format!("authorization/divisions/{other}/objects/USER"), json!([kiran["id"]])).await;
    let team = org.create("teams", json!({"name": "Blue", "division": zola["division"]})).await;
    let run = org.apply("postTeamMembers", &format!("Team Name,User Email\nBlue,{KIRAN}\nBlue,{ZOLA}\n")).await;
    run.exits(4).says("1 applied, 1 failed").says("row 2: the platform did not take member Kiran");
    org.undo().await.exits(0);
    assert_eq!(org.writes(), ["deleteTeamMembers"]);
    assert_eq!(org.list(&format!("teams/{team}/members")).await, json!([]));
}

#[tokio::test]
async fn a_reply_that_keeps_the_old_value_fails_its_row_and_a_rewritten_one_does_not() {
    let org = Org::new().await;
    org.create("architect/ivrs", json!({"name": "Main"})).await;
    let run = org.apply("putArchitectIvr", "Ivr Name,name\nMain,Front\n").await;
    run.exits(4).says("1 failed").says("the platform did not take the change: its reply still has the old name");
    org.run("bulk putArchitectIvr rows.csv --apply --resume").await.exits(4).says("1 failed");

    org.apply("putRoutingQueue", "Queue Name,mediaSettings.call\nSupport,<clear>\n").await.exits(0);
    let phone =
        json!([{"address": "+12025550101", "mediaType": "PHONE", "type": "WORK"}]).to_string().replace('"', "\"\"");
    for _ in 0..2 {
        org.apply("patchUser", &format!("Email,addresses\n{ZOLA},\"{phone}\"\n")).await.exits(0);
    }
    org.apply("putFlowsDatatableRow", "Datatable Name,key,priority\nStores,007,0\nStores,007,<clear>\n").await.exits(0);
}

#[tokio::test]
async fn a_deleted_users_email_is_explained_and_the_user_restored() {
    let org = Org::new().await;
    let id = org.user(ZOLA).await["id"].take();
    org.apply("deleteUser", &format!("Email\n{ZOLA}\n")).await.exits(0);
    org.undo().await.exits(4).says("1 that cannot be undone");
    assert_eq!(org.user(ZOLA).await["id"], id);

    org.apply("deleteUser", &format!("Email\n{ZOLA}\n")).await.exits(0);
    let run = org.apply("postUsers", &format!("Name,Email\nZola,{ZOLA}\n")).await.exits(4);
    run.says("belongs to the deleted user Zola Okafor").says("set its state to active with patchUser");
    org.apply("patchUser", &format!("Email,State,Title\n{ZOLA},active,Back\n")).await.exits(0);
    let user = org.user(ZOLA).await;
    assert_eq!((&user["id"], &user["title"]), (&id, &json!("Back")));
}

#[tokio::test]
async fn a_grants_subject_type_follows_its_subject() {
    let org = Org::new().await;
    let group = org.id_of("groups", "Supervisors").await;
    let client =
        org.create("oauth/clients", json!({"name": "Robot", "authorizedGrantType": "CLIENT-CREDENTIALS"})).await;
    let (grant, revoke) = ("postAuthorizationSubjectDivisionRole", "deleteAuthorizationSubjectDivisionRole");
    for (header, subject, wanted) in [
        ("subjectId", &*group, "PC_GROUP"),
        ("subjectId", &client, "PC_OAUTH_CLIENT"),
        ("Group Name", "Day Shift", "PC_GROUP"),
    ] {
        let sheet = format!("{header},Division Name,Role Name\n{subject},Europe,Supervisor\n");
        org.shell.write("rows.csv", &sheet);
        assert_eq!(
            org.run(&format!("bulk {grant} rows.csv -o jsonl")).await.exits(0).json()["params"]["subjectType"],
            wanted
        );
        org.apply(grant, &sheet).await.exits(0);
        assert_has(&org.sent(grant)[0].uri, &format!("subjectType={wanted}"));
        if header == "subjectId" {
            org.apply(revoke, &sheet).await.exits(0);
            org.undo().await.exits(0);
            assert_has(&org.sent(grant)[0].uri, &format!("subjectType={wanted}"));
        }
    }
}

#[tokio::test]
async fn a_tables_columns_are_ordinary_whatever_they_are_called() {
    let org = Org::new().await;
    let names = ["key", "version", "metadata", "state", "selfUri", "id"];
    let properties: Value = names.into_iter().map(|name| (name, json!({"type": "string"}))).collect();
    let table = org
        .create(
            "flows/datatables",
            json!({"name": "Apps", "schema": {"type": "object", "required": ["key"], "properties": properties}}),
        )
        .await;
    let read = async || org.list(&format!("flows/datatables/{table}/rows?showbrief=false")).await;
    let sheet = |cells: &str| format!("Datatable Name,{}\nApps,a,{cells}\n", names.join(","));
    assert_has(
        org.apply("postFlowsDatatableRows", &sheet("1,m,deleted,s,i")).await.exits(0).stdout,
        "version: (none) → 1",
    );
    let (created, before) = (org.run("history --json").await.json()[0]["id"].take(), read().await);
    for (cells, name, value) in
        [("2,,,,", "version", "2"), (",n,,,", "metadata", "n"), (",,,t,", "selfUri", "t"), (",,,,j", "id", "j")]
    {
        org.apply("putFlowsDatatableRow", &sheet(cells)).await.exits(0).says("1 applied");
        assert_eq!(read().await[0][name], value);
        org.undo().await.exits(0).says("1 undone");
        assert_eq!(read().await, before);
    }
    org.run(&format!("undo {} --apply", created.as_str().unwrap())).await.exits(0).says("1 undone");
    assert_eq!(read().await, json!([]));

    let run = org.apply("putFlowsDatatable", "Datatable Name,schema.properties.more.type\nApps,string\n").await;
    assert_has(run.exits(0).stdout, "cannot be undone: schema.properties can only be added to");
}

#[tokio::test]
async fn a_kinds_own_name_in_a_header_is_its_field_and_ignored_cells_make_no_row() {
    let org = Org::new().await;
    org.shell.write("rows.csv", "Skill Name,Notes\nKnitting,\n,ask Ana\n");
    org.run("bulk postRoutingSkills rows.csv --ignore Notes --apply").await.exits(0).says("Rows: 1 applied.");
    assert_eq!(org.bodies("postRoutingSkills"), [json!({"name": "Knitting"})]);
}

#[tokio::test]
async fn a_name_alone_changes_a_reference_and_beside_another_id_is_refused() {
    let org = Org::new().await;
    let (inbound, callback) = ("766f1221-047a-11e5-bba2-db8c0964d007", "ffde0662-8395-9b04-7dcb-b90172109065");
    let sheet = |id: &str, name: &str| {
        format!("Queue Name,defaultScripts.CALL.id,defaultScripts.CALL.name\nSupport,{id},{name}\n")
    };
    org.apply("putRoutingQueue", &sheet("", "Default Inbound Script")).await.exits(0);
    assert_eq!(org.bodies("putRoutingQueue")[0]["defaultScripts"]["CALL"], json!({"id": inbound}));
    org.apply("putRoutingQueue", &sheet(callback, "Default Inbound Script"))
        .await
        .exits(2)
        .says("is that of Default Callback Script");

    let list =
        json!({"name": "Leads", "columnNames": ["phone"], "phoneColumns": [{"columnName": "phone", "type": "cell"}]});
    let campaign = json!({
        "name": "Spring", "dialingMode": "preview", "callerName": "Shop", "callerAddress": "+13175550100",
        "contactList": {"id": org.create("outbound/contactlists", list.clone()).await}, "phoneColumns": list["phoneColumns"],
        "script": {"id": inbound},
    });
    org.apply("postOutboundCampaigns", &format!("body\n{}\n", quoted(&campaign))).await.exits(0);
    let creation = org.run("history --json").await.json()[0]["id"].take();
    let path = format!("outbound/campaigns/{}", org.id_of("outbound/campaigns", "Spring").await);
    org.apply("putOutboundCampaign", "Campaign Name,Script Name\nSpring,Default Callback Script\n").await.exits(0);
    assert_eq!(org.get(&path).await["script"]["id"], callback);
    let both = format!("Campaign Name,Script Id,Script Name\nSpring,{callback},Default Inbound Script\n");
    org.apply("putOutboundCampaign", &both).await.exits(2).says("column \"Script Name\" says Default Inbound Script");

    org.apply("putOutboundCampaign", "Campaign Name,campaignStatus\nSpring,on\n").await.exits(0);
    let undo = org.run(&format!("undo {} --apply", creation.as_str().unwrap())).await.exits(4);
    assert_has(undo.stdout, "campaignStatus");
    org.apply("deleteOutboundCampaign", "Campaign Name\nSpring\n").await.exits(0);
    assert_eq!(org.writes(), ["putOutboundCampaign", "deleteOutboundCampaign"]);
}

#[tokio::test]
async fn what_a_creation_drops_follows_in_an_edit_that_needs_it() {
    let org = Org::new().await;
    org.shell.write(
        "rows.csv",
        format!("Name,Email,Manager Email,certifications\nNew Hire,new@example.com,{KIRAN},First aid\n"),
    );
    let plan = org.run("bulk postUsers rows.csv -o jsonl").await.exits(0).json();
    assert_eq!(
        [column(&plan["writes"], "operation"), column(&plan["writes"], "needs")],
        [["postUsers", "patchUser"], ["[]", "[0]"]]
    );
    assert_eq!((&plan["writes"][0]["intent"], &plan["writes"][0]["kind"]), (&json!("create"), &json!("user")));
    org.run("bulk postUsers rows.csv --apply").await.exits(0);
    let user = org.ok("getUser userId=email:new@example.com expand=certifications").await;
    assert_eq!(
        (&user["manager"]["id"], &user["certifications"]),
        (&org.user(KIRAN).await["id"], &json!(["First aid"]))
    );
    org.undo().await.exits(0).says("2 undone");

    let sheet = format!(
        "Group Name,description,type,visibility,rulesVisible,Owner Emails\nNight,Late,official,public,yes,{ZOLA}\n"
    );
    org.apply("postGroups", &sheet).await.exits(0);
    org.apply("putGroup", "Group Name,ownerIds\nNight,<empty>\n").await.exits(0);
    let group = org.get(&format!("groups/{}", org.id_of("groups", "Night").await)).await;
    assert_eq!((&group["description"], group.get("owners")), (&json!("Late"), None));

    org.hook(|sent| if sent.name == "putGroup" { Then::Answer(403, json!({})) } else { Then::Pass });
    org.apply("postGroups", &sheet.replace("Night", "Dawn")).await.exits(4).says("1 applied in part").says("--resume");
}

#[tokio::test]
async fn deletes_follow_their_rules() {
    let org = Org::new().await;
    org.apply("postOauthClients -o jsonl", "name,authorizedGrantType\nRobot,CLIENT-CREDENTIALS\n").await.exits(0);
    org.undo().await.exits(0);
    assert_eq!(org.writes(), ["putOauthClient", "deleteOauthClient"]);
    org.apply("postArchitectPrompts", "name\nWelcome\n").await.exits(0);
    org.undo().await.exits(0);
    assert_has(&org.sent("deleteArchitectPrompt")[0].uri, "allResources=true");
    org.apply("deleteAuthorizationDivision", "Division Name\nHome\n").await.exits(4).says("is built in");
    assert!(org.writes().is_empty());

    let id = org.create("authorization/divisions", json!({"name": "Gone", "description": "d"})).await;
    org.apply("deleteAuthorizationDivision", "Division Name\nGone\n").await.exits(0);
    org.undo().await.exits(4);
    assert_eq!(org.id_of("authorization/divisions", "Gone").await, id);
}

#[tokio::test]
async fn long_lists_go_in_as_many_requests_as_their_routes_need() {
    let org = Org::new().await;
    let users = column(&org.list("users").await, "id");
    let group = org
        .create("groups", json!({"name": "All", "type": "official", "visibility": "public", "rulesVisible": true}))
        .await;
    org.apply("postGroupMembers", &format!("groupId,memberIds\n{group},{}\n", users.join(";"))).await.exits(0);
    assert_eq!(org.writes().len(), 2);
    assert_eq!(org.get(&format!("groups/{group}")).await["memberCount"], users.len());

    org.create(
        &format!("{EDGES}/didpools"),
        json!({"startPhoneNumber": "+13175550100", "endPhoneNumber": "+13175550299"}),
    )
    .await;
    let ivr = org.create("architect/ivrs", json!({"name": "Main"})).await;
    let numbers: Vec<String> = (100..220).map(|number| format!("+13175550{number}")).collect();
    org.apply("putArchitectIvr", &format!("id,dnis\n{ivr},{}\n", numbers.join(";"))).await.exits(0);
    assert_eq!(org.writes().len(), 3);
    assert_eq!(org.get(&format!("architect/ivrs/{ivr}")).await["dnis"], json!(numbers));
}

#[tokio::test]
async fn a_stale_version_is_read_again_unless_the_same_field_changed() {
    type Edit = fn(&mut Value);
    let stale: [(Edit, i32, &str); 2] = [
        (|user| user["version"] = 0.into(), 0, "Coach"),
        (|user| (user["version"], user["title"]) = (0.into(), "Earlier".into()), 4, "Agent"),
    ];
    for (first_read, exit, title) in stale {
        let (org, mut reads) = (Org::new().await, 0);
        org.hook(move |sent| {
            reads += usize::from(sent.name == "getUser");
            if sent.name == "getUser" && reads == 1 { Then::Edit(first_read) } else { Then::Pass }
        });
        org.apply("patchUser", &format!("Email,Title\n{ZOLA},Coach\n")).await.exits(exit);
        assert_eq!(org.user(ZOLA).await["title"], title);
    }
}

#[tokio::test]
async fn settings_that_were_reset_are_written_back_unless_someone_has_set_them_since() {
    let org = Org::new().await;
    let capacity = |most: u8| json!({"utilization": {"chat": {"maximumCapacity": most}}});
    let read = async || org.get("routing/utilization").await["utilization"]["chat"]["maximumCapacity"].take();
    for (since, exit, expected) in [(None, 0, 7), (Some(9), 4, 9)] {
        org.api("PUT", "routing/utilization", capacity(7)).await;
        org.apply("deleteRoutingUtilization", "id\nall\n").await.exits(0);
        assert_ne!(read().await, 7);
        if let Some(most) = since {
            org.api("PUT", "routing/utilization", capacity(most)).await;
        }
        org.undo().await.exits(exit);
        assert_eq!(read().await, expected);
    }
}

#[tokio::test]
async fn an_error_count_in_a_bulk_reply_fails_the_row_and_a_partial_one_is_not_offered_again() {
    let org = Org::new().await;
    let sheet = format!("entities\n{}\n", quoted(&json!([{"firstName": "Ana"}, {"firstName": "Bo"}])));
    for (count, outcome) in [(2, "1 failed"), (1, "1 of unknown outcome")] {
        let reply = json!({"results": [{"error": {"message": "No last name"}}, {}], "errorCount": count});
        org.hook(move |sent| if sent.name.contains("Bulk") { Then::Answer(200, reply.clone()) } else { Then::Pass });
        let run = org.apply("postExternalcontactsBulkContactsAdd", &sheet).await.exits(4);
        run.says(outcome).says(&format!("did not take {count} of its items: No last name"));
    }
}
