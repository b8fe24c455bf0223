//! Sends a step that has a file, and waits until the platform has read it.

use std::path::Path;
use std::sync::Arc;

use cordboard_executor::{Error, ErrorKind, Reply};
use cordboard_registry::{Descriptor, Json, JsonRef, Params};
use http::StatusCode;

use super::import_script;
use super::outcome::Done;
use super::send::{Outcome, Outcomes, Ready, Sender, conflict, each, unread};
use crate::journal::{Attempt, Entry, Event, Taken};
use crate::plan::{Replaced, Step, Upload};
use crate::{calls, clock};

fn id_of(object: &Json) -> Option<String> {
    object.view().at("id").and_then(JsonRef::as_str).map(String::from)
}

impl Sender {
    pub async fn upload(&self, ready: &Ready, upload: &Upload) -> Result<Outcomes, Error> {
        if let Some(replaced) = &upload.replaces
            && !replaced.is_as_before(replaced.find(&self.client).await.map_err(unread)?.as_ref())
        {
            return Err(conflict(format!("the {} {}", replaced.kind, replaced.key)));
        }
        let folder = tempfile::tempdir().map_err(|cause| Error::file("write", &std::env::temp_dir(), cause))?;
        let path = folder.path().join(Path::new(&upload.name).file_name().unwrap_or("file".as_ref()));
        std::fs::write(&path, upload.content()?).map_err(|cause| Error::file("write", &path, cause))?;

        // The journal has the file once, in its plan.
        let steps = [Ready { step: Step { upload: None, ..ready.step.clone() }, ..ready.clone() }];
        let (profile, attempt, params) =
            (self.profile(&ready.step)?, self.attempt(&steps)?, ready.step.revealed_params()?);
        let (done, id) = match Box::pin(self.transfer(&attempt, &profile.write, params, upload, &path)).await {
            Ok(sent) => sent,
            Err(error) if error.kind() == ErrorKind::JobFailed => {
                self.journal()?.append(&[Entry::of_step(Event::NotApplied, attempt.numbers[0])])?;
                return Ok(each(&steps, &Done::Failed(error)));
            }
            // The file may have arrived, or its job may yet finish.
            Err(error) if attempt.is_applied() || attempt.is_in_doubt() => {
                return Ok(each(&steps, &Done::Unknown(error)));
            }
            Err(error) => return Err(error),
        };
        let taken = Taken { id: id.clone(), ..Taken::default() };
        self.context.note_applied(self.journal()?, attempt.numbers[0], &steps[0].step, &taken);
        Ok(vec![(ready.index, Outcome::Done(done, id))])
    }

    /// With the id of the object that the file became.
    async fn transfer(
        &self,
        attempt: &Arc<Attempt>,
        write: &Descriptor,
        mut params: Params,
        upload: &Upload,
        path: &Path,
    ) -> Result<(Done, Option<String>), Error> {
        let client = attempt.client(&self.client);
        let Some(form) = &upload.form else {
            let mut call = calls::of(client.registry(), write, &params);
            call.upload = Some(path.to_owned());
            let reply = match write.job {
                Some(_) => Reply::new(StatusCode::OK, client.run_job(call).await?.status().clone()),
                None => client.execute(call).await?,
            };
            let given = upload.replaces.as_ref().and_then(|own| own.id.as_ref()?.get(reply.as_json()?)?.as_scalar());
            let seen = self.once_shown(upload.replaces.as_ref()).await.as_ref().and_then(id_of);
            return Ok((Done::answered(&reply, reply.json().ok()), given.map(String::from).or(seen)));
        };
        import_script::post(&self.client, &self.context, attempt, form, path).await?;
        let object = self.once_shown(upload.replaces.as_ref()).await.unwrap_or_default();
        let id = id_of(&object)
            .ok_or_else(|| Error::new(ErrorKind::UnknownOutcome, "the file was taken, and no read shows it"))?;
        if let Some((field, marker)) = &form.then {
            params.set("body", Json::object([(field, Json::from(&id))]));
            let sent = client.execute(calls::of(client.registry(), write, &params)).await;
            if let Err(error) = sent {
                let cause = format!("the file was taken, but then {} failed: {error}", write.name);
                return Ok((Done::Unknown(Error::new(ErrorKind::InPart, cause)), Some(id)));
            }
            self.once_shown(upload.replaces.as_ref().map(|own| own.again(marker, &object)).as_ref()).await;
        }
        Ok((Done::Applied(None), Some(id)))
    }

    /// The object, once reads show the upload. No later plan could tell from the journal that they trail it.
    async fn once_shown(&self, replaced: Option<&Replaced>) -> Option<Json> {
        let (replaced, mut wait, at) = (replaced?, None, clock::now());
        loop {
            let found = replaced.find(&self.client).await.ok()?;
            if !replaced.is_as_before(found.as_ref()) || !self.context.pause(&mut wait, at).await.ok()? {
                return found;
            }
        }
    }
}
