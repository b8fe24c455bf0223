//! Support jobs in one step. They use only what any plugin can.

cordboard_registry::area!("tasks", "Tasks");
