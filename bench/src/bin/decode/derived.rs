//! What a user would write with `derive`: each model of a page with all its fields, which keeps no unknown field,
//! null or number text. Objects that the benchmark's pages lack are left as `Value`.

#![allow(non_snake_case)]

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub fn without_nulls(value: Value) -> Value {
    match value {
        Value::Object(members) => members
            .into_iter()
            .filter(|(_, member)| !member.is_null())
            .map(|(key, member)| (key, without_nulls(member)))
            .collect(),
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        scalar => scalar,
    }
}

macro_rules! plain {
    ($($name:ident { $($ty:ty => $($field:ident)+;)+ })+) => {$(
        #[derive(Serialize, Deserialize)]
        pub struct $name {
            $($($field: Option<$ty>,)+)+
        }
    )+};
}

plain! {
    AnalyticsConversationQueryResponse {
        Vec<Value> => aggregations;
        Vec<AnalyticsConversationWithoutAttributes> => conversations;
        i64 => totalHits;
    }
    AnalyticsConversationWithoutAttributes {
        Vec<String> => accessAttributes consultationConversationIds divisionIds knowledgeBaseIds;
        String => associatedConversationId conferenceStart conversationEnd conversationId conversationInitiator
            conversationStart externalTag inactivityTimeout originatingDirection;
        bool => customerParticipation originatingSocialMediaPublic selfServed;
        Vec<Value> => evaluations resolutions surveys;
        f64 => mediaStatsMinConversationMos mediaStatsMinConversationRFactor;
        Vec<AnalyticsParticipantWithoutAttributes> => participants;
    }
    AnalyticsParticipantWithoutAttributes {
        String => externalContactId externalOrganizationId flaggedReason participantId participantName purpose teamId
            userId;
        bool => screenRecording;
        Vec<AnalyticsSession> => sessions;
    }
    AnalyticsSession {
        Vec<String> => activeSkillIds bcc callbackNumbers cc destinationAddresses removedSkillIds requestedRoutings;
        bool => acwSkipped agentOwned authenticated cleared deliveryPushed recording sharingScreen skipEnabled
            snippetRecording;
        String => addressFrom addressOther addressSelf addressTo agentAssistantId ani assignerId bargedParticipantId
            callbackScheduledTime callbackUserName coachedParticipantId cobrowseRole cobrowseRoomId deliveryStatus
            deliveryStatusChangeDate detectedSpeechEnd detectedSpeechStart direction dispositionAnalyzer
            dispositionName dnis edgeId engagementSource errorCodeDescription extendedDeliveryStatus flowInType
            flowOutType journeyActionId journeyActionMapId journeyCustomerId journeyCustomerIdType
            journeyCustomerSessionId journeyCustomerSessionIdType mediaBridgeId mediaType messageType
            monitoredParticipantId outboundCampaignId outboundContactId outboundContactListId peerId protocolCallId
            provider remote remoteNameDisplayable roomId routingRule routingRuleType screenMonitoredUserId
            screenShareAddressSelf screenShareRoomId scriptId selectedAgentId sessionDnis sessionId skillExpressionId
            usedRouting videoAddressSelf videoRoomId;
        i64 => agentBullseyeRing journeyActionMapVersion mediaCount routingRing selectedAgentRank timeoutSeconds;
        Vec<Value> => agentGroups mediaEndpointStats proposedAgents;
        Vec<i64> => eligibleAgentCounts waitingInteractionCounts;
        Value => flow;
        Vec<AnalyticsSessionMetric> => metrics;
        Vec<AnalyticsConversationSegment> => segments;
    }
    AnalyticsConversationSegment {
        bool => audioMuted conference videoMuted;
        String => destinationConversationId destinationSessionId disconnectType errorCode groupId queueId
            requestedLanguageId segmentEnd segmentStart segmentType sourceConversationId sourceSessionId subject
            wrapUpCode wrapUpNote;
        Vec<Value> => properties scoredAgents;
        Vec<i64> => q850ResponseCodes sipResponseCodes;
        Vec<String> => requestedRoutingSkillIds requestedRoutingUserIds wrapUpTags;
    }
    AnalyticsSessionMetric {
        String => emitDate name;
        i64 => value;
    }
}
