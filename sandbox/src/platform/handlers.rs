//! The operations that have code of their own, and other exceptions by operation.

use cordboard_registry::Descriptor;
use http::{Method, StatusCode};

use super::skills::{LANGUAGE, SKILL};
use super::{aggregates, architect, licences, numbers, observations, utilization};
use super::{
    analytics, audits, clients, conversations, datatables, dependencies, divisions, forms, groups, integrations,
    notifications, outbound, presence, queues, recordings, roles, scim, scripts, search, skill_groups, skills, teams,
    telephony, usage, user_view, users, web_deployments,
};
use crate::call::{Call, JobHandler};
use crate::collections::{EVALUATION_FORMS, GROUPS, LOCATIONS, SURVEY_FORMS, TEAMS, USERS};
use crate::error::Answer;

pub type Handler = fn(&mut Call<'_>) -> Answer;

pub fn handler(operation: &str) -> Option<Handler> {
    Some(match operation {
        "getUsers" | "getUsersQuery" => users::list,
        "getUser" => users::read,
        "getUsersMe" => user_view::me,
        "deleteUser" => users::delete,
        "patchUsersBulk" => users::update_many,
        "getUserState" => users::state,
        "putUserState" => users::set_state,
        "postUsersSearch" | "getUsersSearch" => |call| search::search(call, USERS),
        "postGroupsSearch" | "getGroupsSearch" => |call| search::search(call, GROUPS),
        "postLocationsSearch" | "getLocationsSearch" => |call| search::search(call, LOCATIONS),
        "postTeamsSearch" => |call| search::search(call, TEAMS),
        "getUserProfileskills" => users::profile_skills,
        "putUserProfileskills" => users::replace_profile_skills,

        "getUserPresence" | "getUserPresencesPurecloud" => presence::read,
        "patchUserPresence" | "patchUserPresencesPurecloud" => presence::update,
        "getUserRoutingstatus" => presence::routing_status,
        "putUserRoutingstatus" => presence::set_routing_status,

        "getUserRoutingskills" => |call| skills::list(call, SKILL),
        "postUserRoutingskills" | "putUserRoutingskill" => |call| skills::set_one(call, SKILL),
        "patchUserRoutingskillsBulk" | "putUserRoutingskillsBulk" => |call| skills::set_many(call, SKILL),
        "deleteUserRoutingskill" => |call| skills::remove(call, SKILL),
        "getUserRoutinglanguages" => |call| skills::list(call, LANGUAGE),
        "postUserRoutinglanguages" | "patchUserRoutinglanguage" => |call| skills::set_one(call, LANGUAGE),
        "patchUserRoutinglanguagesBulk" => |call| skills::set_many(call, LANGUAGE),
        "deleteUserRoutinglanguage" => |call| skills::remove(call, LANGUAGE),

        "getRoutingQueueMembers" | "getRoutingQueueUsers" => queues::members,
        "postRoutingQueueMembers" | "postRoutingQueueUsers" => queues::add_or_remove_members,
        "patchRoutingQueueMembers" | "patchRoutingQueueUsers" => queues::update_members,
        "patchRoutingQueueMember" | "patchRoutingQueueUser" => queues::update_member,
        "deleteRoutingQueueMember" | "deleteRoutingQueueUser" => queues::remove_member,
        "getUserQueues" => queues::of_user,
        "patchUserQueues" => queues::join_many,
        "patchUserQueue" => queues::join_one,
        "getRoutingQueueWrapupcodes" => queues::wrapup_codes,
        "postRoutingQueueWrapupcodes" => queues::add_wrapup_codes,
        "deleteRoutingQueueWrapupcode" => queues::remove_wrapup_code,

        "getGroupMembers" => groups::members,
        "getGroupIndividuals" => groups::individuals,
        "postGroupMembers" => groups::add_members,
        "deleteGroupMembers" => groups::remove_members,
        "getTeamMembers" => teams::members,
        "postTeamMembers" => teams::add_members,
        "deleteTeamMembers" => teams::remove_members,
        "getRoutingSkillgroupMembers" => skill_groups::members,
        "getRoutingSkillgroupMembersDivisions" => skill_groups::divisions,
        "postRoutingSkillgroupMembersDivisions" => skill_groups::change_divisions,

        "getAuthorizationDivisionsHome" => divisions::home,
        "postAuthorizationDivisionObject" => divisions::move_objects,
        "postAuthorizationDivisionRestore" => divisions::restore,
        "getAuthorizationPermissions" => roles::catalogue,
        "putAuthorizationRolesDefault" => roles::reset_defaults,
        "getUserRoles" => roles::of_user,
        "putUserRoles" => roles::replace_of_user,
        "getAuthorizationRoleUsers" => roles::users,
        "putAuthorizationRoleUsersAdd" => |call| roles::change_users(call, true),
        "putAuthorizationRoleUsersRemove" => |call| roles::change_users(call, false),
        "getAuthorizationRoleSubjectgrants" => roles::subject_grants,
        "postAuthorizationRole" => roles::grant_to_many,
        "getAuthorizationSubject" | "getAuthorizationSubjectsMe" => roles::subject,
        "postAuthorizationSubjectBulkadd" => |call| roles::change_in_bulk(call, roles::Change::Add),
        "postAuthorizationSubjectBulkremove" => |call| roles::change_in_bulk(call, roles::Change::Remove),
        "postAuthorizationSubjectBulkreplace" => |call| roles::change_in_bulk(call, roles::Change::Replace),
        "postAuthorizationSubjectDivisionRole" => |call| roles::change_one(call, roles::Change::Add),
        "deleteAuthorizationSubjectDivisionRole" => |call| roles::change_one(call, roles::Change::Remove),

        "getFlowsDatatableRows" => datatables::rows,
        "postFlowsDatatableRows" => datatables::add_row,
        "getFlowsDatatableRow" => datatables::row,
        "putFlowsDatatableRow" => datatables::replace_row,
        "deleteFlowsDatatableRow" => datatables::remove_row,

        "getTelephonyProvidersEdgesSiteNumberplans" => telephony::number_plans,
        "getTelephonyProvidersEdgesSiteNumberplan" => telephony::number_plan,
        "putTelephonyProvidersEdgesSiteNumberplans" => telephony::replace_number_plans,
        "getTelephonyProvidersEdgesPhonebasesettingsTemplate" => telephony::phone_base_template,
        "getUserStation" => telephony::user_stations,
        "putUserStationDefaultstationStationId" | "deleteUserStationDefaultstation" => {
            |call| telephony::set_user_station(call, "defaultStation")
        }
        "putUserStationAssociatedstationStationId" | "deleteUserStationAssociatedstation" => {
            |call| telephony::set_user_station(call, "associatedStation")
        }

        "getIntegrationConfigCurrent" => integrations::config,
        "putIntegrationConfigCurrent" => integrations::replace_config,
        "getIntegrationsCredentialsListing" => integrations::credentials,
        "getIntegrationsActionTemplate" => integrations::template,
        "getIntegrationsActionSchema" => integrations::schema,

        "postScriptsPublished" => scripts::publish,
        "postAlertingRulesQuery" | "postTaskmanagementWorkbinsQuery" | "postTaskmanagementWorktypesQuery" => {
            |call| crate::generic::objects::list_at(call, call.path().trim_end_matches("/query"))
        }
        "postScriptExport" => super::script_transfers::export,
        "getScriptsUploadStatus" => super::script_transfers::upload_status,
        "postQualityPublishedformsEvaluations" => |call| forms::publish(call, EVALUATION_FORMS),
        "postQualityPublishedformsSurveys" => |call| forms::publish(call, SURVEY_FORMS),
        "getQualityFormsEvaluationVersions" => |call| forms::versions(call, EVALUATION_FORMS),
        "getQualityFormsSurveyVersions" => |call| forms::versions(call, SURVEY_FORMS),
        "postOutboundDnclistPhonenumbers"
        | "patchOutboundDnclistPhonenumbers"
        | "deleteOutboundDnclistPhonenumbers" => outbound::change_dnc_numbers,
        "getWebdeploymentsConfigurationVersionsDraft" => web_deployments::draft,
        "putWebdeploymentsConfigurationVersionsDraft" => web_deployments::replace_draft,
        "postWebdeploymentsConfigurationVersionsDraftPublish" => web_deployments::publish,
        "getWebdeploymentsConfigurationVersions" => web_deployments::versions,
        "getWebdeploymentsConfigurationVersion" => web_deployments::version,

        "getArchitectDependencytracking" => dependencies::by_name,
        "getArchitectDependencytrackingObject" => dependencies::object,
        "getArchitectDependencytrackingConsumingresources" => dependencies::consuming,
        "getArchitectDependencytrackingConsumedresources" => dependencies::consumed,
        "getArchitectDependencytrackingDeletedresourceconsumers" => dependencies::consumers_of_deleted,
        "getArchitectDependencytrackingBuild" => dependencies::build_status,
        "postArchitectDependencytrackingBuild" => dependencies::rebuild,

        "getConversations" => conversations::open_for_caller,
        "postConversationDisconnect" => conversations::disconnect,
        "postAnalyticsConversationsDetailsQuery" => analytics::query,
        "postAnalyticsConversationsAggregatesQuery" => aggregates::conversations,
        "postAnalyticsUsersAggregatesQuery" => aggregates::users,
        "getAnalyticsConversationsDetailsJobsAvailability" | "getAnalyticsUsersDetailsJobsAvailability" => {
            analytics::availability
        }
        "postAnalyticsUsersDetailsQuery" => aggregates::user_details,
        "postAnalyticsQueuesObservationsQuery" => observations::of_queues,
        "postAnalyticsUsersObservationsQuery" => observations::of_users,
        "postFlowsActionsPublish" => architect::publish_flow,
        "getLicenseDefinitions" => licences::definitions,
        "getLicenseUsers" => licences::list,
        "getLicenseUser" => licences::read,
        "getTelephonyProvidersEdgesDidpoolsDids" => numbers::of_did_pools,
        "getTelephonyProvidersEdgesDids" => numbers::assigned_dids,
        "getTelephonyProvidersEdgesExtensions" => numbers::assigned_extensions,
        "getRoutingUserUtilization" => utilization::read,
        "putRoutingUserUtilization" => utilization::replace,
        "deleteRoutingUserUtilization" => utilization::reset,
        "getAnalyticsConversationDetails" => analytics::one,
        "getAnalyticsConversationsDetails" => analytics::by_ids,
        "getConversationRecordings" | "getConversationRecordingmetadata" => recordings::list,
        "getConversationRecording" | "getConversationRecordingmetadataRecordingId" => recordings::read,
        "getDownload" => recordings::redirect,
        "postAuditsQueryRealtime" => audits::query,

        "getScimUsers" | "getScimV2Users" => scim::list,
        "postScimUsers" | "postScimV2Users" => scim::create,
        "getScimUser" | "getScimV2User" => scim::read,
        "putScimUser" | "putScimV2User" => scim::replace,
        "patchScimUser" | "patchScimV2User" => scim::patch,
        "deleteScimUser" | "deleteScimV2User" => scim::delete,

        "postNotificationsChannels" => notifications::open,
        "getNotificationsChannels" => notifications::list,
        "headNotificationsChannel" | "getNotificationsChannelSubscriptions" => notifications::subscriptions,
        "postNotificationsChannelSubscriptions"
        | "putNotificationsChannelSubscriptions"
        | "deleteNotificationsChannelSubscriptions" => notifications::change_subscriptions,
        "getNotificationsAvailabletopics" => notifications::topics,

        "getTokensMe" | "headTokensMe" => clients::token_info,
        "deleteTokensMe" => clients::revoke_own_token,
        "deleteToken" => clients::revoke_user_tokens,
        "postOauthClientSecret" => clients::renew_secret,
        _ => return None,
    })
}

/// The jobs that work on the org, by the operation that starts them.
pub fn job_handler(operation: &str) -> Option<JobHandler> {
    Some(match operation {
        "postAnalyticsConversationsDetailsJobs" => analytics::job,
        "postAnalyticsUsersDetailsJobs" => aggregates::user_details_job,
        "postAnalyticsConversationsAggregatesJobs" => aggregates::conversations_job,
        "postAuditsQuery" => audits::job,
        "postUsageQuery" | "postOauthClientUsageQuery" => usage::job,
        "postFlowsDatatableExportJobs" => datatables::export,
        "postFlowsDatatableImportCsvJobs" | "postFlowsDatatableImportJobs" => datatables::awaiting_upload,
        "postRecordingBatchrequests" => recordings::batch,
        "postFlowsExportJobs" => super::flow_transfers::export,
        "postFlowsJobs" => datatables::awaiting_upload,
        _ => return None,
    })
}

/// Fields that the description requires, and that the platform does without.
pub fn optional_fields(operation: &str) -> &'static [&'static str] {
    match operation {
        "postUsers" => &["divisionId"],
        "postAuthorizationDivisions" => &["description"],
        "postIntegrations"
        | "postTelephonyProvidersEdgesDidpools"
        | "putTelephonyProvidersEdgesDidpool"
        | "postTelephonyProvidersEdgesExtensionpools"
        | "putTelephonyProvidersEdgesExtensionpool" => &["name"],
        "postKnowledgeKnowledgebaseDocumentVersions" => &["restoreFromVersionId"],
        _ => &[],
    }
}

/// The GET that reads what a create made, where that is not the route just below the create's.
pub fn reader_of_created(create: &str) -> Option<&'static str> {
    (create == "postWebdeploymentsConfigurations").then_some("getWebdeploymentsConfigurationVersionsDraft")
}

/// Whether the operation's path names an object that has been removed.
pub fn restores(operation: &str) -> bool {
    operation == "postAuthorizationDivisionRestore"
}

/// Reads of a token or of a file, which exist as soon as they are handed out.
pub fn never_lags(operation: &str) -> bool {
    matches!(operation, "getTokensMe" | "headTokensMe" | "getDownload")
}

/// Operations that the platform has and its description lacks.
pub fn undescribed() -> Vec<Descriptor> {
    let mut delete_script = Descriptor::for_route(Method::DELETE, "/api/v2/scripts/{scriptId}");
    delete_script.status = StatusCode::NO_CONTENT;
    vec![delete_script]
}
