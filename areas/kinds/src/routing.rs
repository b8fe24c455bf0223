//! Queues, and what routes work to them.

cordboard_registry::kinds! {
    "queue" => [
        Route("/api/v2/routing/queues"),
        Lists(&["", "hasPeer=true"]),
        NotInLists(&["bullseye.rings"]),
        DivisionType("QUEUE"),
        Fields(&["queue", "*Queue", "Queue", "patchUserQueues.body", "TranscriptsFilters.queues"]),
        Part { name: "members", route: "/api/v2/routing/queues/{queueId}/members?memberBy=user" },
        Part { name: "wrapup-codes", route: "/api/v2/routing/queues/{queueId}/wrapupcodes" },
    ],
    "skill" => [
        Route("/api/v2/routing/skills"),
        Deleted { field: "state", value: "deleted" },
        Fields(&[
            "skill", "*Skill", "skillsToRemove", "postUserRoutingskills.body", "patchUserRoutingskillsBulk.body",
            "putUserRoutingskillsBulk.body",
        ]),
    ],
    "language" => [
        Route("/api/v2/routing/languages"),
        Deleted { field: "state", value: "deleted" },
        Fields(&["language", "*Language", "postUserRoutinglanguages.body", "patchUserRoutinglanguagesBulk.body"]),
        NotFields(&["/api/v2/speechandtextanalytics/translations/languages", "additionalLanguage"]),
    ],
    "skill-group" => [
        Route("/api/v2/routing/skillgroups"),
        DivisionType("SKILLGROUP"),
        TypedFields { fields: &["MemberGroup"], by: "type", value: "SKILLGROUP" },
        NamesOf { kind: "skill", fields: &["skillConditions[].routingSkillConditions[].routingSkill"] },
        NamesOf { kind: "language", fields: &["skillConditions[].languageSkillConditions[].languageSkill"] },
        Part { name: "member-divisions", route: "/api/v2/routing/skillgroups/{skillGroupId}/members/divisions" },
    ],
    "skill-expression" => [Route("/api/v2/routing/skillexpressions"), Key(&[])],
    "wrapup-code" => [
        Route("/api/v2/routing/wrapupcodes"),
        SystemIds(&["ININ-*"]),
        Fields(&[
            "wrapupCode", "wrapUpCode", ".wrapupCode", ".wrapUpCode", "Wrapup.code", "WrapupInput.code",
            "postRoutingQueueWrapupcodes.body", "Condition.codes", ".emailWrapupCodes", ".smsWrapupCodes",
            ".whatsAppWrapupCodes", "ViewFilter.wrapUpCodes", "WrapUpCodeMapping.mapping{}",
        ]),
    ],
    "utilization-label" => [
        Route("/api/v2/routing/utilization/labels"),
        BuiltIn { field: "name", patterns: &["System Default Label"], editable: false },
        Fields(&["utilizationLabel", "interruptingLabel", ".labelUtilizations{}"]),
    ],
    "email-domain" => [
        Route("/api/v2/routing/email/domains"),
        ChosenId("id"),
        NameField("id"),
        Fields(&[".domainName", "QueueEmailAddress.domain", "ReplyToEmailAddress.domain"]),
        NotFields(&["ApplePay.domainName"]),
    ],
    "email-route" => [
        Route("/api/v2/routing/email/domains/{domainName}/routes"),
        NameField("pattern"),
        Fields(&["QueueEmailAddress.route", "ReplyToEmailAddress.route"]),
    ],
    "outbound-email-domain" => [
        Route("/api/v2/routing/email/outbound/domains"),
        ChosenId("id"),
        NameField("id"),
        Fields(&["FromEmailAddress.domain"]),
    ],
    "email-setting" => [Route("/api/v2/routing/email/setting")],
    "message-recipient" => [
        Route("/api/v2/routing/message/recipients"),
        Fields(&["openMessagingRecipient", "whatsAppRecipient"]),
    ],
    "sms-address" => [Route("/api/v2/routing/sms/addresses"), Fields(&["SmsPhoneNumberProvision.addressId"])],
    "sms-number" => [
        Route("/api/v2/routing/sms/phonenumbers"),
        NameField("phoneNumber"),
        Fields(&["QueueMessagingAddresses.smsAddress"]),
    ],
    "library" => [
        Route("/api/v2/responsemanagement/libraries"),
        DivisionType("LIBRARY"),
        Fields(&["library", "*Library"]),
    ],
    "response" => [
        Route("/api/v2/responsemanagement/responses"),
        Key(&["libraries[].name", "name"]),
        ReadWith("expand=substitutionsSchema"),
        Fields(&["cannedResponse", "contentTemplate", "*ContentTemplate"]),
    ],
    "script" => [
        Route("/api/v2/scripts"),
        // The built-in scripts are only among the published ones.
        Lists(&["", "/api/v2/scripts/published"]),
        BuiltIn {
            field: "id",
            patterns: &[
                "766f1221-047a-11e5-bba2-db8c0964d007",
                "476c2b71-7429-11e4-9a5b-3f91746bffa3",
                "ffde0662-8395-9b04-7dcb-b90172109065",
            ],
            editable: false,
        },
        DivisionType("SCRIPT"),
        Fields(&["script", "*Script"]),
    ],
    "published-script" => [Route("/api/v2/scripts/published"), Activity],
    "workbin" => [
        Route("/api/v2/taskmanagement/workbins"),
        Lists(&["body.filters=[]"]),
        DivisionType("WORKBIN"),
        Fields(&["workbin", "*Workbin"]),
    ],
    "worktype" => [
        Route("/api/v2/taskmanagement/worktypes"),
        Lists(&["body.filters=[]"]),
        DivisionType("WORKTYPE"),
        Fields(&["worktype", "WorkitemCreate.typeId", "WorkitemCommonCreate.typeId"]),
    ],
    "worktype-status" => [
        Route("/api/v2/taskmanagement/worktypes/{worktypeId}/statuses"),
        Fields(&[
            "WorkitemCreate.statusId", "WorkitemUpdate.statusId", "WorkitemCommonCreate.statusId", "defaultStatus",
            "destinationStatus", "defaultDestinationStatus",
        ]),
    ],
    "workitem" => [Route("/api/v2/taskmanagement/workitems"), Activity],
    "workitem-schema" => [
        Route("/api/v2/taskmanagement/workitems/schemas"),
        Fields(&["WorktypeCreate.schemaId", "WorktypeUpdate.schemaId", "CaseplanDataSchema"]),
    ],
    "alerting-rule" => [Route("/api/v2/alerting/rules"), Lists(&["body.queryType=Info&body.ruleType=All"])],
    "alert" => [Route("/api/v2/alerting/alerts"), Lists(&["body.queryType=Info&body.ruleType=All"]), Key(&[])],
    "caseplan" => [Route("/api/v2/casemanagement/caseplans")],
    "conversation" => [Route("/api/v2/conversations"), Activity],
    "call" => [Route("/api/v2/conversations/calls"), Activity],
    "callback" => [Route("/api/v2/conversations/callbacks"), Activity],
    "chat" => [Route("/api/v2/conversations/chats"), Activity],
    "cobrowse-session" => [Route("/api/v2/conversations/cobrowsesessions"), Activity],
    "email" => [Route("/api/v2/conversations/emails"), Activity],
    "message" => [Route("/api/v2/conversations/messages"), Activity],
    "internal-message" => [Route("/api/v2/conversations/internalmessages"), Activity],
    "voicemail" => [Route("/api/v2/voicemail/messages"), Activity],
    "fax" => [Route("/api/v2/fax/documents"), Key(&[])],
}
