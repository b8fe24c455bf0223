// Generated: change the generator or its overrides, never this file.

/// Agent Assistants.
#[cfg(feature = "agent-assistants")]
pub mod agent_assistants {
    pub use cordboard_agent_assistants::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_agent_assistants::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_agent_assistants::enums::*;
    }
}

/// Agent Copilot.
#[cfg(feature = "agent-copilot")]
pub mod agent_copilot {
    pub use cordboard_agent_copilot::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_agent_copilot::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_agent_copilot::enums::*;
    }
}

/// Agent UI.
#[cfg(feature = "agent-ui")]
pub mod agent_ui {
    pub use cordboard_agent_ui::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_agent_ui::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_agent_ui::enums::*;
    }
}

/// AI Studio.
#[cfg(feature = "ai-studio")]
pub mod ai_studio {
    pub use cordboard_ai_studio::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_ai_studio::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_ai_studio::enums::*;
    }
}

/// Alerting.
#[cfg(feature = "alerting")]
pub mod alerting {
    pub use cordboard_alerting::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_alerting::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_alerting::enums::*;
    }
}

/// Analytics.
#[cfg(feature = "analytics")]
pub mod analytics {
    pub use cordboard_analytics::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_analytics::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_analytics::enums::*;
    }
}

/// Architect.
#[cfg(feature = "architect")]
pub mod architect {
    pub use cordboard_architect::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_architect::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_architect::enums::*;
    }
}

/// Assistant Copilot Variations.
#[cfg(feature = "assistant-copilot-variations")]
pub mod assistant_copilot_variations {
    pub use cordboard_assistant_copilot_variations::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_assistant_copilot_variations::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_assistant_copilot_variations::enums::*;
    }
}

/// Audit.
#[cfg(feature = "audit")]
pub mod audit {
    pub use cordboard_audit::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_audit::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_audit::enums::*;
    }
}

/// Authorization.
#[cfg(feature = "authorization")]
pub mod authorization {
    pub use cordboard_authorization::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_authorization::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_authorization::enums::*;
    }
}

/// Background Assistant.
#[cfg(feature = "background-assistant")]
pub mod background_assistant {
    pub use cordboard_background_assistant::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_background_assistant::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_background_assistant::enums::*;
    }
}

/// Billing.
#[cfg(feature = "billing")]
pub mod billing {
    pub use cordboard_billing::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_billing::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_billing::enums::*;
    }
}

/// Business Rules.
#[cfg(feature = "business-rules")]
pub mod business_rules {
    pub use cordboard_business_rules::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_business_rules::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_business_rules::enums::*;
    }
}

/// Carrier Services.
#[cfg(feature = "carrier-services")]
pub mod carrier_services {
    pub use cordboard_carrier_services::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_carrier_services::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_carrier_services::enums::*;
    }
}

/// Case Management.
#[cfg(feature = "case-management")]
pub mod case_management {
    pub use cordboard_case_management::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_case_management::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_case_management::enums::*;
    }
}

/// Chat.
#[cfg(feature = "chat")]
pub mod chat {
    pub use cordboard_chat::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_chat::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_chat::enums::*;
    }
}

/// Coaching.
#[cfg(feature = "coaching")]
pub mod coaching {
    pub use cordboard_coaching::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_coaching::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_coaching::enums::*;
    }
}

/// Content Management.
#[cfg(feature = "content-management")]
pub mod content_management {
    pub use cordboard_content_management::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_content_management::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_content_management::enums::*;
    }
}

