//! How each of the platform's collections differs from plain CRUD.
//!
//! This table stands for the platform. It is written apart from the client's table of kinds and must not be derived
//! from it, so that a wrong belief on either side fails a test.

use http::StatusCode;

use super::rule::Rule::{self, *};
use super::{
    architect, clients, content, conversations, datatables, divisions, forms, groups, integrations, outbound, queues,
    roles, scripts, skill_groups, teams, telephony, user_view, users, web_deployments,
};
use crate::collections::*;
use crate::error::{ErrorCode, bad_request, conflict};

const NAME: &[&str] = &["name"];
const DUPLICATE_NAME: Rule = Unique(NAME, bad_request("duplicate.name"));
const DUPLICATE_VALUE: Rule = Unique(NAME, bad_request("duplicate.value"));
const GROUP_NAME_IN_USE: Rule = Unique(NAME, bad_request("group.name.in.use"));
const WORK_NAME_IN_USE: Rule = Unique(NAME, conflict("pre.check.name.in.use"));
const CONFLICT: ErrorCode = conflict("general.conflict");
const REFUSED: ErrorCode = bad_request("general.bad.request");
const MANAGED: Rule = ReadOnlyIf("managed", "true", ErrorCode(StatusCode::FORBIDDEN, "managed.property.not.allowed"));
const FLOW_IN_QUEUE: ErrorCode = conflict("architect.flow.cannot.delete.used.in.queues");
const FLOW_IN_IVR: ErrorCode = conflict("architect.flow.cannot.delete.used.in.ivr.configs");
const FLOW_IN_ROUTE: ErrorCode = conflict("architect.flow.cannot.delete.used.in.email.routes");
const PROMPT_IN_QUEUE: ErrorCode = conflict("architect.prompt.cannot.delete.used.in.queues");
const SITE_IN_USE: ErrorCode = conflict("resource.referenced.by.another");
const TRUNK_BASE_IN_USE: ErrorCode = bad_request("delete.referenced.entity");
const OUTBOUND_IN_USE: ErrorCode = bad_request("referential.integrity.error");
/// The editable scripts and the published ones.
const ANY_SCRIPTS: &str = "/api/v2/scripts/**";
const EDGE_LISTS: &[&str] = &["edges", "primaryEdges", "secondaryEdges"];

const MEDIA_SETTINGS: &str = r#"{"mediaSettings": {
    "call": {"alertingTimeoutSeconds": 8, "serviceLevel": {"percentage": 0.8, "durationMs": 20000}},
    "callback": {"alertingTimeoutSeconds": 30, "serviceLevel": {"percentage": 0.8, "durationMs": 20000}},
    "chat": {"alertingTimeoutSeconds": 30, "serviceLevel": {"percentage": 0.8, "durationMs": 20000}},
    "email": {"alertingTimeoutSeconds": 300, "serviceLevel": {"percentage": 0.8, "durationMs": 86400000}},
    "message": {"alertingTimeoutSeconds": 30, "serviceLevel": {"percentage": 0.8, "durationMs": 20000}}
}}"#;
const TABLE_SCHEMA: &str = r#"{"schema": {
    "$schema": "http://json-schema.org/draft-04/schema#", "required": ["key"], "additionalProperties": false
}}"#;

const FORM_RULES: &[Rule] = &[
    Ignored(&["contextId", "publishedVersions"]),
    BeforeSave(forms::before_save),
    AfterSave(forms::after_save),
    NoDeleteIf("published", &["true"], conflict("evaluation.cannot.be.deleted")),
    ListedIf(forms::is_newest),
    Show(forms::show),
];

