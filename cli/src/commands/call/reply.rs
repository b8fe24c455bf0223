//! Prints or saves one reply, which may be a file.

use std::io::Write;

use anyhow::{Result, anyhow};
use cordboard::registry::Descriptor;
use cordboard::{Call, Client, Download, Json, JsonRef};
use cordboard_executor::internal::{names_a_page, one_page_warning, unwalkable_rest};
use cordboard_files::decode_utf8;
use futures_util::TryStreamExt;
use http::header::CONTENT_TYPE;

use crate::console::say;
use crate::exit::{InPart, refused};
use crate::output::{Ending, Format, OutputOptions, Printer};

/// A saved page is read too, to say whether more follow, unless it is larger than this.
const LARGEST_PAGE_READ: usize = 16 << 20;

/// How much of a result some JSON or a file is known to be.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// One reply, which may be a page.
    AsServed,
    Whole,
    Part,
}

pub struct ReplyPrinter<'a> {
    descriptor: &'a Descriptor,
    pub output: &'a OutputOptions,
    names_a_page: bool,
}

impl<'a> ReplyPrinter<'a> {
    pub fn new(descriptor: &'a Descriptor, call: &Call, output: &'a OutputOptions) -> Self {
        Self { descriptor, output, names_a_page: names_a_page(descriptor, call) }
    }

    pub fn print(&self, json: &Json, mut printer: Printer, extent: Extent) -> Result<()> {
        let (is_sheet, json) = (printer.writes_a_sheet(), json.view());
        printer.value(json, Some(self.descriptor.items_path()))?;
        if extent != Extent::AsServed {
            return printer.destination.finish_if(extent == Extent::Whole);
        }
        if let Some(rest) = unwalkable_rest(self.descriptor, json).filter(|_| is_sheet && !self.names_a_page) {
            printer.destination.finish_if(false)?;
            return Err(anyhow!(rest).context(InPart("the sheet is incomplete, so narrow the request".into())));
        }
        // Rows and filters leave out the counts and links that show this in JSON, and nobody sees those of a file.
        if printer.shows_rows() || printer.is_filtered() || self.output.out.is_some() {
            one_page_warning(self.descriptor, json, "--all").inspect(|warning| say(warning));
        }
        printer.destination.finish()
    }

    pub async fn download(&self, client: &Client, call: Call, printer: Printer) -> Result<()> {
        let download = client.download(call).await?;
        let is_own_poll =
            self.descriptor.job.is_some() && self.descriptor.method.as_ref().is_some_and(|method| method == "GET");
        if download.status() == 202 && is_own_poll {
            let not_ready = InPart("it is not ready, so nothing was written".into());
            return Err(anyhow!("add --wait to wait for it").context(not_ready));
        }
        self.save(download, printer, Extent::AsServed).await
    }

    /// JSON is put in the format that was asked for, and anything else is saved as it comes.
    pub async fn save(&self, mut download: Download, mut printer: Printer, extent: Extent) -> Result<()> {
        if download.status() == 304 {
            say("Not modified (HTTP 304), so nothing was written.");
            return Ok(());
        }
        let media_type = download.headers().get(CONTENT_TYPE).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let (is_json, is_csv) = (media_type.contains("json"), media_type.contains("csv"));
        match self.output.ending() {
            Ending::Plain => {}
            Ending::Of(format) if is_json && format != Format::Json => {
                let bytes = download.whole().await?;
                let text =
                    decode_utf8(&bytes).ok_or_else(|| anyhow!("the call succeeded, but its reply is not UTF-8"))?;
                let json =
                    Json::parse(text).map_err(|problem| anyhow!("the call succeeded, but its reply {problem}"))?;
                return self.print(&json, printer, extent);
            }
            Ending::Unknown if is_json && download.promises_json() => self.output.check_ending()?,
            Ending::OtherRows if is_json => self.output.check_ending()?,
            Ending::Unknown | Ending::Of(Format::Csv) => {}
            Ending::OtherRows | Ending::Of(_) if is_csv => {
                return Err(refused("the platform's file is CSV, and is saved only as it comes; end --out in .csv"));
            }
            Ending::OtherRows | Ending::Of(_) => {}
        }
        if !is_json {
            printer.destination.make_private();
        }
        let mut page = (is_json && extent == Extent::AsServed && self.descriptor.paging.is_some()).then(Vec::new);
        while let Some(chunk) = download.try_next().await? {
            printer.destination.write_all(&chunk)?;
            page = page.filter(|page| page.len() + chunk.len() <= LARGEST_PAGE_READ);
            page.iter_mut().for_each(|page| page.extend_from_slice(&chunk));
        }
        let page = page.as_deref().and_then(decode_utf8).and_then(|text| JsonRef::parse(text).ok());
        page.and_then(|page| one_page_warning(self.descriptor, page, "--all")).inspect(|warning| say(warning));
        printer.destination.finish_if(extent != Extent::Part)
    }
}

/// JSON is indented. Text and files are passed on as they are, and an empty reply prints nothing.
pub async fn print_as_it_comes(client: &Client, call: Call, mut printer: Printer) -> Result<()> {
    let reply = client.execute(call).await?;
    match reply.as_json() {
        _ if reply.status() == 304 => say("Not modified (HTTP 304)."),
        Some(json) => printer.value(json, None)?,
        None if reply.promises_json() => drop(reply.json()?),
        None => printer.destination.write_all(reply.bytes())?,
    }
    printer.destination.finish()
}