/// Conversations.
#[cfg(feature = "conversations")]
pub mod conversations {
    pub use cordboard_analytics::{
        DeleteAnalyticsConversationsAggregatesJob, DeleteAnalyticsConversationsDetailsJob,
        GetAnalyticsConversationDetails, GetAnalyticsConversationsAggregatesJob,
        GetAnalyticsConversationsAggregatesJobResults, GetAnalyticsConversationsDetails,
        GetAnalyticsConversationsDetailsJob, GetAnalyticsConversationsDetailsJobResults,
        GetAnalyticsConversationsDetailsJobsAvailability, PostAnalyticsConversationDetailsProperties,
        PostAnalyticsConversationsActivityQuery, PostAnalyticsConversationsAggregatesJobs,
        PostAnalyticsConversationsAggregatesQuery, PostAnalyticsConversationsDetailsJobs,
        PostAnalyticsConversationsDetailsQuery,
    };
    pub use cordboard_conversations::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_analytics::models::*;
        pub use cordboard_conversations::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_analytics::enums::*;
        pub use cordboard_conversations::enums::*;
    }
}

/// Data Extensions.
#[cfg(feature = "data-extensions")]
pub mod data_extensions {
    pub use cordboard_data_extensions::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_data_extensions::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_data_extensions::enums::*;
    }
}

/// Data Privacy.
#[cfg(feature = "data-privacy")]
pub mod data_privacy {
    pub use cordboard_data_privacy::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_data_privacy::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_data_privacy::enums::*;
    }
}

/// Dependencies.
#[cfg(feature = "dependencies")]
pub mod dependencies {
    pub use cordboard_dependencies::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_dependencies::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_dependencies::enums::*;
    }
}

/// Downloads.
#[cfg(feature = "downloads")]
pub mod downloads {
    pub use cordboard_downloads::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_downloads::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_downloads::enums::*;
    }
}

/// Emails.
#[cfg(feature = "emails")]
pub mod emails {
    pub use cordboard_emails::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_emails::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_emails::enums::*;
    }
}

/// Employee Engagement.
#[cfg(feature = "employee-engagement")]
pub mod employee_engagement {
    pub use cordboard_employee_engagement::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_employee_engagement::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_employee_engagement::enums::*;
    }
}

/// Events.
#[cfg(feature = "events")]
pub mod events {
    pub use cordboard_events::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_events::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_events::enums::*;
    }
}

/// External Contacts.
#[cfg(feature = "external-contacts")]
pub mod external_contacts {
    pub use cordboard_external_contacts::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_external_contacts::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_external_contacts::enums::*;
    }
}

/// Fax.
#[cfg(feature = "fax")]
pub mod fax {
    pub use cordboard_fax::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_fax::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_fax::enums::*;
    }
}

/// Flows.
#[cfg(feature = "flows")]
pub mod flows {
    pub use cordboard_analytics::{
        DeleteAnalyticsFlowsAggregatesJob, GetAnalyticsFlowsAggregatesJob, GetAnalyticsFlowsAggregatesJobResults,
        PostAnalyticsFlowsActivityQuery, PostAnalyticsFlowsAggregatesJobs, PostAnalyticsFlowsAggregatesQuery,
        PostAnalyticsFlowsObservationsQuery,
    };

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_analytics::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_analytics::enums::*;
    }
}

/// Gamification.
#[cfg(feature = "gamification")]
pub mod gamification {
    pub use cordboard_gamification::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_gamification::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_gamification::enums::*;
    }
}

/// General Data Protection Regulation.
#[cfg(feature = "general-data-protection-regulation")]
pub mod general_data_protection_regulation {
    pub use cordboard_general_data_protection_regulation::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_general_data_protection_regulation::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_general_data_protection_regulation::enums::*;
    }
}

/// Geolocation.
#[cfg(feature = "geolocation")]
pub mod geolocation {
    pub use cordboard_geolocation::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_geolocation::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_geolocation::enums::*;
    }
}

/// Greetings.
#[cfg(feature = "greetings")]
pub mod greetings {
    pub use cordboard_greetings::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_greetings::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_greetings::enums::*;
    }
}

/// Groups.
#[cfg(feature = "groups")]
pub mod groups {
    pub use cordboard_groups::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_groups::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_groups::enums::*;
    }
}

