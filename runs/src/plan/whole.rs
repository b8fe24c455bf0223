//! A plan with its secrets, for a server that holds it until it is applied.

use cordboard_executor::Error;
use cordboard_registry::Json;

use super::value::Plan;

const VERSION: u32 = 1;

/// The values of the steps' secrets and the rows' whole results, each in order.
type Secrets = (Vec<Option<Json>>, Vec<Option<Json>>);

impl Plan {
    /// Unlike [`Self::to_file`], this has the secrets. Keep it in memory, or encrypt it.
    pub fn to_text_with_secrets(&self) -> String {
        let values = self.steps.iter().flat_map(|step| &step.secrets).map(|secret| secret.value.clone()).collect();
        let secrets: Secrets = (values, self.rows.iter().map(|row| row.secret_result.clone()).collect());
        serde_json::to_string(&(VERSION, self, secrets)).unwrap_or_default()
    }

    /// Reads what [`Self::to_text_with_secrets`] gave.
    pub fn from_text_with_secrets(text: &str) -> Result<Self, Error> {
        let Ok((VERSION, mut plan, (values, results))) = serde_json::from_str::<(u32, Self, Secrets)>(text) else {
            return Err(Error::refused("the plan was made by another version of Cordboard; plan it again"));
        };
        let secrets = plan.steps.iter_mut().flat_map(|step| &mut step.secrets);
        secrets.zip(values).for_each(|(secret, value)| secret.value = value);
        plan.rows.iter_mut().zip(results).for_each(|(row, result)| row.secret_result = result);
        Ok(plan)
    }
}
