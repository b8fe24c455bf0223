//! Messaging, journeys, knowledge and assistants.

cordboard_registry::kinds! {
    "web-configuration" => [
        Route("/api/v2/webdeployments/configurations"),
        Operation(Get, "GET /api/v2/webdeployments/configurations/{configurationId}/versions/draft"),
        Operation(Update, "PUT /api/v2/webdeployments/configurations/{configurationId}/versions/draft"),
        Fields(&["WebDeployment.configuration"]),
        Part { name: "versions", route: "/api/v2/webdeployments/configurations/{configurationId}/versions" },
    ],
    "web-deployment" => [
        Route("/api/v2/webdeployments/deployments"),
        Fields(&["KnowledgeSearchClientApplication.deployment", "/api/v2/webmessaging/deployments"]),
        Note("The number of its configuration's version differs between organisations."),
    ],
    "messaging-setting" => [Route("/api/v2/conversations/messaging/settings")],
    "supported-content" => [Route("/api/v2/conversations/messaging/supportedcontent")],
    "deprecated-messaging-setting" => [Route("/api/v2/messaging/settings")],
    "deprecated-supported-content" => [Route("/api/v2/messaging/supportedcontent")],
    "deprecated-presence-definition" => [Route("/api/v2/presencedefinitions")],
    "deprecated-language" => [Route("/api/v2/languages")],
    "apple-integration" => [
        Route("/api/v2/conversations/messaging/integrations/apple"),
        Fields(&["/api/v2/conversations/messaging/identityresolution/integrations/apple"]),
    ],
    "facebook-integration" => [
        Route("/api/v2/conversations/messaging/integrations/facebook"),
        Fields(&[
            "FacebookDataIngestionRuleRequest.integrationId",
            "/api/v2/conversations/messaging/identityresolution/integrations/facebook",
        ]),
    ],
    "instagram-integration" => [
        Route("/api/v2/conversations/messaging/integrations/instagram"),
        Fields(&[
            "InstagramDataIngestionRuleRequest.integrationId",
            "/api/v2/conversations/messaging/identityresolution/integrations/instagram",
        ]),
    ],
    "open-integration" => [
        Route("/api/v2/conversations/messaging/integrations/open"),
        Fields(&["/api/v2/conversations/messaging/identityresolution/integrations/open"]),
    ],
    "twitter-integration" => [
        Route("/api/v2/conversations/messaging/integrations/twitter"),
        Fields(&["/api/v2/conversations/messaging/identityresolution/integrations/twitter"]),
    ],
    "whatsapp-integration" => [
        Route("/api/v2/conversations/messaging/integrations/whatsapp"),
        Fields(&[
            "whatsAppIntegration", "WhatsAppDefinition.integrationId",
            "/api/v2/conversations/messaging/identityresolution/integrations/whatsapp",
        ]),
    ],
    "action-map" => [Route("/api/v2/journey/actionmaps"), Fields(&["actionMap", "*ActionMap"])],
    "action-target" => [Route("/api/v2/journey/actiontargets"), Fields(&["actionTarget", "*ActionTarget"])],
    "action-template" => [Route("/api/v2/journey/actiontemplates"), Fields(&["actionTemplate", "*ActionTemplate"])],
    "journey-outcome" => [Route("/api/v2/journey/outcomes"), Fields(&["outcome", "journeyOutcome"])],
    "journey-segment" => [
        Route("/api/v2/journey/segments"),
        Fields(&["journeySegment", "getJourneySegments.segmentIds", ".triggerWithSegments"]),
    ],
    "external-event-configuration" => [Route("/api/v2/journey/externalevents/configurations")],
    "external-event-schema" => [
        Route("/api/v2/journey/externalevents/schemas"),
        NameField("jsonSchema.title"),
        Fields(&["CreateExternalEventsConfigurationRequest.schemaId"]),
    ],
    "knowledge-base" => [
        Route("/api/v2/knowledge/knowledgebases"),
        Lists(&["", "published=true"]),
        NotFields(&["ServiceNowSettings.knowledgeBaseIds"]),
    ],
    "knowledge-category" => [
        Route("/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/categories"),
        Fields(&[
            "parentCategory", "KnowledgeDocumentReq.categoryId", "KnowledgeDocumentCreateRequest.categoryId",
            "KnowledgeImportJobSettings.categoryId", "getKnowledgeKnowledgebaseDocuments.categoryId",
        ]),
    ],
    "knowledge-label" => [
        Route("/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/labels"),
        Fields(&[".labelIds"]),
    ],
    "knowledge-document" => [
        Route("/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents"),
        Lists(&["includeDrafts=true"]),
        Fields(&["KnowledgeDocumentFeedback.document"]),
    ],
    "knowledge-variation" => [
        Route("/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/variations"),
        Fields(&["documentVariation"]),
    ],
    "knowledge-setting" => [
        Route("/api/v2/knowledge/settings"),
        Fields(&["knowledgeSetting", "AuthoringKnowledgeSettings.knowledgeId"]),
    ],
    "knowledge-source" => [Route("/api/v2/knowledge/sources"), Fields(&["V3SourceRef"])],
    "knowledge-connection" => [Route("/api/v2/knowledge/connections"), Fields(&["V3SourceCreateRequest.connectionId"])],
    "assistant" => [Route("/api/v2/assistants"), Fields(&["assistant", "agentAssistant"])],
    "agent-checklist" => [Route("/api/v2/assistants/agentchecklists")],
    "summary-setting" => [Route("/api/v2/conversations/summaries/settings")],
    "nlu-domain" => [Route("/api/v2/languageunderstanding/domains"), Fields(&["CopilotNluDomain"])],
    "customer-intent" => [Route("/api/v2/intents/customerintents")],
    "intent-category" => [
        Route("/api/v2/intents/categories"),
        Fields(&["CustomerIntent.categoryId", "CustomerIntentPatch.categoryId"]),
    ],
    "social-topic" => [Route("/api/v2/socialmedia/topics")],
    "social-escalation-rule" => [Route("/api/v2/socialmedia/escalationrules")],
    "content-document" => [
        Route("/api/v2/contentmanagement/documents"),
        Fields(&["CreateCoachingAppointmentRequest.documentIds", "UpdateCoachingAppointmentRequest.documentIds"]),
    ],
    "connector-bot" => [Route("/api/v2/integrations/botconnector/{integrationId}/bots")],
    "workspace" => [Route("/api/v2/contentmanagement/workspaces"), Fields(&["workspace", "*Workspace"])],
}