/// Identity Provider.
#[cfg(feature = "identity-provider")]
pub mod identity_provider {
    pub use cordboard_identity_provider::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_identity_provider::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_identity_provider::enums::*;
    }
}

/// Infrastructure as Code.
#[cfg(feature = "infrastructure-as-code")]
pub mod infrastructure_as_code {
    pub use cordboard_infrastructure_as_code::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_infrastructure_as_code::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_infrastructure_as_code::enums::*;
    }
}

/// Integrations.
#[cfg(feature = "integrations")]
pub mod integrations {
    pub use cordboard_integrations::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_integrations::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_integrations::enums::*;
    }
}

/// Intents.
#[cfg(feature = "intents")]
pub mod intents {
    pub use cordboard_intents::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_intents::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_intents::enums::*;
    }
}

/// Journey.
#[cfg(feature = "journey")]
pub mod journey {
    pub use cordboard_analytics::{
        DeleteAnalyticsJourneysAggregatesJob, GetAnalyticsJourneysAggregatesJob,
        GetAnalyticsJourneysAggregatesJobResults, PostAnalyticsJourneysAggregatesJobs,
        PostAnalyticsJourneysAggregatesQuery,
    };
    pub use cordboard_external_contacts::{
        GetExternalcontactsContactJourneySegments, GetExternalcontactsContactJourneySessions,
        PostExternalcontactsContactJourneySegments,
    };
    pub use cordboard_journey::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_analytics::models::*;
        pub use cordboard_external_contacts::models::*;
        pub use cordboard_journey::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_analytics::enums::*;
        pub use cordboard_external_contacts::enums::*;
        pub use cordboard_journey::enums::*;
    }
}

/// Knowledge.
#[cfg(feature = "knowledge")]
pub mod knowledge {
    pub use cordboard_knowledge::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_knowledge::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_knowledge::enums::*;
    }
}

/// Language Understanding.
#[cfg(feature = "language-understanding")]
pub mod language_understanding {
    pub use cordboard_language_understanding::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_language_understanding::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_language_understanding::enums::*;
    }
}

/// Languages.
#[cfg(feature = "languages")]
pub mod languages {
    pub use cordboard_languages::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_languages::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_languages::enums::*;
    }
}

/// Learning.
#[cfg(feature = "learning")]
pub mod learning {
    pub use cordboard_learning::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_learning::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_learning::enums::*;
    }
}

/// License.
#[cfg(feature = "license")]
pub mod license {
    pub use cordboard_license::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_license::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_license::enums::*;
    }
}

/// Locations.
#[cfg(feature = "locations")]
pub mod locations {
    pub use cordboard_locations::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_locations::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_locations::enums::*;
    }
}

/// Log Capture.
#[cfg(feature = "log-capture")]
pub mod log_capture {
    pub use cordboard_log_capture::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_log_capture::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_log_capture::enums::*;
    }
}

/// Messaging.
#[cfg(feature = "messaging")]
pub mod messaging {
    pub use cordboard_messaging::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_messaging::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_messaging::enums::*;
    }
}

/// Mobile Devices.
#[cfg(feature = "mobile-devices")]
pub mod mobile_devices {
    pub use cordboard_mobile_devices::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_mobile_devices::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_mobile_devices::enums::*;
    }
}

/// Notifications.
#[cfg(feature = "notifications")]
pub mod notifications {
    pub use cordboard_notifications::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_notifications::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_notifications::enums::*;
    }
}

/// OAuth.
#[cfg(feature = "oauth")]
pub mod oauth {
    pub use cordboard_oauth::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_oauth::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_oauth::enums::*;
    }
}

/// Objects.
#[cfg(feature = "objects")]
pub mod objects {
    pub use cordboard_authorization::{
        DeleteAuthorizationDivision, GetAuthorizationDivision, GetAuthorizationDivisions,
        GetAuthorizationDivisionsDeleted, GetAuthorizationDivisionsHome, GetAuthorizationDivisionsLimit,
        GetAuthorizationDivisionsQuery, PostAuthorizationDivisionObject, PostAuthorizationDivisionRestore,
        PostAuthorizationDivisions, PutAuthorizationDivision,
    };

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_authorization::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_authorization::enums::*;
    }
}

