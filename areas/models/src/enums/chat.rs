// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum RoomRoomType {
    Adhoc = "adhoc",
    Acd = "acd",
    Group = "group",
    OneOnOne = "oneOnOne",
    SupervisorAssistance = "supervisorAssistance",
}
