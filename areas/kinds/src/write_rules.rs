//! How each kind must be written, and what the platform does to what it is given.

use cordboard_registry::WriteRule;

const STALE: WriteRule = WriteRule::StaleVersion { statuses: &[409], code: "general.conflict" };
const STALE_OUTBOUND: WriteRule = WriteRule::StaleVersion { statuses: &[409], code: "invalid.update.wrong.version" };
const STALE_CONFIG: WriteRule = WriteRule::StaleVersion { statuses: &[409], code: "version.conflict" };
const STALE_SCHEMA: WriteRule = WriteRule::StaleVersion { statuses: &[409], code: "dynamic.schema.version.conflict" };
const NAME_TAKEN: WriteRule = WriteRule::KeyTaken { status: 400, code: "duplicate.name" };
const GROUP_NAME_TAKEN: WriteRule = WriteRule::KeyTaken { status: 400, code: "group.name.in.use" };
const TELEPHONY_NAME_TAKEN: WriteRule = WriteRule::KeyTaken { status: 400, code: "duplicate.value" };
const ARCHITECT_NAME_TAKEN: WriteRule = WriteRule::KeyTaken { status: 409, code: "architect.*.already.exists" };

const GRANT: &str = "POST /api/v2/authorization/subjects/{subjectId}/divisions/{divisionId}/roles/{roleId}";

