//! `offboardUser`.

use cordboard_authorization::DeleteAuthorizationSubjectDivisionRole;
use cordboard_groups::DeleteGroupMembers;
use cordboard_registry::{Context, Failure, Handler, Operation, async_trait, operation};
use cordboard_routing::DeleteRoutingQueueMember;
use cordboard_tokens::DeleteToken;
use cordboard_users::PatchUser;
use serde_json::json;

use super::access::Access;
use super::steps::{StepRow, Steps};
use crate::support::api;

/// Offboard a user who is leaving.
///
/// The user is deactivated, never deleted, and signed out everywhere. They lose their queues and roles, and leave the
/// groups that give them either. Undo restores all but the revoked tokens.
#[operation(
    handler,
    effect = delete,
    output = Vec<StepRow>,
    all_permissions = [
        "authorization:grant:delete", "authorization:grant:view", "directory:user:edit", "directory:user:view",
        "oauth:token:delete", "routing:queue:view", "routing:queueMember:manage"
    ],
    scopes = ["authorization", "groups", "routing", "user-basic-info", "users"]
)]
#[derive(Clone)]
pub struct OffboardUser {
    /// Who is leaving.
    #[input(lookup(route = "/api/v2/users/search", search, states = ["active", "inactive"]))]
    pub user_id: String,
}

#[async_trait]
impl Handler for OffboardUser {
    async fn run(self, context: &dyn Context) -> Result<Vec<StepRow>, Failure> {
        let access = Access::read(context, &self.user_id).await?;
        let (user, grants) = (&access.user, access.own_grants());
        let mut queues: Vec<_> = access.queues.iter().collect();
        queues.retain(|queue| queue.own.is_some() || !access.is_through_a_group(queue));
        let mut groups: Vec<_> = access.groups.iter().map(|group| (group, access.given_by(group))).collect();
        groups.retain(|(_, given)| !given.is_empty());
        let mut steps = Steps::new(context, user, 2 + queues.len() + grants.len() + groups.len());

        // The door is shut first, in case the rest is cut short.
        let themselves = (user.email.as_str(), user.id.as_str());
        if user.state == "active" {
            let params = json!({ "userId": user.id, "body": { "version": user.version, "state": "inactive" } });
            steps.attempt("deactivate", themselves, api::send_untyped(context, PatchUser::NAME, params)).await?;
        } else {
            let status = steps.writes.unchanged(&format!("already {}", user.state));
            steps.record("deactivate", themselves, status);
        }
        // Tokens cannot be listed, so this is sent whether or not there are any.
        steps.attempt("revoke tokens", themselves, api::send(context, DeleteToken::new(&user.id))).await?;

        for queue in queues {
            let (action, target) = ("remove from queue", (queue.name.as_str(), queue.id.as_str()));
            if queue.own.is_some() {
                steps
                    .attempt(action, target, api::send(context, DeleteRoutingQueueMember::new(&queue.id, &user.id)))
                    .await?;
            } else {
                steps.skip(action, target, "they are in it through a team or a skill group");
            }
        }
        for grant in grants {
            let request = DeleteAuthorizationSubjectDivisionRole::new(&user.id, &grant.division.id, &grant.role.id);
            steps.attempt("revoke role", (&grant.label(), &grant.role.id), api::send(context, request)).await?;
        }
        for (group, given) in groups {
            let (action, target) = ("remove from group", (group.name.as_str(), group.id.as_str()));
            let gives = format!("it gives {}", given.join(", "));
            if group.is_own {
                steps.attempt(action, target, api::send(context, DeleteGroupMembers::new(&group.id, &user.id))).await?;
                steps.explain(&gives);
            } else {
                steps.skip(action, target, &format!("they are in it as an owner or by its rules, and {gives}"));
            }
        }
        steps.finish()
    }
}
