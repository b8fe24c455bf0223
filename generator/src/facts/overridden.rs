//! Paging, jobs and uploads: inferred, unless the overrides say otherwise.

use anyhow::{Context, Result, anyhow};
use cordboard_spec::infer::{self, Job, Paging, Upload};
use cordboard_spec::{Operation, Spec};

use crate::overrides::Overrides;

pub fn paging(spec: &Spec, operation: &Operation, overrides: &Overrides) -> Result<Option<Paging>> {
    match overrides.paging.get(&operation.name) {
        Some(stated) => Ok(Some(stated.clone())),
        None if overrides.unpaged.contains_key(&operation.name) => Ok(None),
        None if overrides.service.is_some() => Ok(infer::service_paging(spec, operation)),
        None => infer::paging(spec, operation).map_err(|problem| anyhow!("{problem}; add it to [paging] or [unpaged]")),
    }
}

pub fn job(spec: &Spec, start: &Operation, overrides: &Overrides) -> Result<Option<Job>> {
    // Jobs and uploads are inferred from the platform's habits, which another service does not share.
    if overrides.unpolled.contains_key(&start.name)
        || (overrides.service.is_some() && !overrides.jobs.contains_key(&start.name))
    {
        return Ok(None);
    }
    infer::job(spec, start, overrides.jobs.get(&start.name), &overrides.job_states)
        .with_context(|| format!("cannot follow the job of {}; add it to [jobs] or [unpolled]", start.name))
}

pub fn upload(spec: &Spec, operation: &Operation, overrides: &Overrides) -> Option<Upload> {
    overrides
        .uploads
        .get(&operation.name)
        .cloned()
        .or_else(|| infer::upload(spec, operation).filter(|_| overrides.service.is_none()))
}
