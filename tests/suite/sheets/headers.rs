//! Which place each column fills.

use cordboard_registry::{Effect, Registry, Remedy};
use cordboard_sheets::read::{Options, Sheet, places};
use cordboard_sheets::write::{Format, template};
use serde_json::json;

use super::{FORMATS, descriptor, only_problem, problems, read, read_with, rows};
use crate::support::assert_has;

#[test]
fn headers_ignore_case_spaces_underscores_and_the_body_prefix() {
    let expected = json!([{"userId": "u1", "body": {"preferredName": "Ana", "employerInfo": {"employeeId": "007"}}}]);
    for header in [
        "userId,body.preferredName,body.employerInfo.employeeId",
        "USER_ID,preferred name,Employer Info Employee ID",
        " User Id *,Body.Preferred_Name,employer_info.employee_id",
        "id,preferredName,employerInfo.employeeId",
    ] {
        assert_eq!(rows(&read("patchUser", format!("{header}\nu1,Ana,007"))), expected, "{header}");
    }
}

#[test]
fn names_and_emails_become_look_ups() {
    for (operation, file, params) in [
        (
            "patchUser",
            "User Email,Manager Email\na@x.org,b@x.org",
            json!({"userId": "email:a@x.org", "body": {"manager": "email:b@x.org"}}),
        ),
        ("patchUser", "User Name,Title\nAna Lee,Boss", json!({"userId": "name:Ana Lee", "body": {"title": "Boss"}})),
        ("patchUser", "Email,Name\na@x.org,Ana", json!({"userId": "email:a@x.org", "body": {"name": "Ana"}})),
        (
            "patchUser",
            "User Email,Email,Username\na@x.org,b@x.org,c",
            json!({"userId": "email:a@x.org", "body": {"email": "b@x.org", "username": "c"}}),
        ),
        ("patchUser", "userId,manager\nname:Ana,u2", json!({"userId": "name:Ana", "body": {"manager": "u2"}})),
        (
            "putRoutingQueue",
            "Queue Name,Division Name\nSales,Home",
            json!({"queueId": "name:Sales", "body": {"division": {"id": "name:Home"}}}),
        ),
        (
            "putRoutingQueue",
            "Queue,Division\nSales,Home",
            json!({"queueId": "name:Sales", "body": {"division": {"id": "name:Home"}}}),
        ),
        (
            "postUsers",
            "Name,Email,Division Name\nAna,a@x.org,Home",
            json!({"body": {"name": "Ana", "email": "a@x.org", "divisionId": "name:Home"}}),
        ),
        (
            "postRoutingQueueMembers",
            "Queue Name,User Email\nSales,a@x.org",
            json!({"queueId": "name:Sales", "body": [{"id": "email:a@x.org"}]}),
        ),
        (
            "postRoutingQueueMembers",
            "Queue Name,Email,Delete\nSales,a@x.org,yes",
            json!({"queueId": "name:Sales", "delete": true, "body": [{"id": "email:a@x.org"}]}),
        ),
        ("postRoutingQueueMembers", "queueId,userId\nq1,u1", json!({"queueId": "q1", "body": [{"id": "u1"}]})),
        (
            "patchRoutingQueueMember",
            "Queue Name,User Email,Ring Number\nSales,a@x.org,2",
            json!({"queueId": "name:Sales", "memberId": "email:a@x.org", "body": {"ringNumber": 2}}),
        ),
        (
            "patchUserRoutingskillsBulk",
            "User Email,Skill Name,Proficiency\na@x.org,Billing,4",
            json!({"userId": "email:a@x.org", "body": [{"id": "name:Billing", "proficiency": 4}]}),
        ),
        (
            "postUserRoutingskills",
            "User,Skill,Proficiency\na@x.org,Billing,4",
            json!({"userId": "email:a@x.org", "body": {"id": "name:Billing", "proficiency": 4}}),
        ),
        (
            "putUserRoles",
            "User Email,Role Names\na@x.org,Agent; Lead",
            json!({"subjectId": "email:a@x.org", "body": ["name:Agent", "name:Lead"]}),
        ),
        (
            "postGroupMembers",
            "Group Name,User Email\nLeads,a@x.org",
            json!({"groupId": "name:Leads", "body": {"memberIds": ["email:a@x.org"]}}),
        ),
    ] {
        assert_eq!(rows(&read(operation, file)), json!([params]), "{operation}: {file}");
    }
}

