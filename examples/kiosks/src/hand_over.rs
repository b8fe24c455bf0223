//! An operation with logic. It has no route, and calls built-in operations and its own crate's alike.

use cordboard::users::GetUser;
use cordboard::users::enums::UserState;
use cordboard_registry::{Context, Failure, Handler, async_trait, operation};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{GetKiosks, Kiosk, PatchKiosk};

/// Give all of one attendant's kiosks to another.
#[operation(
    handler,
    effect = write,
    output = HandOver,
    all_permissions = ["kiosks:kiosk:view", "kiosks:kiosk:edit"]
)]
pub struct HandOverKiosks {
    /// Who attends them now.
    #[input(lookup(route = "/api/v2/users/search", search, states = ["active", "inactive"]))]
    pub from: String,
    /// Who takes over.
    #[input(lookup(route = "/api/v2/users/search", search, states = ["active", "inactive"]))]
    pub to: String,
}

/// What a hand-over did.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct HandOver {
    /// The names of the kiosks that changed hands.
    pub moved: Vec<String>,
}

#[async_trait]
impl Handler for HandOverKiosks {
    async fn run(self, context: &dyn Context) -> Result<HandOver, Failure> {
        if context.send(GetUser::new(&self.to)).await?.state != UserState::Active {
            return Err(Failure::refused("only an active user can take over"));
        }
        let mut kiosks = context.list(GetKiosks::new()).all().await?;
        kiosks.retain(|kiosk| kiosk.attendant_id.as_ref() == Some(&self.from));

        let mut done = HandOver::default();
        for Kiosk { id, name, .. } in kiosks {
            let name = name.unwrap_or_default();
            let change = Kiosk { attendant_id: Some(self.to.clone()), ..Kiosk::default() };
            match context.send(PatchKiosk::new(id.unwrap_or_default(), change)).await {
                Ok(_) => done.moved.push(name),
                Err(failure) if failure.is_final() => return Err(failure),
                Err(failure) => context.fall_short(&format!("{name}: {failure}")),
            }
        }
        Ok(done)
    }
}
