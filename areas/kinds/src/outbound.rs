//! Outbound campaigns, and what they dial by.

cordboard_registry::kinds! {
    "campaign" => [
        Route("/api/v2/outbound/campaigns"),
        DivisionType("CAMPAIGN"),
        Fields(&[
            "campaign", "outboundCampaign", "postOutboundCampaignsProgress.body",
            "postOutboundCampaignsPerformanceQuery.body",
        ]),
        // The id that the list's provider knows.
        NotFields(&["DncList.campaignId", "DncListCreate.campaignId"]),
    ],
    "messaging-campaign" => [
        Route("/api/v2/outbound/messagingcampaigns"),
        DivisionType("MESSAGINGCAMPAIGN"),
        Fields(&[
            "messagingCampaign", "emailCampaign", "smsCampaign", "whatsAppCampaign",
            "postOutboundMessagingcampaignsProgress.body",
        ]),
    ],
    "campaign-rule" => [Route("/api/v2/outbound/campaignrules")],
    "sequence" => [Route("/api/v2/outbound/sequences")],
    "contact-list" => [
        Route("/api/v2/outbound/contactlists"),
        DivisionType("CONTACTLIST"),
        Fields(&["contactList", "*ContactList"]),
        Part { name: "contacts", route: "/api/v2/outbound/contactlists/{contactListId}/contacts" },
        Holds { noun: "contact", list: "/api/v2/outbound/contactlists/{id}?includeSize=true", count: Some("size") },
        Note("Strip the system columns from an exported file before importing it."),
    ],
    "contact" => [Route("/api/v2/outbound/contactlists/{contactListId}/contacts"), ChosenId("id"), Activity],
    "contact-list-filter" => [Route("/api/v2/outbound/contactlistfilters")],
    "contact-list-template" => [Route("/api/v2/outbound/contactlisttemplates")],
    "dnc-list" => [
        Route("/api/v2/outbound/dnclists"),
        DivisionType("DNCLIST"),
        Part { name: "phone-numbers", route: "/api/v2/outbound/dnclists/{dncListId}/phonenumbers" },
        Holds { noun: "number", list: "/api/v2/outbound/dnclists/{id}?includeSize=true", count: Some("size") },
        Note("Only a list of type `rds` takes phone numbers."),
    ],
    "attempt-limit" => [Route("/api/v2/outbound/attemptlimits")],
    "callable-time-set" => [Route("/api/v2/outbound/callabletimesets")],
    "call-analysis-response-set" => [Route("/api/v2/outbound/callanalysisresponsesets")],
    "rule-set" => [
        Route("/api/v2/outbound/rulesets"),
        Note("Skill ids sit in a JSON string inside an action, and may outlive their skills."),
    ],
    "digital-rule-set" => [
        Route("/api/v2/outbound/digitalrulesets"),
        Fields(&["MessagingCampaign.ruleSets", "getOutboundMessagingcampaigns.ruleSetIds"]),
    ],
    "file-specification-template" => [Route("/api/v2/outbound/filespecificationtemplates")],
    "import-template" => [Route("/api/v2/outbound/importtemplates")],
    "outbound-event" => [Route("/api/v2/outbound/events"), Key(&[])],
}