/// Operational Events.
#[cfg(feature = "operational-events")]
pub mod operational_events {
    pub use cordboard_operational_events::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_operational_events::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_operational_events::enums::*;
    }
}

/// Organization.
#[cfg(feature = "organization")]
pub mod organization {
    pub use cordboard_groups::GetFieldconfig;
    pub use cordboard_organization::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_groups::models::*;
        pub use cordboard_organization::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_groups::enums::*;
        pub use cordboard_organization::enums::*;
    }
}

/// Organization Authorization.
#[cfg(feature = "organization-authorization")]
pub mod organization_authorization {
    pub use cordboard_organization_authorization::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_organization_authorization::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_organization_authorization::enums::*;
    }
}

/// Outbound.
#[cfg(feature = "outbound")]
pub mod outbound {
    pub use cordboard_outbound::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_outbound::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_outbound::enums::*;
    }
}

/// Presence.
#[cfg(feature = "presence")]
pub mod presence {
    pub use cordboard_presence::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_presence::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_presence::enums::*;
    }
}

/// Process Automation.
#[cfg(feature = "process-automation")]
pub mod process_automation {
    pub use cordboard_process_automation::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_process_automation::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_process_automation::enums::*;
    }
}

/// Quality.
#[cfg(feature = "quality")]
pub mod quality {
    pub use cordboard_analytics::{
        DeleteAnalyticsEvaluationsAggregatesJob, DeleteAnalyticsSurveysAggregatesJob,
        GetAnalyticsEvaluationsAggregatesJob, GetAnalyticsEvaluationsAggregatesJobResults,
        GetAnalyticsSurveysAggregatesJob, GetAnalyticsSurveysAggregatesJobResults,
        PostAnalyticsEvaluationsAggregatesJobs, PostAnalyticsEvaluationsAggregatesQuery,
        PostAnalyticsSurveysAggregatesJobs, PostAnalyticsSurveysAggregatesQuery,
    };
    pub use cordboard_quality::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_analytics::models::*;
        pub use cordboard_quality::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_analytics::enums::*;
        pub use cordboard_quality::enums::*;
    }
}

/// Recording.
#[cfg(feature = "recording")]
pub mod recording {
    pub use cordboard_recording::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_recording::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_recording::enums::*;
    }
}

/// Response Management.
#[cfg(feature = "response-management")]
pub mod response_management {
    pub use cordboard_response_management::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_response_management::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_response_management::enums::*;
    }
}

/// Routing.
#[cfg(feature = "routing")]
pub mod routing {
    pub use cordboard_analytics::{PostAnalyticsQueuesObservationsQuery, PostAnalyticsRoutingActivityQuery};
    pub use cordboard_routing::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_analytics::models::*;
        pub use cordboard_routing::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_analytics::enums::*;
        pub use cordboard_routing::enums::*;
    }
}

/// SCIM.
#[cfg(feature = "scim")]
pub mod scim {
    pub use cordboard_scim::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_scim::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_scim::enums::*;
    }
}

/// Screen Monitoring.
#[cfg(feature = "screen-monitoring")]
pub mod screen_monitoring {
    pub use cordboard_screen_monitoring::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_screen_monitoring::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_screen_monitoring::enums::*;
    }
}

/// Scripts.
#[cfg(feature = "scripts")]
pub mod scripts {
    pub use cordboard_scripts::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_scripts::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_scripts::enums::*;
    }
}

