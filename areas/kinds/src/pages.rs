//! What people look for first on an object's page, and beside it.

cordboard_registry::kinds! {
    "user" => [
        Featured(&[
            "email", "title", "department", "division", "state", "manager", "addresses[].address=Phone numbers",
            "addresses[].extension=Extension", "acdAutoAnswer=Answers automatically",
        ]),
        Related {
            name: "presence",
            reads: &["/api/v2/users/{userId}?expand=presence&expand=routingStatus"],
            kind: None,
            items: None,
            fields: &[
                "presence.presenceDefinition.systemPresence=Presence", "presence.message=Message",
                "presence.modifiedDate=Since", "routingStatus.status=Routing status",
            ],
        },
        Related {
            name: "queues",
            reads: &["/api/v2/users/{userId}/queues?joined=true", "/api/v2/users/{userId}/queues?joined=false"],
            kind: Some("queue"),
            items: None,
            fields: &["joined"],
        },
        Related {
            name: "groups",
            reads: &["/api/v2/users/{userId}?expand=groups"],
            kind: Some("group"),
            items: Some("groups"),
            fields: &[],
        },
        Related {
            name: "phone",
            reads: &["/api/v2/users/{userId}/station"],
            kind: None,
            items: None,
            fields: &["effectiveStation=In use", "defaultStation=Default", "associatedStation=Chosen for now"],
        },
    ],
    "queue" => [
        Featured(&[
            "description", "division", "memberCount=Members", "joinedMemberCount=Joined",
            "acwSettings.wrapupPrompt=After-call work", "acwSettings.timeoutMs=After-call work limit",
            "mediaSettings.call.alertingTimeoutSeconds=Seconds to answer a call", "skillEvaluationMethod=Skills needed",
            "queueFlow=In-queue call flow", "callingPartyName=Caller ID name", "callingPartyNumber=Caller ID number",
        ]),
        Related {
            name: "members-through-groups",
            reads: &["/api/v2/routing/queues/{queueId}/members?memberBy=group"],
            kind: Some("user"),
            items: None,
            fields: &["joined"],
        },
    ],
    "group" => [Featured(&["description", "type", "visibility", "memberCount=Members", "owners"])],
    "team" => [Featured(&["description", "division", "memberCount=Members"])],
    "skill" => [Featured(&["division", "state"])],
    "language" => [Featured(&["state"])],
    "wrapup-code" => [Featured(&["description", "division"])],
    "role" => [Featured(&["description", "default=Built in"])],
    "division" => [Featured(&["description", "homeDivision"])],
    "location" => [Featured(&["address.street1=Street", "address.city=City", "address.country=Country", "state"])],
    "datatable" => [Featured(&["description", "division"])],
    "flow" => [Featured(&["type", "description", "division", "active", "lockedUser=Checked out by"])],
    "schedule" => [Featured(&["start", "end", "rrule=Repeats", "division", "description"])],
    "schedule-group" => [Featured(&["timeZone", "openSchedules", "closedSchedules", "holidaySchedules", "division"])],
    "ivr" => [Featured(&["dnis=Numbers", "openHoursFlow", "closedHoursFlow", "holidayHoursFlow", "scheduleGroup"])],
    "site" => [Featured(&["description", "location", "mediaModel", "callerId", "state"])],
    "phone" => [Featured(&["site", "phoneBaseSettings=Base settings", "webRtcUser=WebRTC user", "state"])],
    "data-action" => [Featured(&["category", "integrationId", "secure"])],
}