#[test]
fn an_id_wins_over_a_name_unless_it_is_blank() {
    let sheet = read(
        "putRoutingQueue",
        "id,division.name,division.id,division.selfUri,memberCount\nq1,Home,d1,/x,3\nq2,West,,,",
    );
    let division = |queue, id| json!({"queueId": queue, "body": {"division": {"id": id}}});
    assert_eq!(rows(&sheet), json!([division("q1", "d1"), division("q2", "name:West")]));
    assert_has(super::notes(&sheet), "cannot set them: division.selfUri, memberCount.");
    assert_eq!(sheet.column_of("queueId"), Some("id"));
    assert_eq!(sheet.column_of("body.name"), None);
}

#[test]
fn a_free_body_takes_any_column_and_its_key_names_the_row() {
    let fixed = json!({"fixed": [["datatableId", "t1"]]});
    let file = "KEY,name,No. of seats,open,phone\n12,Ana,3,TRUE,+4420";
    let body = json!({"key": "12", "name": "Ana", "No. of seats": 3, "open": true, "phone": "+4420"});
    let put = read_with("putFlowsDatatableRow", file, fixed.clone());
    assert_eq!(rows(&put), json!([{"datatableId": "t1", "rowId": "12", "body": body}]));
    assert_eq!(rows(&read_with("postFlowsDatatableRows", file, fixed)), json!([{"datatableId": "t1", "body": body}]));
}

#[test]
fn numbered_columns_make_a_list() {
    let sheet = read("patchUser", "id,addresses.0.address,addresses[1].address,Addresses 1 Type\nu1,,+4420,work");
    assert_eq!(rows(&sheet)[0]["body"], json!({"addresses": [{"address": "+4420", "type": "WORK"}]}));
}

#[test]
fn fixed_pairs_join_each_row_and_may_not_clash_with_a_column() {
    let fixed = json!({"fixed": [["body.department", "Sales"]]});
    let sheet = read_with("patchUser", "id,title\nu1,Boss", fixed.clone());
    assert_eq!(rows(&sheet)[0]["body"], json!({"department": "Sales", "title": "Boss"}));
    assert_has(
        only_problem(&read_with("patchUser", "id,department\nu1,Other", fixed)),
        "so does a value given for every row",
    );
    let parent = json!({"fixed": [["userId", "u1"]]});
    let sheet = read_with("patchUser", "userId,title\nu1,a\nu2,b", parent);
    assert_has(only_problem(&sheet), "row 3, column \"userId\": it differs from the value given");
    let in_item = json!({"fixed": [["body.proficiency", "3"]]});
    let sheet = read_with("patchUserRoutingskillsBulk", "userId,Skill Id\nu1,s1", in_item);
    assert_eq!(rows(&sheet)[0]["body"], json!([{"id": "s1", "proficiency": 3}]));
}

#[test]
fn an_unknown_column_is_refused_until_it_is_mapped_or_ignored() {
    let file = "Agent,Titel,Notes\na@x.org,Boss,hi";
    let sheet = read("patchUser", file);
    assert_eq!(sheet.problems.len(), 4, "{:?}", problems(&sheet));
    assert_has(&sheet.problems[1], "column \"Titel\": unknown column for patchUser (did you mean `Title`?)");
    assert_eq!(sheet.problems[1].remedy, Some(Remedy::MapOrIgnoreColumn("Titel".into())));
    assert_has(&sheet.problems[3], "Missing the required parameter \"userId\" when calling patchUser");
    let options = json!({"map": [["agent", "userId:email"], ["Titel", "title"]], "ignore": ["notes"]});
    let sheet = read_with("patchUser", file, options);
    assert_eq!(rows(&sheet), json!([{"userId": "email:a@x.org", "body": {"title": "Boss"}}]));
    let shown = json!({"header": "Agent", "place": "userId:email", "sample": "a@x.org"});
    assert_eq!(serde_json::to_value(&sheet.columns[0]).unwrap(), shown);
}

