//! Turns the link to the next page into a call. Its host and path are not used, so the token goes nowhere new.

use cordboard_registry::{Descriptor, Place};
use percent_encoding::percent_decode_str;

use crate::{Call, Error};

/// Gives the first page's call what the link's query changes or adds. The filters that it leaves out stay.
pub(super) fn follow(descriptor: &Descriptor, call: &mut Call, query: &str) -> Result<(), Error> {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let (mut changed, mut added) = (Vec::new(), Vec::new());
    for (key, encoded) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        // A `+` stays, since cursors are often base64. But it may be a space in what was given.
        let (key, value, with_spaces) = (decode(key), decode(encoded), decode(&encoded.replace('+', " ")));
        let is_same = |given: &str| given == value || given == with_spaces;
        let names = [key.as_str(), key.split('[').next().unwrap_or_default()];
        let given = descriptor.params.iter().filter(|own| own.place == Place::Query && names.contains(&&*own.name));
        match given.filter_map(|param| Some((param, call.params.get(&param.key)?.view().as_scalar()))).next() {
            Some((param, Some(given))) if !is_same(&given) => changed.push((param.key.clone(), value)),
            // A list or an object is a filter, and never what picks the page.
            Some(_) => {}
            None if call.query.iter().any(|(own, given)| *own == key && is_same(given)) => {}
            None => added.push((key, value)),
        }
    }
    call.params = descriptor.assign(std::mem::take(&mut call.params), &changed)?;
    call.query.retain(|(own, _)| added.iter().all(|(key, _)| key != own));
    call.query.extend(added);
    Ok(())
}
