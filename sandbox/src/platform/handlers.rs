//! The operations that have code of their own.

use super::skills::{LANGUAGE, SKILL};
use super::{
    analytics, audit, clients, conversations, datatables, groups, notifications, presence, queues, recordings, roles,
    scim, search, skills, usage, users,
};
use crate::call::Call;
use crate::error::Answer;
use crate::generic::jobs::Work;

pub type Handler = fn(&mut Call<'_>) -> Answer;
pub type Worker = fn(&mut Call<'_>) -> Answer<Work>;

pub fn handler(operation: &str) -> Option<Handler> {
    Some(match operation {
        "getUsers" | "getUsersQuery" => users::list,
        "getUser" => users::read,
        "getUsersMe" => users::me,
        "deleteUser" => users::delete,
        "patchUsersBulk" => users::update_many,
        "getUserState" => users::state,
        "putUserState" => users::set_state,
        "postUsersSearch" | "getUsersSearch" => search::users,
        "postGroupsSearch" | "getGroupsSearch" => search::groups,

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

        "getGroupMembers" | "getGroupIndividuals" => groups::members,
        "postGroupMembers" => groups::add_members,
        "deleteGroupMembers" => groups::remove_members,

        "getAuthorizationDivisionsHome" => roles::home_division,
        "postAuthorizationDivisionObject" => roles::move_to_division,
        "getAuthorizationRoles" => roles::list,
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

        "getConversations" => conversations::open_for_caller,
        "postConversationDisconnect" => conversations::disconnect,
        "postAnalyticsConversationsDetailsQuery" => analytics::query,
        "getAnalyticsConversationDetails" => analytics::one,
        "getAnalyticsConversationsDetails" => analytics::by_ids,
        "getConversationRecordings" | "getConversationRecordingmetadata" => recordings::list,
        "getConversationRecording" | "getConversationRecordingmetadataRecordingId" => recordings::read,
        "getDownload" => recordings::redirect,
        "postAuditsQueryRealtime" => audit::query,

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
pub fn job_work(operation: &str) -> Option<Worker> {
    Some(match operation {
        "postAnalyticsConversationsDetailsJobs" => analytics::job,
        "postAuditsQuery" => audit::job,
        "postUsageQuery" | "postOauthClientUsageQuery" => usage::job,
        "postFlowsDatatableExportJobs" => datatables::export,
        "postFlowsDatatableImportCsvJobs" | "postFlowsDatatableImportJobs" => datatables::awaiting_upload,
        "postRecordingBatchrequests" => recordings::batch,
        _ => return None,
    })
}