/// Search.
#[cfg(feature = "search")]
pub mod search {
    pub use cordboard_analytics::PostAnalyticsConversationsTranscriptsQuery;
    pub use cordboard_conversations::{
        PostConversationsCustomattributesSearch, PostConversationsParticipantsAttributesSearch,
    };
    pub use cordboard_groups::{GetGroupsSearch, PostGroupsSearch};
    pub use cordboard_knowledge::PostKnowledgeKnowledgebaseSearch;
    pub use cordboard_locations::{GetLocationsSearch, PostLocationsSearch};
    pub use cordboard_search::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_analytics::models::*;
        pub use cordboard_conversations::models::*;
        pub use cordboard_groups::models::*;
        pub use cordboard_knowledge::models::*;
        pub use cordboard_locations::models::*;
        pub use cordboard_search::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_analytics::enums::*;
        pub use cordboard_conversations::enums::*;
        pub use cordboard_groups::enums::*;
        pub use cordboard_knowledge::enums::*;
        pub use cordboard_locations::enums::*;
        pub use cordboard_search::enums::*;
    }
}

/// Settings.
#[cfg(feature = "settings")]
pub mod settings {
    pub use cordboard_agent_ui::{
        DeleteUsersAgentuiAgentsAutoanswerAgentIdSettings, GetUsersAgentuiAgentsAutoanswerAgentIdSettings,
        PatchUsersAgentuiAgentsAutoanswerAgentIdSettings, PutUsersAgentuiAgentsAutoanswerAgentIdSettings,
    };
    pub use cordboard_emails::{
        DeleteEmailsSettingsThreading, GetEmailsSettings, GetEmailsSettingsThreading, PatchEmailsSettings,
        PatchEmailsSettingsThreading,
    };
    pub use cordboard_settings::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_agent_ui::models::*;
        pub use cordboard_emails::models::*;
        pub use cordboard_settings::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_agent_ui::enums::*;
        pub use cordboard_emails::enums::*;
        pub use cordboard_settings::enums::*;
    }
}

/// Social Media.
#[cfg(feature = "social-media")]
pub mod social_media {
    pub use cordboard_social_media::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_social_media::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_social_media::enums::*;
    }
}

/// Speech & Text Analytics.
#[cfg(feature = "speech-and-text-analytics")]
pub mod speech_and_text_analytics {
    pub use cordboard_search::PostSpeechandtextanalyticsTranscriptsSearch;
    pub use cordboard_speech_and_text_analytics::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_search::models::*;
        pub use cordboard_speech_and_text_analytics::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_search::enums::*;
        pub use cordboard_speech_and_text_analytics::enums::*;
    }
}

/// Stations.
#[cfg(feature = "stations")]
pub mod stations {
    pub use cordboard_stations::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_stations::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_stations::enums::*;
    }
}

/// Suggest.
#[cfg(feature = "suggest")]
pub mod suggest {
    pub use cordboard_search::{GetSearch, GetSearchSuggest, PostSearch, PostSearchSuggest};

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_search::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_search::enums::*;
    }
}

/// Task Management.
#[cfg(feature = "task-management")]
pub mod task_management {
    pub use cordboard_task_management::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_task_management::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_task_management::enums::*;
    }
}

/// Teams.
#[cfg(feature = "teams")]
pub mod teams {
    pub use cordboard_analytics::PostAnalyticsTeamsActivityQuery;
    pub use cordboard_search::PostTeamsSearch;
    pub use cordboard_teams::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_analytics::models::*;
        pub use cordboard_search::models::*;
        pub use cordboard_teams::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_analytics::enums::*;
        pub use cordboard_search::enums::*;
        pub use cordboard_teams::enums::*;
    }
}

/// Telephony.
#[cfg(feature = "telephony")]
pub mod telephony {
    pub use cordboard_telephony::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_telephony::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_telephony::enums::*;
    }
}

/// Telephony Providers Edge.
#[cfg(feature = "telephony-providers-edge")]
pub mod telephony_providers_edge {
    pub use cordboard_search::{GetTelephonyProvidersEdgesSitesSearch, PostTelephonyProvidersEdgesSitesSearch};
    pub use cordboard_telephony_providers_edge::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_search::models::*;
        pub use cordboard_telephony_providers_edge::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_search::enums::*;
        pub use cordboard_telephony_providers_edge::enums::*;
    }
}

