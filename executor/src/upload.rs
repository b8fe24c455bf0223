//! Sends files from disk: a PUT to a presigned link, or a multipart POST.

use std::borrow::Cow;
use std::path::Path;

use cordboard_registry::{Auth, JsonRef, Params};
use http::header::CONTENT_TYPE;
use tower::ServiceExt;

use crate::exchange::{Response, Style, bad_link, successful};
use crate::multipart::Multipart;
use crate::{Body, CallContext, Client, Error, Reply};

impl Client {
    /// Posts a file and its fields as a multipart form, to one of the upload routes that the API description
    /// lacks, such as `/uploads/v2/contactlist`. It is a write, and is never sent twice.
    #[doc(hidden)]
    pub async fn upload_form(&self, route: &str, fields: &[(String, String)], file: &Path) -> Result<Reply, Error> {
        let context = CallContext::clone(&self.context);
        if !route.starts_with('/') || route.starts_with("//") {
            return Err(Error::refused("an upload route is a path on the API host, such as /uploads/v2/contactlist"));
        }
        self.permits_forms()?;
        if context.mode.read_only || context.mode.dry_run || context.mode.plan {
            return Err(Error::refused("an upload is a write, which read-only mode and dry runs do not allow"));
        }
        let response = self.post_form(route, fields, ("file", file), context).await?;
        Reply { response, sent: Params::new(), promises_json: false }.whole(true).await
    }

    /// Refuses [`Self::upload_form`] under a supervisor that must see every write.
    #[doc(hidden)]
    pub fn permits_forms(&self) -> Result<(), Error> {
        match self.context.supervisors.all().iter().all(|supervisor| supervisor.allows_forms()) {
            true => Ok(()),
            false => Err(Error::refused("an upload is no operation, so it cannot be made under a policy or journal")),
        }
    }

    /// Asks each supervisor about a whole plan.
    #[doc(hidden)]
    pub async fn permits_plan(&self, plan: &(dyn std::any::Any + Send + Sync)) -> Result<(), Error> {
        for supervisor in self.context.supervisors.all() {
            supervisor.permit_plan(plan).await?;
        }
        Ok(())
    }

    /// Whether the supervisors could permit any call of this operation.
    #[doc(hidden)]
    pub fn offers(&self, descriptor: &cordboard_registry::Descriptor) -> bool {
        self.context.supervisors.all().iter().all(|supervisor| supervisor.offers(descriptor))
    }

    pub(crate) async fn post_form(
        &self,
        link: &str,
        fields: &[(String, String)],
        (part, path): (&str, &Path),
        context: CallContext,
    ) -> Result<Response, Error> {
        let mut parts = Multipart::new();
        fields.iter().for_each(|(name, value)| parts.text(name, value));
        let (media_type, body) = parts.finish(Some((part, path)))?;
        let request = http::Request::post(self.shared.hosts.link(link)?).header(CONTENT_TYPE, media_type);
        self.transfer(request, body, &context, Auth::OAuth, false).await
    }

    /// The link's signature is its authority, so no token goes. Putting the same bytes twice is harmless.
    pub(crate) async fn put_presigned(
        &self,
        link: &str,
        headers: &[(Cow<'_, str>, JsonRef<'_>)],
        file: Body,
        context: CallContext,
    ) -> Result<(), Error> {
        let mut request = http::Request::put(self.shared.hosts.link(link)?);
        for (name, value) in headers {
            request = request.header(&**name, value.as_scalar().unwrap_or_default().as_bytes());
        }
        self.transfer(request, file, &context, Auth::None, true).await.map(drop)
    }

    async fn transfer(
        &self,
        request: http::request::Builder,
        body: Body,
        context: &CallContext,
        auth: Auth,
        resend_safe: bool,
    ) -> Result<Response, Error> {
        let mut request = request.body(body).map_err(bad_link)?;
        context.attach(&mut request, auth, resend_safe, Style::Transfer);
        successful(self.shared.http.clone().oneshot(request).await?, resend_safe, Vec::new)
    }
}