#[test]
fn doubtful_columns_are_refused() {
    for (file, cause) in [
        ("userId,User Name\nu1,Ana Lee", "it could be `body.username` or `userId:name`"),
        ("id,title,Title\nu1,a,b", "and so does column \"title\""),
        ("id,title\nu1,Lead, Sales", "column \"(column C)\": it has cells but no header"),
    ] {
        assert_has(only_problem(&read("patchUser", file)), cause);
    }
    let slip = read_with("patchUser", "id,title\nu1,a", json!({"map": [["titel", "department"]]}));
    assert_has(only_problem(&slip), "the file has no such column; did you mean `title`?");
}

#[test]
fn a_secret_is_not_shown_as_a_sample() {
    let sheet = read("postUsers", "name,email,password\nAna,a@x.org,hunter2");
    assert_eq!(rows(&sheet)[0]["body"]["password"], "hunter2");
    assert!(!format!("{sheet:?}").contains("hunter2"));
}

#[test]
fn templates_have_friendly_headers() {
    let written = |operation, format| {
        let mut file = Vec::new();
        template(&Registry::linked().unwrap(), &descriptor(operation), format, &mut file).unwrap();
        file
    };
    let text = |operation| String::from_utf8(written(operation, Format::Csv)).unwrap();
    assert_eq!(text("postRoutingQueueMembers"), "Queue Name,User Email,Delete\n");
    assert_eq!(text("patchUserRoutingskillsBulk"), "User Email,Skill Name,Proficiency\n");
    assert!(text("patchUser").starts_with("User Email,Name,"));
    for format in FORMATS {
        assert_eq!(read("patchUser", written("patchUser", format)).column_of("body.manager"), Some("Manager Email"));
    }
}

#[test]
fn every_writes_template_and_places_read_back() {
    let mut faults = Vec::new();
    for operation in
        Registry::linked().unwrap().all().iter().filter(|own| own.effect != Effect::Read || own.has_logic())
    {
        let mut file = Vec::new();
        template(&Registry::linked().unwrap(), operation, Format::Csv, &mut file).unwrap();
        if file.is_empty() {
            continue;
        }
        let sheet = Sheet::read(&file, operation, &Options::default()).unwrap();
        // A free body's columns are the user's to add.
        let for_the_body = Some(Remedy::FillParameter("body.FIELD".into()));
        let wrong = sheet.problems.iter().filter(|problem| problem.remedy != for_the_body);
        faults.extend(wrong.map(|problem| format!("{}: {problem}", operation.name)));
        let choices = places(&Registry::linked().unwrap(), operation);
        let mut options = Options::default();
        options.map =
            choices.iter().take(12).enumerate().map(|(index, own)| (format!("c{index}"), own.place.clone())).collect();
        let header: Vec<&str> = options.map.iter().map(|(header, _)| header.as_str()).collect();
        let sheet = Sheet::read(header.join(",").as_bytes(), operation, &options).unwrap();
        let lost = sheet.columns.iter().zip(&choices).filter(|(column, own)| column.place.as_ref() != Some(&own.place));
        faults.extend(lost.map(|(column, own)| format!("{}: {} became {:?}", operation.name, own.place, column.place)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_contact_takes_its_list_from_the_path() {
    for (file, fixed, list) in [
        ("data.phone\n555", json!([["contactListId", "l1"]]), "l1"),
        ("contactListId,data.phone\nl1,555", json!([]), "l1"),
        ("contactListId,data.phone\nl1,555", json!([["contactListId", "l1"]]), "l1"),
        ("Contact List Name,data.phone\nLeads,555", json!([]), "name:Leads"),
        ("Contact List,data.phone\nLeads,555", json!([]), "name:Leads"),
        ("Name,data.phone\nLeads,555", json!([]), "name:Leads"),
    ] {
        let sheet = read_with("postOutboundContactlistContacts", file, json!({"fixed": fixed}));
        assert_eq!(rows(&sheet), json!([{"contactListId": list, "body": [{"data": {"phone": "555"}}]}]), "{file}");
        assert!(!super::notes(&sheet).contains("body"), "{}", super::notes(&sheet));
    }
    let choices = places(&Registry::linked().unwrap(), &descriptor("postOutboundContactlistContacts"));
    assert!(choices.iter().all(|choice| !choice.place.contains(".contactListId")));
}