/// Textbots.
#[cfg(feature = "textbots")]
pub mod textbots {
    pub use cordboard_textbots::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_textbots::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_textbots::enums::*;
    }
}

/// Tokens.
#[cfg(feature = "tokens")]
pub mod tokens {
    pub use cordboard_tokens::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_tokens::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_tokens::enums::*;
    }
}

/// Uploads.
#[cfg(feature = "uploads")]
pub mod uploads {
    pub use cordboard_ai_studio::PostGuidesUploads;
    pub use cordboard_gamification::PostGamificationContestsUploadsPrizeimages;
    pub use cordboard_integrations::PostIntegrationsActionDraftFunctionUpload;
    pub use cordboard_knowledge::{
        GetKnowledgeKnowledgebaseUploadsUrlsJob, PostKnowledgeDocumentuploads,
        PostKnowledgeKnowledgebaseUploadsUrlsJobs,
    };
    pub use cordboard_uploads::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_ai_studio::models::*;
        pub use cordboard_gamification::models::*;
        pub use cordboard_integrations::models::*;
        pub use cordboard_knowledge::models::*;
        pub use cordboard_uploads::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_ai_studio::enums::*;
        pub use cordboard_gamification::enums::*;
        pub use cordboard_integrations::enums::*;
        pub use cordboard_knowledge::enums::*;
        pub use cordboard_uploads::enums::*;
    }
}

/// Usage.
#[cfg(feature = "usage")]
pub mod usage {
    pub use cordboard_oauth::{GetOauthClientUsageQueryResult, GetOauthClientUsageSummary, PostOauthClientUsageQuery};
    pub use cordboard_usage::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_oauth::models::*;
        pub use cordboard_usage::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_oauth::enums::*;
        pub use cordboard_usage::enums::*;
    }
}

/// User Recordings.
#[cfg(feature = "user-recordings")]
pub mod user_recordings {
    pub use cordboard_user_recordings::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_user_recordings::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_user_recordings::enums::*;
    }
}

/// Users.
#[cfg(feature = "users")]
pub mod users {
    pub use cordboard_analytics::{
        DeleteAnalyticsUsersAggregatesJob, DeleteAnalyticsUsersDetailsJob, GetAnalyticsUsersAggregatesJob,
        GetAnalyticsUsersAggregatesJobResults, GetAnalyticsUsersDetailsJob, GetAnalyticsUsersDetailsJobResults,
        GetAnalyticsUsersDetailsJobsAvailability, PostAnalyticsUsersActivityQuery, PostAnalyticsUsersAggregatesJobs,
        PostAnalyticsUsersAggregatesQuery, PostAnalyticsUsersDetailsJobs, PostAnalyticsUsersDetailsQuery,
        PostAnalyticsUsersObservationsQuery,
    };
    pub use cordboard_authorization::{
        DeleteAuthorizationSubjectDivisionRole, GetAuthorizationDivisionspermittedMe,
        GetAuthorizationDivisionspermittedPagedMe, GetAuthorizationDivisionspermittedPagedSubjectId,
        GetAuthorizationSubject, GetAuthorizationSubjectsMe, GetUserRoles, PostAuthorizationSubjectBulkadd,
        PostAuthorizationSubjectBulkremove, PostAuthorizationSubjectBulkreplace, PostAuthorizationSubjectDivisionRole,
        PutUserRoles,
    };
    pub use cordboard_geolocation::{GetUserGeolocation, PatchUserGeolocation};
    pub use cordboard_groups::GetFieldconfig;
    pub use cordboard_routing::{
        DeleteRoutingDirectroutingbackupSettingsMe, DeleteRoutingUserDirectroutingbackupSettings,
        DeleteRoutingUserUtilization, DeleteUserRoutinglanguage, DeleteUserRoutingskill,
        GetRoutingDirectroutingbackupSettingsMe, GetRoutingUserDirectroutingbackupSettings, GetRoutingUserUtilization,
        GetUserQueues, GetUserRoutinglanguages, GetUserRoutingskills, GetUserSkillgroups, PatchUserQueue,
        PatchUserQueues, PatchUserRoutinglanguage, PatchUserRoutinglanguagesBulk, PatchUserRoutingskillsBulk,
        PostUserRoutinglanguages, PostUserRoutingskills, PutRoutingDirectroutingbackupSettingsMe,
        PutRoutingUserDirectroutingbackupSettings, PutRoutingUserUtilization, PutUserRoutingskill,
        PutUserRoutingskillsBulk,
    };
    pub use cordboard_search::{
        GetUsersSearch, PostUsersSearch, PostUsersSearchConversationTarget, PostUsersSearchQueuemembersManage,
        PostUsersSearchTeamsAssign,
    };
    pub use cordboard_users::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_analytics::models::*;
        pub use cordboard_authorization::models::*;
        pub use cordboard_geolocation::models::*;
        pub use cordboard_groups::models::*;
        pub use cordboard_routing::models::*;
        pub use cordboard_search::models::*;
        pub use cordboard_users::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_analytics::enums::*;
        pub use cordboard_authorization::enums::*;
        pub use cordboard_geolocation::enums::*;
        pub use cordboard_groups::enums::*;
        pub use cordboard_routing::enums::*;
        pub use cordboard_search::enums::*;
        pub use cordboard_users::enums::*;
    }
}

