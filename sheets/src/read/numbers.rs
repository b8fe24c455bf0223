//! Reads numbers as people spell them, without going through a float.

use cordboard_registry::Remedy;

use super::options::DecimalMark;
use super::problem::Problem;
use crate::guard::is_digits;

/// `4.42E+11`, which is how Excel saves a long number, without its last digits. Others write `e+11` or `E+011`.
pub fn has_lost_digits(text: &str) -> bool {
    let parts = text.split_once('+').and_then(|(start, exponent)| Some((start.strip_suffix(['E', 'e'])?, exponent)));
    let Some((mantissa, exponent)) = parts else { return false };
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, "0"));
    let is_truncated = exponent.parse().is_ok_and(|power: usize| power > fraction.len());
    whole.len() == 1
        && (2..=3).contains(&exponent.len())
        && [whole, fraction, exponent].into_iter().all(is_digits)
        && is_truncated
}

/// The mark, if the text is a number with only one of them.
pub fn evidence(text: &str) -> Option<DecimalMark> {
    match (with_mark(text, DecimalMark::Point), with_mark(text, DecimalMark::Comma)) {
        (Some(_), None) => Some(DecimalMark::Point),
        (None, Some(_)) => Some(DecimalMark::Comma),
        _ => None,
    }
}

/// The number in JSON. `given` rules out the other mark, and `likely` only decides what could be either.
pub fn number(
    text: &str,
    is_whole: bool,
    given: Option<DecimalMark>,
    likely: Option<DecimalMark>,
) -> Result<String, Problem> {
    let read = |mark| with_mark(text, mark).filter(|_| given.is_none_or(|given| given == mark));
    let fit = |number: String| match number.split_once('.') {
        _ if !is_whole => Some(number),
        _ if number.contains('e') => number
            .parse()
            .ok()
            .filter(|value: &f64| value.fract() == 0.0 && value.abs() < 1e15)
            .map(|value| value.to_string()),
        Some((whole, fraction)) => fraction.bytes().all(|digit| digit == b'0').then(|| whole.to_owned()),
        None => Some(number),
    };
    // Nobody gives a whole number three decimals, so however the file spells fractions, 30.000 may be thousands.
    let has_zero_decimals = |mark| read(mark).is_some_and(|number| number.ends_with(".000"));
    let likely = likely.filter(|mark| !(is_whole && has_zero_decimals(*mark)));
    let number = match (read(DecimalMark::Point), read(DecimalMark::Comma), likely) {
        (Some(point), Some(_), Some(DecimalMark::Point)) => fit(point),
        (Some(_), Some(comma), Some(DecimalMark::Comma)) => fit(comma),
        (point, comma, _) => match (point.and_then(fit), comma.and_then(fit)) {
            (Some(point), Some(comma)) if point != comma => {
                let cause = format!("is ambiguous: it could be {point} or {comma}");
                return Err(Problem::new(cause).with_remedy(Remedy::ChooseDecimalMark));
            }
            (point, comma) => point.or(comma),
        },
    };
    number.ok_or_else(|| match text {
        _ if text.ends_with('%') => Problem::new("is a percentage; write the number that the field takes"),
        _ if given.is_some() && evidence(text).is_some_and(|own| Some(own) != given) => {
            Problem::new("does not have the decimal mark that was chosen").with_remedy(Remedy::ChooseDecimalMark)
        }
        _ if is_whole => Problem::new("is not a whole number"),
        _ => Problem::new("is not a number"),
    })
}

pub fn with_mark(text: &str, mark: DecimalMark) -> Option<String> {
    let (point, group) = if mark == DecimalMark::Point { ('.', ',') } else { (',', '.') };
    let (sign, text) = match text.strip_prefix(['-', '−']) {
        Some(rest) => ("-", rest),
        None => ("", text.strip_prefix('+').unwrap_or(text)),
    };
    let (mantissa, exponent) = text.split_once(['e', 'E']).map_or((text, None), |(own, power)| (own, Some(power)));
    let (whole, fraction) = mantissa.split_once(point).map_or((mantissa, None), |(own, rest)| (own, Some(rest)));
    let mut groups = whole.split([group, ' ', '\u{a0}', '\u{202f}', '\'', '’']);
    let first = groups.next()?;
    let is_grouped = first.len() < whole.len();
    let is_valid = (is_digits(first) || (whole.is_empty() && fraction.is_some()))
        && (!is_grouped || (first.len() <= 3 && !first.starts_with('0') && exponent.is_none()))
        && groups.all(|own| own.len() == 3 && is_digits(own))
        && fraction.is_none_or(is_digits)
        && exponent.is_none_or(|power| is_digits(power.strip_prefix(['+', '-']).unwrap_or(power)));
    if !is_valid {
        return None;
    }
    let mut number = String::from(sign);
    number.extend(whole.chars().filter(char::is_ascii_digit).skip_while(|digit| *digit == '0'));
    if number.len() == sign.len() {
        number.push('0');
    }
    number.extend(fraction.into_iter().flat_map(|fraction| [".", fraction]));
    number.extend(exponent.into_iter().flat_map(|power| ["e", power]));
    Some(number)
}
