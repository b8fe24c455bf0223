//! Divisions, roles, grants, users, groups, teams, locations, clients and presences.

use serde_json::{Value, json};

use crate::api::column;
use crate::rest::{NONE, text, with};
use crate::sign_in::client_token;

scenarios! {
    async fn home_stays_and_another_division_can_be_restored(api) {
        let home = api.existing("authorization/divisions", "Home").await;
        api.refuses_delete(&home.at("?force=true"), "400 precondition.failure").await;
        let west = api.create("authorization/divisions", json!({ "name": "West", "homeDivision": true })).await;
        assert_ne!(west.body["homeDivision"], true);
        api.refuses("PUT", &west.route, json!({ "name": "West" }), "400 bad.request").await;
        let team = api.create("teams", json!({ "name": "New", "division": west.reference() })).await;
        api.refuses_delete(&west.route, "400 precondition.failure").await;
        api.delete(&team.route).await;
        api.delete(&west.route).await;
        api.refuses("GET", &west.route, Value::Null, "404 not.found").await;
        assert_eq!(api.list("authorization/divisions/deleted", "name").await, ["West"]);
        api.accepts("POST", &west.at("/restore"), west.body.clone()).await;
        assert_eq!(api.get(&west.route).await["name"], "West");
        api.refuses("POST", &west.at("/restore"), west.body.clone(), "409 resource.already.exists").await;
    }

    async fn a_built_in_role_can_be_edited_and_reset_but_not_deleted(api) {
        let role = api.existing("authorization/roles?defaultRoleId=employee", "Employee").await;
        api.refuses_delete(&role.route, "400 general.bad.request").await;
        let edited = api.edit(&role.route, json!({ "permissionPolicies": [] })).await;
        assert_eq!([&edited["permissionPolicies"], &edited["defaultRoleId"]], [&json!([]), &json!("employee")]);
        api.accepts("PUT", "authorization/roles/default", json!([role.reference()])).await;
        assert_eq!(api.get(&role.route).await["permissionPolicies"], role.body["permissionPolicies"]);
        let copy = api.create("authorization/roles", json!({ "name": "Copy", "defaultRoleId": "employee" })).await;
        assert_eq!(copy.body["defaultRoleId"], Value::Null);
    }

    async fn a_wildcard_action_comes_back_as_the_listed_permissions(api) {
        let policy = json!({ "domain": "routing", "entityName": "queue", "actionSet": ["*"] });
        let role = api.create("authorization/roles", json!({ "name": "New", "permissionPolicies": [policy] })).await;
        let listed = api.list("authorization/permissions?queryType=domain&query=routing", "permissionMap.queue").await;
        let actions = column(&listed[0], "action");
        assert!(actions.contains(&json!("view")) && actions.contains(&json!("delete")));
        assert_eq!(role.body["permissionPolicies"][0]["actionSet"], json!(actions));
    }

    async fn a_grant_needs_its_subjects_type(api) {
        let role = api.named("authorization/roles", "New").await;
        let grants = json!({ "grants": [{ "roleId": role.id, "divisionId": "*" }] });
        for (collection, kind) in [("groups", "PC_GROUP"), ("oauth/clients", "PC_OAUTH_CLIENT")] {
            let id = api.sampled(collection, json!({})).await.id;
            let subject = format!("authorization/subjects/{}", text(&id));
            let writes = [
                (format!("{subject}/bulkadd"), grants.clone()),
                (format!("{subject}/bulkreplace"), grants.clone()),
                (format!("{subject}/divisions/*/roles/{}", text(&role.id)), Value::Null),
                (role.route.clone(), json!({ "subjectIds": [id], "divisionIds": ["*"] })),
            ];
            for (route, body) in writes {
                api.refuses("POST", &route, body.clone(), "404 not.found").await;
                api.accepts("POST", &format!("{route}?subjectType={kind}"), body).await;
                assert_eq!(column(&api.get(&subject).await["grants"], "role.name"), ["New"]);
                api.accepts("POST", &format!("{subject}/bulkremove"), grants.clone()).await;
            }
        }
    }

    async fn a_vanished_role_is_removed_singly_and_a_replace_spares_inherited_grants(api) {
        let ana = api.get("users/me").await;
        let subject = format!("authorization/subjects/{}", text(&ana["id"]));
        let role = api.named("authorization/roles", "Gone").await;
        api.delete(&role.route).await;
        let grants = json!({ "grants": [{ "roleId": role.id, "divisionId": "*" }] });
        api.refuses("POST", &format!("{subject}/bulkremove"), grants, "400 bad.role.divisions").await;
        api.delete(&format!("{subject}/divisions/*/roles/{}", text(&role.id))).await;
        api.accepts("POST", &format!("{subject}/bulkreplace"), json!({ "grants": [] })).await;
        assert_eq!(column(&api.get(&subject).await["grants"], "role.name"), ["Supervisor"]);
    }

    async fn a_users_state_goes_alone(api) {
        let kim = api.person("kim").await;
        for state in ["active", "inactive"] {
            let both = json!({ "version": 1, "state": state, "title": "Lead" });
            assert!(api.refuses("PATCH", &kim.route, both, "400 general.bad.request").await.contains("title"));
        }
        api.refuses("PATCH", &kim.route, json!({ "state": "inactive" }), "400 bad.request").await;
        api.accepts("PATCH", &kim.route, json!({ "id": kim.id, "version": 1, "state": "inactive" })).await;
        assert!(!api.list("users", "id").await.contains(&kim.id));
        assert!(api.list("users?state=any", "id").await.contains(&kim.id));
    }

    async fn some_of_a_users_fields_need_a_patch_and_an_expand(api) {
        let (boss, office) = (api.person("lee").await, api.named("locations", "Office").await);
        let later = json!({
            "manager": boss.id, "locations": [office.reference()], "certifications": ["First aid"],
            "employerInfo": { "employeeId": "7" },
        });
        let kim = api.create("users", with(&later, json!({ "name": "Kim", "email": "kim@example.com", "password": "p" }))).await;
        let present = async |query: &str| {
            let user = api.get(&kim.at(query)).await;
            ["manager", "locations", "certifications", "employerInfo", "password"].map(|key| !user[key].is_null())
        };
        let whole = "?expand=locations,certifications,employerInfo";
        assert_eq!(present(whole).await, [false; 5]);
        api.accepts("PATCH", &kim.route, with(&later, json!({ "version": 1, "password": "p" }))).await;
        assert_eq!(present(whole).await, [true, true, true, true, false]);
        assert_eq!(present("").await, [true, false, false, false, false]);

        api.accepts("PUT", &kim.at("/profileskills"), json!(["Chess"])).await;
        assert_eq!(api.get(&kim.at("/profileskills")).await, json!(["Chess"]));
        assert_eq!(api.get(&kim.at("?expand=profileSkills")).await["profileSkills"], json!(["Chess"]));
    }

    async fn a_users_addresses_and_proficiencies_are_rewritten_and_a_patch_moves_nobody(api) {
        let (kim, europe) = (api.person("kim").await, api.existing("authorization/divisions", "Europe").await);
        let phone = json!({ "address": "+13175550100", "mediaType": "PHONE", "type": "WORK" });
        let user = api.accepts("PATCH", &kim.route, json!({ "version": 1, "addresses": [phone], "division": europe.reference() })).await;
        assert_eq!(user["addresses"][0], with(&phone, json!({ "display": "+13175550100", "countryCode": "US" })));
        assert_eq!(user["division"]["name"], "Home");
        let skill = json!({ "id": api.existing("routing/skills", "VIP").await.id, "proficiency": 3.333 });
        api.accepts("PATCH", &kim.at("/routingskills/bulk"), vec![skill.clone(); 50].into()).await;
        assert_eq!(api.list(&kim.at("/routingskills"), "proficiency").await, [3.3]);
        api.refuses("PATCH", &kim.at("/routingskills/bulk"), vec![skill; 51].into(), "400 bad.request").await;
    }

    async fn a_deleted_user_blocks_their_email_until_restored(api) {
        let kim = api.person("kim").await;
        api.delete(&kim.route).await;
        api.refuses("POST", "users", json!({ "name": "Kim", "email": "kim@example.com" }), "409 general.conflict").await;
        let exact = |field, value| json!({ "type": "EXACT", "fields": [field], "value": value });
        let find = async |query| column(&api.accepts("POST", "users/search", json!({ "query": query })).await["results"], "id");
        assert_eq!(find(json!([exact("email", "kim@example.com")])).await, NONE);
        assert_eq!(find(json!([exact("email", "kim@example.com"), exact("state", "deleted")])).await, std::slice::from_ref(&kim.id));
        let version = api.get(&kim.at("?state=deleted")).await["version"].take();
        api.refuses("PATCH", &kim.route, json!({ "version": version, "title": "Lead" }), "404 not.found").await;
        api.accepts("PATCH", &kim.route, json!({ "version": version, "state": "active" })).await;
        assert_eq!(api.get(&kim.route).await["id"], kim.id);
    }

    async fn a_group_drops_its_first_description_and_keeps_its_type(api) {
        let group = api.sampled("groups", json!({ "description": "Lost", "type": "official" })).await;
        assert_eq!(group.body["description"], Value::Null);
        let edited = api.edit(&group.route, json!({ "description": "Kept", "type": "social" })).await;
        assert_eq!([&edited["description"], &edited["type"]], ["Kept", "official"]);
    }

    async fn a_groups_owners_and_addresses_clear_in_their_own_ways(api) {
        let (kim, lee) = (api.person("kim").await, api.person("lee").await);
        let ring = json!({ "address": "+13175550100", "mediaType": "PHONE", "type": "GROUPRING" });
        let group = api.sampled("groups", json!({ "ownerIds": [kim.id], "addresses": [ring] })).await;
        for changes in [json!({ "owners": [lee.reference()] }), json!({ "ownerIds": [], "addresses": null })] {
            let edited = api.edit(&group.route, changes).await;
            assert_eq!((column(&edited["owners"], "id"), &edited["addresses"][0]), (vec![kim.id.clone()], &ring));
        }
        let cleared = api.edit(&group.route, json!({ "ownerIds": [" "], "addresses": [] })).await;
        assert_eq!([&cleared["owners"], &cleared["addresses"]], [&json!([]); 2]);
    }

    async fn a_groups_owners_can_be_members_without_being_individuals(api) {
        let kim = api.person("kim").await;
        let group = api.sampled("groups", json!({ "ownerIds": [kim.id], "includeOwners": true })).await;
        assert_eq!(api.list(&group.at("/members"), "id").await, [kim.id]);
        assert_eq!(api.list(&group.at("/individuals"), "id").await, NONE);
    }

    async fn a_group_takes_fifty_members_a_call(api) {
        let (kim, group) = (api.person("kim").await, api.sampled("groups", json!({})).await);
        let members = |count| json!({ "memberIds": vec![&kim.id; count], "version": 1 });
        api.refuses("POST", &group.at("/members"), members(51), "400 bad.request").await;
        api.accepts("POST", &group.at("/members"), members(50)).await;
        api.refuses("POST", &group.at("/members"), members(1), "409 general.conflict").await;
        api.refuses_delete(&group.at(&format!("/members?ids={}", vec![text(&kim.id); 51].join(","))), "400 bad.request").await;
    }

    async fn a_team_answers_200_with_those_it_could_not_add(api) {
        let (kim, team) = (api.person("kim").await, api.named("teams", "Blue").await);
        let europe = api.existing("authorization/divisions", "Europe").await;
        let lee = api.create("users", json!({ "name": "Lee", "email": "lee@example.com", "divisionId": europe.id })).await;
        let reply = api.accepts("POST", &team.at("/members"), json!({ "memberIds": [kim.id, "nobody", lee.id] })).await;
        assert_eq!(column(&reply["entities"], "id"), std::slice::from_ref(&kim.id));
        assert_eq!(column(&reply["failures"], "reason"), ["UserNotFound", "UserGroupDivisionMismatch"]);
        assert_eq!(api.list(&team.at("/members"), "name").await, [Value::Null]);
        assert_eq!(api.list(&team.at("/members?expand=entities"), "name").await, ["kim"]);
        assert_eq!(api.get(&team.route).await["memberCount"], 1);
        assert_eq!(api.get(&kim.at("?expand=team")).await["team"]["name"], "Blue");
        api.delete(&team.at(&format!("/members?id={}", text(&kim.id)))).await;
        assert_eq!(api.list(&team.at("/members"), "id").await, NONE);
    }

    async fn a_list_of_teams_has_divisions_only_on_request(api) {
        api.named("teams", "Blue").await;
        assert_eq!(api.list("teams", "division").await, [Value::Null]);
        assert_eq!(api.list("teams?expand=entities.division", "division.name").await, ["Home"]);
        let query = json!({ "query": [{ "type": "EXACT", "fields": ["name"], "value": "blue" }] });
        assert_eq!(column(&api.accepts("POST", "teams/search", query).await["results"], "name"), ["Blue"]);
    }

    async fn a_location_with_an_emergency_number_takes_no_address(api) {
        let office = api.create("locations", json!({ "name": "Office", "address": { "city": "Oslo" } })).await;
        let patch = |version: u8, more| with(&json!({ "name": "Office", "version": version }), more);
        let address = json!({ "address": { "city": "Oslo" } });
        api.accepts("PATCH", &office.route, patch(1, with(&address, json!({ "emergencyNumber": { "number": "3175550100" } })))).await;
        api.refuses("PATCH", &office.route, patch(2, address), "400 general.bad.request").await;
        assert_eq!(api.accepts("PATCH", &office.route, patch(2, json!({ "notes": "Hi" }))).await["address"]["city"], "Oslo");
        api.refuses_delete(&api.existing("locations", "Default PCV Location").await.route, "400 general.bad.request").await;

        let first = api.accepts("POST", "locations/search", json!({ "pageSize": 1, "query": [] })).await;
        let second = api.get(text(&first["nextPage"]).trim_start_matches("/api/v2/")).await;
        assert_eq!(column(&second["results"], "name"), ["Default PCV Location"]);
    }

    async fn a_client_is_made_inactive_before_it_is_deleted(api) {
        let body = with(&api.sample_body("oauth/clients").await, json!({ "state": "inactive" }));
        api.refuses("POST", "oauth/clients", body, "400 bad.client.state").await;
        let client = api.sampled("oauth/clients", json!({})).await;
        assert!(api.list("oauth/clients", "id").await.contains(&client.id));
        api.refuses_delete(&client.route, "400 cannot.delete.client").await;
        assert_eq!(api.edit(&client.route, json!({ "state": "inactive" })).await["secret"], Value::Null);
        assert_eq!(client_token(api, &format!("{}:{}", text(&client.id), text(&client.body["secret"]))).await.status, 400);
        api.delete(&client.route).await;
        api.refuses("GET", &client.route, Value::Null, "404 not.found").await;
    }

    async fn a_caller_grants_a_client_only_what_it_holds(api) {
        let policy = json!({ "domain": "oauth", "entityName": "client", "actionSet": ["add"] });
        let own = api.create("authorization/roles", json!({ "name": "New", "permissionPolicies": [policy] })).await;
        let body = |role: &Value| {
            json!({ "name": "New", "authorizedGrantType": "CLIENT-CREDENTIALS", "roleDivisions": [{ "roleId": role, "divisionId": "*" }] })
        };
        let client = api.create("oauth/clients", body(&own.id)).await;
        let token = client_token(api, &format!("{}:{}", text(&client.id), text(&client.body["secret"]))).await;
        let caller = api.as_holder_of(&token.body["access_token"]);
        caller.accepts("POST", "oauth/clients", body(&own.id)).await;
        let admin = api.existing("authorization/roles", "Master Admin").await;
        caller.refuses("POST", "oauth/clients", body(&admin.id), "400 bad.client.role").await;
    }

    async fn only_a_users_presence_definition_is_writable_and_a_delete_deactivates(api) {
        let system = api.existing("presence/definitions", "Available").await;
        api.refuses_edit(&system.route, json!({}), "400 general.bad.request").await;
        api.refuses_delete(&system.route, "400 general.bad.request").await;
        api.refuses("POST", "presence/definitions", system.body, "400 general.bad.request").await;
        let body = json!({ "languageLabels": { "en_US": "Training" }, "systemPresence": "Busy" });
        let own = api.create("presence/definitions", body).await;
        api.delete(&own.route).await;
        assert!(!api.list("presence/definitions", "id").await.contains(&own.id));
        assert_eq!(api.list("presence/definitions?deactivated=TRUE", "type").await, ["User"]);
        api.edit(&own.route, json!({ "deactivated": false })).await;
        assert!(api.list("presence/definitions?deactivated=FALSE", "id").await.contains(&own.id));
    }
}