/// Users Rules.
#[cfg(feature = "users-rules")]
pub mod users_rules {
    pub use cordboard_users_rules::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_users_rules::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_users_rules::enums::*;
    }
}

/// Utilities.
#[cfg(feature = "utilities")]
pub mod utilities {
    pub use cordboard_utilities::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_utilities::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_utilities::enums::*;
    }
}

/// VirtualAgents.
#[cfg(feature = "virtualagents")]
pub mod virtualagents {
    pub use cordboard_ai_studio::{
        DeleteAgenticVirtualagentJobs, GetAgenticVirtualagent, GetAgenticVirtualagentJob, GetAgenticVirtualagents,
        PatchAgenticVirtualagent, PostAgenticVirtualagentVersionJobs, PostAgenticVirtualagents,
    };

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_ai_studio::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_ai_studio::enums::*;
    }
}

/// Voicemail.
#[cfg(feature = "voicemail")]
pub mod voicemail {
    pub use cordboard_search::{GetVoicemailSearch, PostVoicemailSearch};
    pub use cordboard_voicemail::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_search::models::*;
        pub use cordboard_voicemail::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_search::enums::*;
        pub use cordboard_voicemail::enums::*;
    }
}

/// Web Deployments.
#[cfg(feature = "web-deployments")]
pub mod web_deployments {
    pub use cordboard_web_deployments::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_web_deployments::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_web_deployments::enums::*;
    }
}

/// WebChat.
#[cfg(feature = "webchat")]
pub mod webchat {
    pub use cordboard_webchat::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_webchat::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_webchat::enums::*;
    }
}

/// WebMessaging.
#[cfg(feature = "webmessaging")]
pub mod webmessaging {
    pub use cordboard_webmessaging::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_webmessaging::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_webmessaging::enums::*;
    }
}

/// Widgets.
#[cfg(feature = "widgets")]
pub mod widgets {
    pub use cordboard_widgets::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_widgets::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_widgets::enums::*;
    }
}

/// Workforce Management.
#[cfg(feature = "workforce-management")]
pub mod workforce_management {
    pub use cordboard_workforce_management::*;

    /// The objects in requests and replies.
    #[allow(unused_imports)]
    pub mod models {
        pub use cordboard_workforce_management::models::*;
    }

    /// The known words of the models' fields.
    #[allow(unused_imports)]
    pub mod enums {
        pub use cordboard_workforce_management::enums::*;
    }
}
