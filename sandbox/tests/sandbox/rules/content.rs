//! Responses, forms, recording policies, web deployments and knowledge bases.

use serde_json::{Value, json};

use crate::api::column;
use crate::rest::{NONE, text, with};

scenarios! {
    async fn responses_are_listed_by_library_and_go_with_it(api) {
        let mut libraries = Vec::new();
        for name in ["One", "Two", "Three"] {
            libraries.push(api.named("responsemanagement/libraries", name).await);
        }
        let listed = async |index: usize| {
            api.list(&format!("responsemanagement/responses?libraryId={}", text(&libraries[index].id)), "name").await
        };
        let both = json!({ "name": "Hello", "libraries": [libraries[0].reference(), libraries[1].reference()] });
        let response = api.create("responsemanagement/responses", both).await;
        api.edit(&response.route, json!({ "name": "Hi" })).await;
        assert_eq!([listed(0).await, listed(1).await, listed(2).await], [vec!["Hi"], vec!["Hi"], vec![]]);
        let other = api.create("responsemanagement/responses", json!({ "libraries": [libraries[2].reference()] })).await;
        api.delete(&other.route).await;
        assert_eq!(listed(2).await, NONE);
        api.delete(&libraries[0].route).await;
        api.refuses("GET", &response.route, Value::Null, "404 not.found").await;
    }

    async fn publishing_a_form_freezes_it_and_starts_a_version_with_a_new_id(api) {
        for kind in ["evaluations", "surveys"] {
            let (forms, published) = (format!("quality/forms/{kind}"), format!("quality/publishedforms/{kind}"));
            let first = api.sampled(&forms, json!({ "name": "Quality" })).await;
            assert_eq!(api.list(&published, "id").await, NONE);
            api.accepts("POST", &published, json!({ "id": first.id, "published": true })).await;
            api.refuses_edit(&first.route, json!({}), "409 request.conflict").await;
            api.refuses_delete(&first.route, "409 evaluation.cannot.be.deleted").await;

            let draft = api.existing(&forms, "Quality").await;
            assert_eq!([&draft.body["contextId"], &draft.body["published"]], [&first.body["contextId"], &json!(false)]);
            assert_eq!(draft.body["publishedVersions"], Value::Null);
            assert_eq!(api.list(&first.at("/versions"), "id").await, [draft.id.clone(), first.id.clone()]);
            api.edit(&draft.route, json!({ "name": "Renamed" })).await;
            assert_eq!(api.get(&format!("{published}/{}", text(&first.id))).await["name"], "Quality");
            let history = api.list(&format!("{forms}?expand=publishHistory"), "publishedVersions.entities").await;
            assert_eq!(history.iter().map(|versions| column(versions, "id")).collect::<Vec<_>>(), [[first.id]]);
        }
    }

    async fn a_published_survey_form_can_only_be_disabled(api) {
        let form = api.sampled("quality/forms/surveys", json!({ "name": "Survey", "published": true })).await;
        let read = api.accepts("PATCH", &form.route, with(&form.body, json!({ "name": "Other", "disabled": true }))).await;
        assert_eq!([&read["name"], &read["disabled"]], [&json!("Survey"), &json!(true)]);
    }

    async fn a_policy_names_forms_with_their_context_and_filters_hide_policies(api) {
        let policies = "recording/mediaretentionpolicies";
        for (kind, list, field, key) in [("evaluations", "assignEvaluations", "evaluationForm", "id"), ("surveys", "assignSurveys", "surveyForm", "name")] {
            let form = api.sampled(&format!("quality/forms/{kind}"), json!({})).await.body;
            let policy = |form| json!({ "name": kind, "enabled": key == "id", "actions": { list: [{ field: form }] } });
            api.refuses("POST", policies, policy(json!({ key: form[key] })), "400 bad.request").await;
            api.create(policies, policy(json!({ key: form[key], "contextId": form["contextId"] }))).await;
        }
        for (query, names) in [("", vec!["evaluations", "surveys"]), ("?enabled=false", vec!["surveys"]), ("?hasErrors=true", vec![])] {
            assert_eq!(api.list(&format!("{policies}{query}"), "name").await, names);
        }
    }

    async fn a_deployment_is_pending_and_then_active_or_in_error(api) {
        let configuration = api.named("webdeployments/configurations", "Chat").await;
        let draft = configuration.at("/versions/draft");
        assert_eq!([&configuration.body["status"], &api.get(&draft).await["status"]], ["Pending", "Active"]);
        assert_eq!(api.accepts("POST", &format!("{draft}/publish"), Value::Null).await["version"], "1");
        api.edit(&draft, json!({ "name": "Later", "version": "1" })).await;
        assert_eq!(api.list(&configuration.at("/versions"), "version").await, ["DRAFT", "1"]);
        assert_eq!(api.get(&configuration.at("/versions/1")).await["name"], "Chat");
        assert_eq!(api.list("webdeployments/configurations", "name").await, ["Later"]);
        for (version, status) in [("1", "Active"), ("2", "Error")] {
            let body = json!({ "name": "Site", "configuration": { "id": configuration.id, "version": version } });
            let deployment = api.create("webdeployments/deployments", body).await;
            assert_eq!([&deployment.body["status"], &api.get(&deployment.route).await["status"]], ["Pending", status]);
        }
        api.delete(&configuration.route).await;
        api.refuses("GET", &draft, Value::Null, "404 not.found").await;
    }

    async fn drafts_and_published_knowledge_bases_are_listed_on_request(api) {
        let bases = "knowledge/knowledgebases";
        let base = api.create(bases, json!({ "name": "Help", "coreLanguage": "en-US" })).await;
        assert_eq!(api.accepts("PATCH", &base.route, json!({ "coreLanguage": "en-AU" })).await["coreLanguage"], "en-US");
        let document = api.create(&base.at("/documents"), json!({ "title": "Returns" })).await;
        assert_eq!(api.list(&base.at("/documents"), "id").await, NONE);
        assert_eq!(api.list(&base.at("/documents?includeDrafts=true"), "state").await, ["Draft"]);
        assert_eq!(api.list(&format!("{bases}?published=true"), "id").await, NONE);
        api.accepts("POST", &document.at("/versions"), json!({})).await;
        assert_eq!(api.list(&base.at("/documents"), "state").await, ["Published"]);
        assert_eq!(api.list(bases, "id").await, NONE);
        assert_eq!(api.list(&format!("{bases}?published=true"), "name").await, ["Help"]);
        assert_eq!(api.get(&document.route).await["lastPublishedVersionNumber"], 1);
        api.delete(&document.route).await;

        let messenger = json!({ "apps": { "knowledge": { "knowledgeBase": base.reference() } } });
        api.create("webdeployments/configurations", json!({ "name": "Chat", "messenger": messenger })).await;
        api.refuses_delete(&base.route, "409 knowledgebase.in.use").await;
    }
}