cordboard_registry::kinds! {
    "division" => [Writes(&[
        NoVersion,
        KeyTaken { status: 409, code: "resource.already.exists" },
        Required(&["description"]),
        RestoredBy("POST /api/v2/authorization/divisions/{id}/restore"),
    ])],
    "role" => [
        Writes(&[NoVersion]),
        ServerOwned(&["userCount", "roleNeedsUpdate"]),
        Rewritten(&["permissionPolicies"]),
        Sets(&["permissions", "permissionPolicies", "permissionPolicies[].actionSet"]),
        RemovesToo { list: "/api/v2/authorization/roles/{roleId}/users", added_by: GRANT, same: &["subjectId=id", "role.id=roleId"] },
        Note("`*` in a policy may come back expanded. `getAuthorizationPermissions` lists what a policy may name."),
        Note("`putAuthorizationRolesDefault` resets built-in roles."),
        Note("Removing grants in bulk fails if a role is gone: remove them singly. A bulk replace sets direct grants only."),
    ],
    "user" => [
        Writes(&[
            StaleVersion { statuses: &[400, 409], code: "general.conflict" },
            KeyTaken { status: 409, code: "general.conflict" },
            Alone("state"),
            OnlyIfChanged(&["state"]),
            AfterCreate(&["manager", "locations", "certifications", "employerInfo"]),
            WrittenAs { field: "manager", read: "manager.id" },
            Secret(&["password"]),
            SetBy { field: "division", call: r#"POST /api/v2/authorization/divisions/{value}/objects/USER ["{id}"]"# },
            RestoredBy(r#"PATCH /api/v2/users/{id} {"state":"{state}"}"#),
        ]),
        Rewritten(&["email", "username", "addresses", "primaryContactInfo", "skills[].proficiency", "languages[].proficiency"]),
        Sets(&["addresses", "certifications", "profileSkills", "locations", "groups", "skills", "languages"]),
        Bulk { call: "PATCH /api/v2/users/{userId}/routingskills/bulk", items: "body", most: 50, failures: None },
        Bulk { call: "PATCH /api/v2/users/{userId}/routinglanguages/bulk", items: "body", most: 50, failures: None },
        RemovesToo { list: "/api/v2/users/{subjectId}/roles", added_by: GRANT, same: &["subjectId=subjectId", "role.id=id"] },
        Note("A deleted user keeps its id and blocks its email, until it is restored."),
    ],
    "group" => [
        Writes(&[
            StaleVersion { statuses: &[400], code: "general.conflict" },
            GROUP_NAME_TAKEN,
            WrittenAs { field: "ownerIds", read: "owners[].id" },
            ClearedBy { field: "ownerIds", value: r#"[" "]"# },
            ClearedBy { field: "addresses", value: "[]" },
            AfterCreate(&["description"]),
            Fixed(&["type"]),
        ]),
        Sets(&["owners", "ownerIds", "addresses"]),
        Bulk { call: "POST /api/v2/groups/{groupId}/members", items: "body.memberIds", most: 50, failures: None },
        Bulk { call: "DELETE /api/v2/groups/{groupId}/members", items: "ids", most: 50, failures: None },
    ],
    "team" => [
        Writes(&[NoVersion, GROUP_NAME_TAKEN]),
        Bulk {
            call: "POST /api/v2/teams/{teamId}/members",
            items: "body.memberIds",
            most: 25,
            failures: Some("failures[].id"),
        },
    ],
    "location" => [Writes(&[
        STALE,
        OnlyIfChanged(&["address"]),
        FixedWhileSet { field: "address", other: "emergencyNumber" },
    ])],
    "oauth-client" => [
        Writes(&[NoVersion, ShownOnce("secret"), BeforeDelete { field: "state", value: r#""inactive""# }]),
        Sets(&["roleDivisions", "roleIds", "scope"]),
        Note("The caller must hold the roles that it grants."),
    ],
    "presence-definition" => [Note("A delete deactivates it.")],

    "skill" => [Writes(&[OnlyChanges(&["divisionId"])])],
    "language" => [Writes(&[Fixed(&["name"])])],
    "skill-group" => [Writes(&[GROUP_NAME_TAKEN]), ServerOwned(&["memberCount", "status"])],
    "wrapup-code" => [Writes(&[NoVersion, NAME_TAKEN, Required(&["name"])])],
    "queue" => [
        Writes(&[
            NoVersion,
            NAME_TAKEN,
            NeverSend(&["conditionalGroupRouting.rules.0.queue"]),
            OnlyWhen {
                field: "acwSettings.timeoutMs",
                other: "acwSettings.wrapupPrompt",
                values: &["MANDATORY_TIMEOUT", "MANDATORY_FORCED_TIMEOUT", "AGENT_REQUESTED"],
            },
            EmptyFirst { field: "bullseye.rings[].memberGroups", parent: "bullseye" },
            SetBy { field: "division", call: r#"POST /api/v2/authorization/divisions/{value}/objects/QUEUE ["{id}"]"# },
            ForceDeleteWith("forceDelete=true"),
        ]),
        ServerOwned(&["memberCount", "userMemberCount", "joinedMemberCount"]),
        Rewritten(&["mediaSettings"]),
        Sets(&["memberGroups", "bullseye.rings[].memberGroups", "cannedResponseLibraries.libraryIds"]),
        Bulk { call: "POST /api/v2/routing/queues/{queueId}/members", items: "body", most: 100, failures: None },
        Bulk { call: "POST /api/v2/routing/queues/{queueId}/wrapupcodes", items: "body", most: 100, failures: None },
        Note("An update replaces the queue: rules or an email address that it leaves out are lost."),
        Note("In a group routing rule after the first, no queue means this one."),
        Note("Do not add as a member someone who is in through a group."),
    ],
    "email-domain" => [
        Writes(&[
            Fixed(&["id", "subDomain"]),
            AfterCreate(&["mailFromSettings", "customSMTPServer", "imapSettings", "graphApiSettings", "emailSetting"]),
        ]),
        Note("The id of an SMTP server differs between organisations."),
    ],
    "email-route" => [Writes(&[NoVersion, InUseBy(&["email-route"])]), Sets(&["skills"])],
    "library" => [Writes(&[OnlyChanges(&["name"]), DeletesToo(&["response"])])],
    "response" => [Writes(&[OnlyChanges(&["name", "libraries", "texts"])]), Sets(&["libraries"])],
    "script" => [Writes(&[
        SetBy { field: "division", call: r#"POST /api/v2/authorization/divisions/{value}/objects/SCRIPT ["{id}"]"# },
        PublishedBy(r#"POST /api/v2/scripts/published {"scriptId":"{id}"}"#),
    ])],

    "schedule" => [Writes(&[STALE, ARCHITECT_NAME_TAKEN, InUseBy(&["schedule-group"])]), Rewritten(&["start", "end"])],
    "schedule-group" => [
        Writes(&[STALE, ARCHITECT_NAME_TAKEN, InUseBy(&["ivr"])]),
        Sets(&["openSchedules", "closedSchedules", "holidaySchedules"]),
    ],
    "emergency-group" => [
        Writes(&[STALE, ARCHITECT_NAME_TAKEN]),
        Note("The vendor's own tool creates it again to rename it."),
    ],
    "ivr" => [
        Writes(&[STALE, ARCHITECT_NAME_TAKEN, GrowsBy { field: "dnis", most: 50 }]),
        Sets(&["dnis"]),
        Note("Its numbers must be in a DID pool. The vendor's own tool creates it again to rename it."),
    ],
    "prompt" => [Writes(&[NoVersion, ARCHITECT_NAME_TAKEN, DeleteWith("allResources=true")])],
    "flow" => [
        Writes(&[ARCHITECT_NAME_TAKEN, InUseBy(&["ivr", "queue", "flow", "emergency-group", "email-route"])]),
        ServerOwned(&[
            "checkedInVersion", "currentOperation", "debugVersion", "lockedClient", "lockedUser", "publishedBy",
            "publishedVersion", "savedVersion",
        ]),
    ],
    "flow-outcome" => [
        Writes(&[NeverDelete, Asynchronous]),
        ServerOwned(&["currentOperation"]),
        // An empty one comes back as a space.
        Rewritten(&["description"]),
    ],
    "datatable" => [
        Writes(&[
            NoVersion,
            KeyTaken { status: 409, code: "flows.datatables.not.unique" },
            AppendOnly("schema.properties"),
        ]),
        Note("The schema is draft 4, requires `key` and allows no other properties. `displayOrder` orders its columns."),
    ],
    "trigger" => [Writes(&[Fixed(&["topicName"])])],
    "integration" => [
        Writes(&[
            STALE_CONFIG,
            Fixed(&["integrationType"]),
            AfterCreate(&["intendedState"]),
            AfterCreateAt { route: "/api/v2/integrations/{integrationId}/config/current", fields: &["name"] },
        ]),
        LiveState(&["reportedState"]),
        Note("Its config is written whole, with `name`, `notes`, `properties`, `advanced`, `credentials` and `version`."),
    ],
    "credential" => [Writes(&[Secret(&["credentialFields"])])],
    "data-action" => [Writes(&[
        OnlyChanges(&["name", "category", "config"]),
        LinkedText {
            field: "config.request.requestTemplate",
            link: "config.request.requestTemplateUri",
            call: "GET /api/v2/integrations/actions/{id}/templates/requesttemplate.vm",
        },
        LinkedText {
            field: "config.response.successTemplate",
            link: "config.response.successTemplateUri",
            call: "GET /api/v2/integrations/actions/{id}/templates/successtemplate.vm",
        },
        NeverSend(&[
            "config.request.requestTemplateUri", "config.response.successTemplateUri",
            "contract.input.inputSchemaUri", "contract.input.inputSchemaFlattened",
            "contract.output.successSchemaUri", "contract.output.successSchemaFlattened",
            "contract.output.errorSchemaUri", "contract.output.errorSchemaFlattened",
        ]),
    ])],

    "did-pool" => [
        Writes(&[STALE, Fixed(&["startPhoneNumber", "endPhoneNumber"]), InUseBy(&["ivr", "user", "phone"])]),
    ],
    "extension-pool" => [Writes(&[STALE, Fixed(&["startNumber", "endNumber"]), InUseBy(&["user", "group"])])],
    "site" => [
        Writes(&[
            STALE,
            TELEPHONY_NAME_TAKEN,
            // Together they can pass the limit of 512 kB on a body.
            NeverSend(&["edges", "primaryEdges", "secondaryEdges"]),
            SendOnly { field: "location", members: &["id", "emergencyNumber"] },
            Fixed(&["mediaModel"]),
        ]),
        // The home region is added.
        Rewritten(&["mediaRegions"]),
    ],
    "outbound-route" => [Writes(&[STALE])],
    "phone" => [
        Writes(&[
            STALE,
            NeverSend(&["status", "secondaryStatus", "primaryEdge", "secondaryEdge", "userAgentInfo", "standAlone"]),
            CopiedFrom {
                field: "phoneMetaBase",
                call: "GET /api/v2/telephony/providers/edges/phonebasesettings/{phoneBaseSettings.id}",
                source: "phoneMetaBase",
            },
            CopiedFrom {
                field: "lineBaseSettings.id",
                call: "GET /api/v2/telephony/providers/edges/phonebasesettings/{phoneBaseSettings.id}",
                source: "lines.0.id",
            },
            Keep(&["lines[].id"]),
        ]),
        Rewritten(&["properties"]),
        Note("After creating a WebRTC phone, make its station the user's default."),
    ],
    "phone-base" => [
        Writes(&[
            STALE,
            Fixed(&["phoneMetaBase"]),
            CopiedFrom {
                field: "lines.0.lineMetaBase",
                call: "GET /api/v2/telephony/providers/edges/phonebasesettings/template?phoneMetabaseId={phoneMetaBase.id}",
                source: "lines.0.lineMetaBase",
            },
            Keep(&["lines[].id"]),
        ]),
        Rewritten(&["properties"]),
    ],
    "trunk-base" => [Writes(&[STALE, TELEPHONY_NAME_TAKEN]), Rewritten(&["properties"])],
    "edge-group" => [Writes(&[STALE])],
    "edge" => [Writes(&[STALE])],

    "contact-list" => [
        Writes(&[
            STALE_OUTBOUND,
            NAME_TAKEN,
            Fixed(&["columnNames", "phoneColumns", "emailColumns", "automaticTimeZoneMapping", "zipCodeColumnName"]),
        ]),
        Bulk { call: "POST /api/v2/outbound/contactlists/{contactListId}/contacts", items: "body", most: 1000, failures: None },
    ],
    "dnc-list" => [Writes(&[STALE_OUTBOUND, NAME_TAKEN, Fixed(&["dncSourceType"])])],
    "campaign" => [
        Writes(&[
            STALE_OUTBOUND,
            NAME_TAKEN,
            CreateWith { field: "campaignStatus", value: r#""off""# },
            BeforeDelete { field: "campaignStatus", value: r#""off""# },
        ]),
        LiveState(&["campaignStatus"]),
        Note("`stopping` can last minutes."),
    ],
    "sequence" => [
        Writes(&[STALE_OUTBOUND, NAME_TAKEN, BeforeDelete { field: "status", value: r#""off""# }]),
        LiveState(&["status"]),
    ],
    "campaign-rule" => [Writes(&[STALE_OUTBOUND, NAME_TAKEN, BeforeDelete { field: "enabled", value: "false" }])],
    "messaging-campaign" => [
        Writes(&[STALE_CONFIG, NAME_TAKEN, BeforeDelete { field: "campaignStatus", value: r#""off""# }]),
        LiveState(&["campaignStatus"]),
    ],
    "digital-rule-set" => [Writes(&[STALE_CONFIG, NAME_TAKEN])],
    "rule-set" => [Writes(&[STALE_OUTBOUND, NAME_TAKEN])],
    "attempt-limit" => [Writes(&[STALE_OUTBOUND, NAME_TAKEN])],
    "callable-time-set" => [Writes(&[STALE_OUTBOUND, NAME_TAKEN])],
    "call-analysis-response-set" => [Writes(&[STALE_OUTBOUND, NAME_TAKEN])],
    "contact-list-filter" => [Writes(&[STALE_OUTBOUND, NAME_TAKEN])],
    "contact-list-template" => [Writes(&[STALE_OUTBOUND, NAME_TAKEN])],
    "file-specification-template" => [Writes(&[STALE_OUTBOUND, NAME_TAKEN])],
    "import-template" => [Writes(&[STALE_OUTBOUND, NAME_TAKEN])],

    "evaluation-form" => [
        Writes(&[PublishedBy(r#"POST /api/v2/quality/publishedforms/evaluations {"id":"{id}","published":true}"#)]),
    ],
    "survey-form" => [
        Writes(&[PublishedBy(r#"POST /api/v2/quality/publishedforms/surveys {"id":"{id}","published":true}"#)]),
    ],
    "web-configuration" => [Writes(&[
        Await { field: "status", values: &["Active"] },
        PublishedBy("POST /api/v2/webdeployments/configurations/{id}/versions/draft/publish"),
    ])],
    "web-deployment" => [Writes(&[Await { field: "status", values: &["Active", "Error"] }]), LiveState(&["status"])],
    "knowledge-base" => [Writes(&[Fixed(&["coreLanguage"])])],
    "knowledge-document" => [
        Writes(&[PublishedBy("POST /api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{id}/versions {}")]),
    ],
    "user-schema" => [Writes(&[STALE_SCHEMA])],
    "contact-schema" => [Writes(&[STALE_SCHEMA])],
    "organization-schema" => [Writes(&[STALE_SCHEMA])],
    "workitem-schema" => [Writes(&[STALE_SCHEMA])],
    "routing-utilization" => [Writes(&[DeleteResets])],
    "routing-settings" => [Writes(&[DeleteResets])],
}
