//! A phone number as someone typed it, and the spellings under which the platform may hold it.

use cordboard_organization::GetOrganizationsMe;
use cordboard_registry::{Context, Failure};
use phonelib::PhoneNumber;
use serde::Deserialize;

use super::api;

/// The zero of ASCII, Arabic, Persian, Devanagari and full-width digits.
const ZEROS: [char; 5] = ['0', '٠', '۰', '०', '０'];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Organization {
    default_country_code: String,
}

pub async fn spellings(context: &dyn Context, typed: &str) -> Result<Vec<String>, Failure> {
    let lower = typed.to_lowercase();
    let is_sip = lower.starts_with("sip:");
    let mut spellings = Vec::from_iter(is_sip.then(|| typed.to_owned()));
    match digits(&lower) {
        Some((true, digits)) => spellings.extend(international(&digits)),
        Some((false, digits)) => spellings.extend(national(context, &digits).await?),
        None if is_sip => {}
        None => {
            let problem = format!("phone is \"{typed}\"; give a number such as +1 317 555 0100, or a sip: address");
            return Err(Failure::refused(problem));
        }
    }
    spellings.sort();
    spellings.dedup();
    Ok(spellings)
}

/// Whether it has a plus, and its digits without any extension. The library gives these only for a valid number, and
/// an internal number or a false caller id must be found too.
pub fn digits(lower: &str) -> Option<(bool, String)> {
    let number = lower.trim_start_matches("tel:").trim_start_matches("sip:");
    let number = number.split(['@', ';', 'x', '#']).next()?.trim_end_matches('e');
    let has_plus = number.contains(['+', '＋']);
    // As in +44 (0)20 7946 0958, where the zero is dialled only from within the country.
    let number = if has_plus || number.starts_with("00") { number.replace("(0)", "") } else { number.into() };
    let digit = |letter: char| {
        ZEROS.iter().find_map(|zero| char::from_digit(u32::from(letter).checked_sub(u32::from(*zero))?, 10))
    };
    let digits: String = number.chars().filter_map(digit).collect();
    (!number.contains(char::is_alphabetic) && (3..=18).contains(&digits.len())).then_some((has_plus, digits))
}

fn international(digits: &str) -> [String; 2] {
    [format!("tel:+{digits}"), format!("+{digits}")]
}

/// With no plus it may be an extension, a number in the org's country, or one that starts with a country's code.
async fn national(context: &dyn Context, digits: &str) -> Result<Vec<String>, Failure> {
    let country = api::get::<Organization>(context, GetOrganizationsMe::new()).await?.default_country_code;
    let mut numbers = Vec::from_iter((!digits.starts_with('0')).then(|| digits.to_owned()));
    match PhoneNumber::parse_with_country(digits, &country) {
        Some(number) => numbers.push(number.e164().trim_start_matches('+').to_owned()),
        None => numbers.extend(guesses(context, digits, &country)),
    }
    let as_dialled = [digits.to_owned(), format!("tel:{digits}")];
    Ok(numbers.iter().flat_map(|number| international(number)).chain(as_dialled).collect())
}

/// A number this short is no national one, so it is found as it was dialled.
pub const LONGEST_EXTENSION: usize = 6;

/// For a number that fits no numbering plan, what it would be after the commonest dialling prefixes.
fn guesses(context: &dyn Context, digits: &str, country: &str) -> Vec<String> {
    let abroad = ["00", "0011", "011", "010"].iter().filter_map(|prefix| digits.strip_prefix(prefix));
    let mut numbers: Vec<String> = abroad.map(str::to_owned).collect();
    match phonelib::country_by_code(country) {
        Some(country) => {
            // The library adds the area code for the smaller countries that share the code 1.
            let code = if country.prefix >= 1000 { 1 } else { country.prefix };
            numbers.extend([digits, digits.trim_start_matches('0')].map(|number| format!("{code}{number}")));
        }
        None if digits.starts_with("00") || digits.len() <= LONGEST_EXTENSION => {}
        None => context.fall_short(
            "the org's country is not known, so some may be missing; write the number with + and its country's code",
        ),
    }
    numbers
}