/// A collection has the rules of every pattern that matches it, applied in this order. A pattern that ends in `/` is
/// a settings object.
#[rustfmt::skip]
pub static RULES: &[(&str, &[Rule])] = &[
    // People and access
    (DIVISIONS, &[
        Unique(NAME, conflict("resource.already.exists")),
        Defaults(r#"{"description": ""}"#),
        BeforeDelete(divisions::check_is_empty),
        AfterDelete(divisions::keep_for_restore),
    ]),
    (ROLES, &[
        Ignored(&["default", "defaultRoleId", "userCount"]),
        BeforeSave(roles::expand_wildcards),
        Unordered("permissionPolicies.actionSet"),
        Refers("permissionPolicies.**.operands.queue", QUEUES),
        Refers("permissionPolicies.**.operands.user", USERS),
        Filter("defaultRoleId", "defaultRoleId"),
        ListedIf(roles::gives_wanted_permission),
        Show(roles::show),
    ]),
    (USERS, &[
        StaleVersion(CONFLICT),
        Ignored(&["password"]),
        IgnoredOnCreate(&["manager", "locations", "certifications", "employerInfo"]),
        Fixed(&["division", "divisionId"]),
        BeforeSave(users::before_save),
        Refers("locations", LOCATIONS),
        Show(user_view::show),
    ]),
    (GROUPS, &[
        StaleVersion(bad_request("general.conflict")),
        IgnoredOnCreate(&["description"]),
        Fixed(&["type"]),
        KeptIfOmitted(&["addresses"]),
        BeforeSave(groups::set_owners),
        GROUP_NAME_IN_USE,
        Refers("owners", USERS),
        Unordered("owners"),
        SoftDelete,
        Show(groups::show),
    ]),
    (TEAMS, &[GROUP_NAME_IN_USE, ListedWith(&["division"], "expand", "entities.division"), Show(teams::show)]),
    (LOCATIONS, &[
        StaleVersion(CONFLICT),
        BeforeSave(telephony::check_location),
        Refers("path", LOCATIONS),
        SoftDelete,
    ]),
    (CLIENTS, &[
        NoCreateIf("state", "inactive", bad_request("bad.client.state")),
        NoCreateIf("state", "disabled", bad_request("bad.client.state")),
        BeforeSave(clients::before_save),
        NoDeleteIf("state", &["active", "disabled"], bad_request("cannot.delete.client")),
        AfterDelete(clients::revoke_tokens),
        Show(clients::show),
    ]),
    (PRESENCE_DEFINITIONS, &[
        NoCreateIf("type", "System", REFUSED),
        ReadOnlyIf("type", "System", REFUSED),
        Fixed(&["type"]),
        Defaults(r#"{"type": "User", "deactivated": false}"#),
        Split("deactivated"),
        DeleteSets("deactivated"),
    ]),

    // Routing
    (SKILLS, &[ChangesOnly(&["division", "divisionId"]), Unique(NAME, CONFLICT), SoftDelete]),
    (LANGUAGES, &[Unique(NAME, bad_request("general.conflict")), SoftDelete]),
    (SKILL_GROUPS, &[GROUP_NAME_IN_USE, BeforeSave(skill_groups::before_save), Show(skill_groups::show)]),
    (WRAPUP_CODES, &[DUPLICATE_NAME]),
    (QUEUES, &[
        DUPLICATE_NAME,
        BeforeSave(queues::before_save),
        Uses("queueFlow", FLOWS, FLOW_IN_QUEUE),
        Uses("emailInQueueFlow", FLOWS, FLOW_IN_QUEUE),
        Uses("messageInQueueFlow", FLOWS, FLOW_IN_QUEUE),
        Uses("mediaSettings.callback.liveVoiceFlow", FLOWS, FLOW_IN_QUEUE),
        Uses("mediaSettings.callback.answeringMachineFlow", FLOWS, FLOW_IN_QUEUE),
        Uses("whisperPrompt", PROMPTS, PROMPT_IN_QUEUE),
        Uses("onHoldPrompt", PROMPTS, PROMPT_IN_QUEUE),
        Refers("defaultScripts.*", ANY_SCRIPTS),
        Refers("outboundEmailAddress.domain", EMAIL_DOMAINS),
        Refers("outboundEmailAddress.route", EMAIL_ROUTES),
        Refers("cannedResponseLibraries.libraryIds", LIBRARIES),
        Refers("conditionalGroupRouting.rules.queue", QUEUES),
        Refers("conditionalGroupActivation.**.queue", QUEUES),
        Refers("bullseye.rings.actions.skillsToRemove", SKILLS),
        Unordered("memberGroups"),
        Unordered("cannedResponseLibraries.libraryIds"),
        BeforeDelete(queues::check_is_idle),
        Defaults(MEDIA_SETTINGS),
        SplitByPresence("hasPeer", "peerId"),
        NotListed(&["bullseye"]),
        Show(queues::show),
    ]),
    (UTILIZATION_LABELS, &[DUPLICATE_NAME]),
    ("/api/v2/routing/utilization/", &[BeforeSave(queues::check_utilization_labels)]),
    (EMAIL_DOMAINS, &[
        Unique(&["id"], bad_request("postino.domain.exists")),
        Fixed(&["subDomain", "name"]),
        Show(content::show_email_domain),
    ]),
    (EMAIL_ROUTES, &[
        Unique(&["pattern"], bad_request("postino.route.pattern.exists")),
        Refers("queue", QUEUES),
        Refers("skills", SKILLS),
        Refers("language", LANGUAGES),
        Uses("flow", FLOWS, FLOW_IN_ROUTE),
        Uses("spamFlow", FLOWS, FLOW_IN_ROUTE),
        Uses("replyEmailAddress.route", EMAIL_ROUTES, conflict("postino.route.conflict")),
        Unordered("skills"),
        Filter("pattern", "pattern"),
    ]),
    (CONVERSATIONS, &[Show(conversations::show)]),

    // Architect
    (SCHEDULES, &[StaleVersion(CONFLICT), BeforeSave(architect::check_schedule), SoftDelete]),
    (SCHEDULE_GROUPS, &[
        StaleVersion(CONFLICT),
        Uses("openSchedules", SCHEDULES, CONFLICT),
        Uses("closedSchedules", SCHEDULES, CONFLICT),
        Uses("holidaySchedules", SCHEDULES, CONFLICT),
        Unordered("openSchedules"),
        Unordered("closedSchedules"),
        Unordered("holidaySchedules"),
        SoftDelete,
    ]),
    (EMERGENCY_GROUPS, &[
        StaleVersion(CONFLICT),
        Fixed(NAME),
        Uses("emergencyCallFlows.emergencyFlow", FLOWS, conflict("architect.flow.cannot.delete.used.in.emergency.groups")),
        Refers("emergencyCallFlows.ivrs", IVRS),
        SoftDelete,
    ]),
    (IVRS, &[
        StaleVersion(CONFLICT),
        Fixed(NAME),
        BeforeSave(telephony::check_ivr_numbers),
        Uses("openHoursFlow", FLOWS, FLOW_IN_IVR),
        Uses("closedHoursFlow", FLOWS, FLOW_IN_IVR),
        Uses("holidayHoursFlow", FLOWS, FLOW_IN_IVR),
        Uses("scheduleGroup", SCHEDULE_GROUPS, CONFLICT),
        Unordered("dnis"),
        Filter("dnis", "dnis"),
        SoftDelete,
    ]),
    (DATATABLES, &[
        Unique(NAME, conflict("flows.datatables.not.unique")),
        KeptIfOmitted(&["schema"]),
        BeforeSave(datatables::check_schema),
        Defaults(TABLE_SCHEMA),
        ReadWith(&["schema"], "expand", "schema"),
    ]),
    (PROMPTS, &[
        Unique(NAME, conflict("architect.prompt.already.exists")),
        BeforeDelete(architect::check_prompt_has_no_resources),
        ListsAtMost(10_000),
        Show(architect::show_prompt),
    ]),
    ("/api/v2/architect/prompts/*/resources", &[
        IdFrom("language"),
        Unique(&["language"], conflict("architect.prompt.resource.already.exists")),
    ]),
    (FLOWS, &[
        Ignored(&["deleted"]),
        Unique(&["type", "name"], conflict("architect.flow.already.exists")),
        Filter("type", "type"),
        Gone(ErrorCode(StatusCode::GONE, "architect.flow.deleted")),
        Refers(super::flow_transfers::USES_QUEUES, QUEUES),
        Refers(super::flow_transfers::USES_FLOWS, FLOWS),
        Refers(super::flow_transfers::USES_SCHEDULE_GROUPS, SCHEDULE_GROUPS),
    ]),
    (OUTCOMES, &[Unique(NAME, conflict("architect.flow.outcome.already.exists")), Show(architect::show_outcome)]),
    (MILESTONES, &[Unique(NAME, conflict("architect.flow.milestone.already.exists"))]),
    ("/api/v2/architect/grammars", &[Unique(NAME, conflict("architect.grammar.already.exists"))]),
    (SCRIPTS, &[AfterDelete(scripts::unpublish)]),
    ("/api/v2/processautomation/triggers", &[Fixed(&["topicName"]), Refers("target", FLOWS)]),

    // Telephony
    ("/api/v2/telephony/providers/edges/**", &[StaleVersion(CONFLICT)]),
    (DID_POOLS, &[
        Fixed(&["startPhoneNumber", "endPhoneNumber"]),
        BeforeDelete(telephony::check_did_pool_is_free),
        SoftDelete,
        Show(telephony::show_pool),
    ]),
    (EXTENSION_POOLS, &[
        Fixed(&["startNumber", "endNumber"]),
        BeforeDelete(telephony::check_extension_pool_is_free),
        SoftDelete,
        Show(telephony::show_pool),
    ]),
    (SITES, &[
        MANAGED,
        Fixed(&["mediaModel", "managed"]),
        Fixed(EDGE_LISTS),
        DUPLICATE_VALUE,
        BeforeSave(telephony::add_home_region),
        Uses("location", LOCATIONS, REFUSED),
        Uses("primarySites", SITES, SITE_IN_USE),
        Uses("secondarySites", SITES, SITE_IN_USE),
        AfterSave(telephony::add_default_route),
        BeforeDelete(telephony::check_is_not_default_site),
        SoftDelete,
        Split("managed"),
        Filter("location.id", "location.id"),
        Show(telephony::show_site),
        ListedWith(EDGE_LISTS, "expand", "edges"),
    ]),
    ("/api/v2/telephony/providers/edges/sites/*/outboundroutes", &[
        DUPLICATE_VALUE,
        BeforeSave(telephony::check_classifications),
        Uses("externalTrunkBases", TRUNK_BASES, TRUNK_BASE_IN_USE),
        SoftDelete,
    ]),
    (EDGES, &[
        Unique(NAME, bad_request("duplicate.edge.name")),
        Uses("site", SITES, SITE_IN_USE),
        Filter("site.id", "site.id"),
        Show(telephony::show_edge),
    ]),
    ("/api/v2/telephony/providers/edges/*/logicalinterfaces", &[
        DUPLICATE_VALUE,
        Uses("*.trunkBase", TRUNK_BASES, TRUNK_BASE_IN_USE),
        AfterSave(telephony::generate_trunks),
        AfterDelete(telephony::delete_trunks),
    ]),
    (PHONES, &[
        Ignored(&["status", "secondaryStatus", "primaryEdge", "secondaryEdge"]),
        Uses("site", SITES, SITE_IN_USE),
        Uses("phoneBaseSettings", PHONE_BASES, CONFLICT),
        Refers("webRtcUser", USERS),
        BeforeSave(telephony::complete_phone),
        AfterSave(telephony::update_stations),
        AfterDelete(telephony::delete_stations),
        SoftDelete,
        Filter("site.id", "site.id"),
        Filter("webRtcUser.id", "webRtcUser.id"),
        ListedWith(&["lines"], "expand", "lines"),
        ListedWith(&["properties"], "expand", "properties"),
        ListedWith(&["webRtcUser"], "fields", "webRtcUser"),
    ]),
    (STATIONS, &[Filter("webRtcUserId", "webRtcUserId")]),
    (PHONE_BASES, &[
        Fixed(&["phoneMetaBase"]),
        BeforeSave(telephony::identify_lines),
        SoftDelete,
        Defaults(telephony::PHONE_PROPERTIES),
        ListedWith(&["lines"], "expand", "lines"),
        ListedWith(&["properties"], "expand", "properties"),
    ]),
    (TRUNK_BASES, &[
        DUPLICATE_VALUE,
        Uses("site", SITES, SITE_IN_USE),
        Uses("inboundSite", SITES, SITE_IN_USE),
        SoftDelete,
        Filter("managed", "managed"),
        Filter("recordingEnabled", "properties.trunk_recording_enabled.value.instance"),
        ListedWith(&["properties"], "expand", "properties"),
        Show(telephony::hide_managed_properties),
    ]),
    (EDGE_GROUPS, &[
        MANAGED,
        Fixed(&["managed"]),
        DUPLICATE_VALUE,
        Uses("phoneTrunkBases", TRUNK_BASES, TRUNK_BASE_IN_USE),
        Uses("edgeTrunkBaseAssignment.trunkBase", TRUNK_BASES, TRUNK_BASE_IN_USE),
        AfterSave(telephony::generate_trunks),
        AfterDelete(telephony::delete_trunks),
        SoftDelete,
        Split("managed"),
    ]),
    (TRUNKS, &[SoftDelete, Filter("trunkBase.id", "trunkBase.id"), Filter("edge.id", "edge.id")]),
    ("/api/v2/organizations/me/", &[Refers("defaultSiteId", SITES)]),

    // Integrations
    (INTEGRATIONS, &[
        Fixed(&["integrationType"]),
        BeforeSave(integrations::name_after_type),
        Defaults(r#"{"intendedState": "DISABLED", "notes": ""}"#),
        Filter("integrationType", "integrationType.id"),
        Show(integrations::show),
    ]),
    (CREDENTIALS, &[Show(integrations::redact_credential)]),
    (ACTIONS, &[
        ReadOnlyIf(BUILT_IN, "true", REFUSED),
        ChangesOnly(&["name", "category", "config"]),
        BeforeSave(integrations::keep_templates),
        Refers("integrationId", INTEGRATIONS),
        Filter("category", "category"),
        Filter("secure", "secure"),
        ListedIf(integrations::is_action_listed),
        Show(integrations::show_action),
        ReadWith(&["config"], "includeConfig", "true"),
        ReadWith(&["contract"], "expand", "contract"),
    ]),

    // Content
    (LIBRARIES, &[ChangesOnly(NAME), AfterDelete(content::delete_responses)]),
    (RESPONSES, &[
        ChangesOnly(&["name", "libraries", "texts"]),
        Refers("libraries", LIBRARIES),
        Unordered("libraries"),
        Filter("libraryId", "libraries.id"),
    ]),
    (KNOWLEDGE_BASES, &[Fixed(&["coreLanguage"]), Defaults(r#"{"published": false}"#), Split("published")]),
    ("/api/v2/knowledge/knowledgebases/*/categories", &[Unique(NAME, conflict("already.exists"))]),
    ("/api/v2/knowledge/knowledgebases/*/labels", &[Unique(NAME, conflict("already.exists"))]),
    ("/api/v2/knowledge/knowledgebases/*/documents", &[
        Ignored(&["state"]),
        Defaults(r#"{"state": "Draft"}"#),
        ListedIf(content::is_document_listed),
    ]),
    ("/api/v2/knowledge/knowledgebases/*/documents/*/versions", &[AfterSave(content::publish_document)]),
    (WEB_CONFIGURATIONS, &[
        BeforeSave(web_deployments::mark_as_draft),
        Uses("**.knowledgeBase", KNOWLEDGE_BASES, conflict("knowledgebase.in.use")),
        Refers("authenticationSettings.integrationId", INTEGRATIONS),
        AfterSave(web_deployments::start_processing),
        Show(web_deployments::show_status),
    ]),
    ("/api/v2/webdeployments/deployments", &[
        Refers("configuration", WEB_CONFIGURATIONS),
        Uses("flow", FLOWS, conflict("architect.flow.cannot.delete.used.in.widgets")),
        BeforeSave(web_deployments::decide_status),
        AfterSave(web_deployments::start_processing),
        Show(web_deployments::show_status),
    ]),

    // Quality
    (EVALUATION_FORMS, FORM_RULES),
    (EVALUATION_FORMS, &[NotListed(&["questionGroups"])]),
    (SURVEY_FORMS, FORM_RULES),
    (POLICIES, &[
        Unique(NAME, bad_request("recording.policy.name.duplicate.name")),
        Refers("**.forQueues", QUEUES),
        Refers("**.forUsers", USERS),
        Refers("**.teams", TEAMS),
        Refers("**.wrapupCodes", WRAPUP_CODES),
        Refers("**.languages", LANGUAGES),
        Refers("**.integrationExport.integration", INTEGRATIONS),
        Refers("**.evaluationForm", EVALUATION_FORMS),
        Uses("**.assignSurveys.flow", FLOWS, conflict("architect.flow.cannot.delete.used.in.recording.policies")),
        BeforeSave(forms::check_policy),
        Filter("enabled", "enabled"),
        ListedIf(forms::has_wanted_errors),
    ]),

    // Outbound
    ("/api/v2/outbound/digitalrulesets", &[StaleVersion(conflict("version.conflict")), DUPLICATE_NAME]),
    ("/api/v2/outbound/messagingcampaigns", &[StaleVersion(conflict("version.conflict")), DUPLICATE_NAME]),
    ("/api/v2/outbound/**", &[StaleVersion(conflict("invalid.update.wrong.version"))]),
    ("/api/v2/outbound/attemptlimits", &[DUPLICATE_NAME]),
    ("/api/v2/outbound/callabletimesets", &[DUPLICATE_NAME]),
    ("/api/v2/outbound/callanalysisresponsesets", &[DUPLICATE_NAME]),
    ("/api/v2/outbound/contactlistfilters", &[DUPLICATE_NAME]),
    ("/api/v2/outbound/contactlisttemplates", &[Unique(NAME, conflict("duplicate.name"))]),
    ("/api/v2/outbound/filespecificationtemplates", &[Unique(NAME, conflict("duplicate.name"))]),
    ("/api/v2/outbound/importtemplates", &[Unique(NAME, conflict("duplicate.name"))]),
    (CONTACT_LISTS, &[
        Show(outbound::show_contact_list),
        DUPLICATE_NAME,
        RefusesChange(&["columnNames"], bad_request("cannot.update.contact.column.names")),
        RefusesChange(&["phoneColumns"], bad_request("cannot.update.phone.columns")),
        RefusesChange(&["emailColumns"], bad_request("cannot.update.email.columns")),
        RefusesChange(&["whatsAppColumns"], bad_request("cannot.update.whatsapp.columns")),
        RefusesChange(&["columnDataTypeSpecifications"], bad_request("cannot.update.column.data.type.specifications")),
        RefusesChange(
            &["automaticTimeZoneMapping", "zipCodeColumnName"],
            bad_request("cannot.edit.automatic.time.zone.mapping.settings"),
        ),
        Uses("attemptLimits", "/api/v2/outbound/attemptlimits", OUTBOUND_IN_USE),
    ]),
    (DNC_LISTS, &[
        DUPLICATE_NAME,
        RefusesChange(&["dncSourceType"], bad_request("cannot.update.dnc.list.type")),
        Show(outbound::show_dnc_list),
    ]),
    ("/api/v2/outbound/rulesets", &[
        DUPLICATE_NAME,
        Uses("contactList", CONTACT_LISTS, OUTBOUND_IN_USE),
        Refers("queue", QUEUES),
        Refers("rules.*.dataAction", ACTIONS),
        Refers("rules.conditions.codes", WRAPUP_CODES),
    ]),
    (CAMPAIGNS, &[
        DUPLICATE_NAME,
        NoCreateIf("campaignStatus", "on", bad_request("invalid.create")),
        KeptIfOmitted(&["campaignStatus"]),
        Uses("contactList", CONTACT_LISTS, OUTBOUND_IN_USE),
        Uses("dncLists", DNC_LISTS, OUTBOUND_IN_USE),
        Uses("ruleSets", "/api/v2/outbound/rulesets", OUTBOUND_IN_USE),
        Uses("contactListFilters", "/api/v2/outbound/contactlistfilters", OUTBOUND_IN_USE),
        Uses("callableTimeSet", "/api/v2/outbound/callabletimesets", OUTBOUND_IN_USE),
        Uses("callAnalysisResponseSet", "/api/v2/outbound/callanalysisresponsesets", OUTBOUND_IN_USE),
        Refers("queue", QUEUES),
        Refers("script", ANY_SCRIPTS),
        Refers("site", SITES),
        Refers("edgeGroup", EDGE_GROUPS),
        Unordered("dncLists"),
        AfterSave(outbound::start_stopping),
        BeforeDelete(outbound::check_campaign_is_off),
        Show(outbound::show_campaign),
    ]),
    ("/api/v2/outbound/sequences", &[
        DUPLICATE_NAME,
        Uses("campaigns", CAMPAIGNS, OUTBOUND_IN_USE),
        NoDeleteIf("status", &["on"], bad_request("campaign.sequence.in.use")),
    ]),
    ("/api/v2/outbound/campaignrules", &[
        DUPLICATE_NAME,
        NoCreateIf("enabled", "true", bad_request("cannot.create.enabled.campaign.rule")),
        NoDeleteIf("enabled", &["true"], bad_request("cannot.delete.enabled.campaign.rule")),
    ]),

    // Elsewhere, only the codes of a stale version and a taken name are known
    ("/api/v2/*/schemas", &[StaleVersion(conflict("dynamic.schema.version.conflict"))]),
    ("/api/v2/*/*/schemas", &[StaleVersion(conflict("dynamic.schema.version.conflict"))]),
    ("/api/v2/businessrules/decisiontables", &[Unique(NAME, conflict("decision.table.duplicate.name"))]),
    ("/api/v2/casemanagement/caseplans", &[Unique(NAME, bad_request("invalid.input.duplicate.caseplan.name"))]),
    ("/api/v2/conversations/summaries/settings", &[Unique(NAME, bad_request("summary.setting.name.not.unique"))]),
    ("/api/v2/externalcontacts/import/settings", &[Unique(NAME, conflict("name.already.exists"))]),
    ("/api/v2/socialmedia/escalationrules", &[Unique(NAME, bad_request("duplicate.escalation.rule.name"))]),
    ("/api/v2/socialmedia/topics", &[DUPLICATE_NAME]),
    ("/api/v2/socialmedia/topics/*/dataingestionrules/*", &[DUPLICATE_NAME]),
    ("/api/v2/taskmanagement/workbins", &[WORK_NAME_IN_USE]),
    ("/api/v2/taskmanagement/worktypes", &[WORK_NAME_IN_USE]),
    ("/api/v2/taskmanagement/worktypes/*/flows/*/rules", &[WORK_NAME_IN_USE]),
    ("/api/v2/taskmanagement/worktypes/*/statuses", &[Unique(NAME, bad_request("invalid.input.duplicate.status.name"))]),
];

/// The rules of the collection at this path.
pub fn of(collection: &str) -> impl Iterator<Item = Rule> {
    RULES.iter().filter(move |(pattern, _)| matches(pattern, collection)).flat_map(|(_, rules)| *rules).copied()
}
