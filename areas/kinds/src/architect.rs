//! Flows, and what they use.

cordboard_registry::kinds! {
    "flow" => [
        Route("/api/v2/flows"),
        Key(&["type", "name"]),
        Deleted { field: "deleted", value: "true" },
        ShowDeleted("deleted=true"),
        DivisionType("FLOW"),
        Fields(&["flow", "*Flow", "TranscriptsFilters.flows"]),
        FieldsAccepting { fields: &["queueFlow"], field: "type", values: &["INQUEUECALL"] },
        FieldsAccepting { fields: &["emailInQueueFlow"], field: "type", values: &["INQUEUEEMAIL"] },
        FieldsAccepting { fields: &["messageInQueueFlow"], field: "type", values: &["INQUEUESHORTMESSAGE"] },
        FieldsAccepting {
            fields: &["openHoursFlow", "closedHoursFlow", "holidayHoursFlow", "emergencyFlow"],
            field: "type",
            values: &["INBOUNDCALL"],
        },
        FieldsAccepting {
            fields: &["liveVoiceFlow", "answeringMachineFlow"],
            field: "type",
            values: &["INBOUNDCALL", "OUTBOUNDCALL"],
        },
        FieldsAccepting {
            fields: &["InboundRoute.flow", "spamFlow", "CreateEmailRequest.flowId"],
            field: "type",
            values: &["INBOUNDEMAIL"],
        },
        FieldsAccepting {
            fields: &["WebDeployment.flow", "Recipient.flow", "RecipientRequest.flow"],
            field: "type",
            values: &["INBOUNDSHORTMESSAGE"],
        },
        FieldsAccepting {
            fields: &["WebChatDeployment.flow", "WidgetDeployment.flow"],
            field: "type",
            values: &["INBOUNDCHAT"],
        },
        FieldsAccepting { fields: &["SurveyAssignment.flow"], field: "type", values: &["SURVEYINVITE"] },
        FieldsAccepting { fields: &["TriggerTarget"], field: "type", values: &["WORKFLOW"] },
        FieldsAccepting { fields: &["botFlow"], field: "type", values: &["BOT", "DIGITALBOT"] },
    ],
    "flow-outcome" => [Route("/api/v2/flows/outcomes"), DivisionType("FLOWOUTCOME")],
    "flow-milestone" => [Route("/api/v2/flows/milestones"), DivisionType("FLOWMILESTONE")],
    "schedule" => [
        Route("/api/v2/architect/schedules"),
        Deleted { field: "state", value: "deleted" },
        DivisionType("ROUTINGSCHEDULES"),
        // Workforce management has schedules of its own.
        Fields(&["openSchedule", "closedSchedule", "holidaySchedule", "getArchitectSchedulegroups.scheduleIds"]),
        Note("`start` and `end` have no time zone; the schedule group gives one."),
    ],
    "schedule-group" => [
        Route("/api/v2/architect/schedulegroups"),
        Deleted { field: "state", value: "deleted" },
        DivisionType("ROUTINGSCHEDULEGROUPS"),
        Fields(&["scheduleGroup", "*ScheduleGroup", "getArchitectIvrs.scheduleGroup"]),
    ],
    "emergency-group" => [
        Route("/api/v2/architect/emergencygroups"),
        Deleted { field: "state", value: "deleted" },
        DivisionType("EMERGENCYGROUPS"),
    ],
    "ivr" => [
        Route("/api/v2/architect/ivrs"),
        Deleted { field: "state", value: "deleted" },
        DivisionType("CALLROUTE"),
    ],
    "prompt" => [
        Route("/api/v2/architect/prompts"),
        ReadWith("includeResources=true"),
        Fields(&["whisperPrompt", "onHoldPrompt"]),
        Part { name: "resources", route: "/api/v2/architect/prompts/{promptId}/resources" },
        Note("The list ends at 10,000 prompts. List more by first letter, as `name=a*`."),
    ],
    "prompt-resource" => [Route("/api/v2/architect/prompts/{promptId}/resources"), Key(&["language"])],
    "system-prompt" => [Route("/api/v2/architect/systemprompts"), Fields(&["SystemPromptAsset.promptId"])],
    "system-prompt-resource" => [Route("/api/v2/architect/systemprompts/{promptId}/resources"), Key(&["language"])],
    "grammar" => [Route("/api/v2/architect/grammars")],
    "datatable" => [Route("/api/v2/flows/datatables"), ReadWith("expand=schema"), DivisionType("DATATABLES")],
    "datatable-row" => [
        Route("/api/v2/flows/datatables/{datatableId}/rows"),
        ChosenId("key"),
        ReadWith("showbrief=false"),
        Note("A cell that a write leaves out gets its column's default."),
    ],
    "trigger" => [Route("/api/v2/processautomation/triggers")],
    "scheduled-trigger" => [Route("/api/v2/processautomation/scheduledtriggers")],
    "decision-table" => [Route("/api/v2/businessrules/decisiontables")],
    "business-rules-schema" => [
        Route("/api/v2/businessrules/schemas"),
        // Its creation takes no name.
        Key(&["jsonSchema.title"]),
        Fields(&["CreateDecisionTableRequest.schemaId"]),
    ],
    "integration" => [
        Route("/api/v2/integrations"),
        Fields(&["integration", "hrisIntegration", "customSMTPServer", "PushIntegration"]),
        // These are messaging integrations.
        NotFields(&[
            "FacebookDataIngestionRuleRequest.integrationId", "InstagramDataIngestionRuleRequest.integrationId",
            "OverrideEscalationTarget.integrationId", "getRoutingSmsPhonenumbers.integration.id",
        ]),
        Part { name: "config", route: "/api/v2/integrations/{integrationId}/config/current" },
    ],
    "integration-type" => [Route("/api/v2/integrations/types")],
    "credential" => [
        Route("/api/v2/integrations/credentials"),
        Operation(List, "GET /api/v2/integrations/credentials/listing"),
        Fields(&["credential", "*Credential"]),
        Note("A credential may have no name; its integration's then stands for it."),
    ],
    "data-action" => [
        Route("/api/v2/integrations/actions"),
        Key(&["integrationId", "category", "name"]),
        Lists(&["includeAuthActions=true"]),
        ReadWith("expand=contract&includeConfig=true"),
        NotInLists(&["contract"]),
        BuiltIn { field: "id", patterns: &["static*"], editable: false },
        Fields(&["dataAction", "openAction"]),
        Part { name: "templates", route: "/api/v2/integrations/actions/{actionId}/templates/{fileName}" },
    ],
}
