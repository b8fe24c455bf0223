//! A phone number as someone typed it, and the spellings under which the platform may hold it.

use cordboard_organization::GetOrganizationsMe;
use cordboard_registry::{Context, Failure};
use serde::Deserialize;

use crate::support::api;

/// Each country's ISO code, followed by its calling code.
const CALLING_CODES: &str = "\
    AD376 AE971 AF93 AG1 AI1 AL355 AM374 AO244 AR54 AS1 AT43 AU61 AW297 AZ994 BA387 BB1 BD880 BE32 BF226 BG359 BH973 \
    BI257 BJ229 BM1 BN673 BO591 BR55 BS1 BT975 BW267 BY375 BZ501 CA1 CD243 CF236 CG242 CH41 CI225 CL56 CM237 CN86 \
    CO57 CR506 CU53 CV238 CW599 CY357 CZ420 DE49 DJ253 DK45 DM1 DO1 DZ213 EC593 EE372 EG20 ER291 ES34 ET251 FI358 \
    FJ679 FO298 FR33 GA241 GB44 GD1 GE995 GF594 GG44 GH233 GI350 GL299 GM220 GN224 GP590 GQ240 GR30 GT502 GU1 GW245 \
    GY592 HK852 HN504 HR385 HT509 HU36 ID62 IE353 IL972 IM44 IN91 IQ964 IR98 IS354 IT39 JE44 JM1 JO962 JP81 KE254 \
    KG996 KH855 KM269 KN1 KR82 KW965 KY1 KZ7 LA856 LB961 LC1 LI423 LK94 LR231 LS266 LT370 LU352 LV371 LY218 MA212 \
    MC377 MD373 ME382 MG261 MK389 ML223 MM95 MN976 MO853 MQ596 MR222 MT356 MU230 MV960 MW265 MX52 MY60 MZ258 NA264 \
    NC687 NE227 NG234 NI505 NL31 NO47 NP977 NZ64 OM968 PA507 PE51 PF689 PG675 PH63 PK92 PL48 PR1 PS970 PT351 PY595 \
    QA974 RE262 RO40 RS381 RU7 RW250 SA966 SC248 SD249 SE46 SG65 SI386 SK421 SL232 SM378 SN221 SO252 SR597 SS211 \
    SV503 SY963 SZ268 TC1 TD235 TG228 TH66 TJ992 TL670 TM993 TN216 TO676 TR90 TT1 TW886 TZ255 UA380 UG256 US1 UY598 \
    UZ998 VC1 VE58 VG1 VI1 VN84 VU678 WS685 XK383 YE967 ZA27 ZM260 ZW263";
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

/// Whether it has a plus, and its digits without any extension.
fn digits(lower: &str) -> Option<(bool, String)> {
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
    let entry = CALLING_CODES.split(' ').find(|entry| entry[..2].eq_ignore_ascii_case(&country));
    let code = entry.map(|entry| &entry[2..]);
    let exit = match code {
        Some("1") if digits.starts_with("011") => "011",
        Some("61") => "0011",
        Some("81") => "010",
        _ => "00",
    };
    if let Some(abroad) = digits.strip_prefix(exit) {
        return Ok(international(abroad).into());
    }
    let mut numbers = Vec::from_iter((!digits.starts_with('0')).then(|| digits.to_owned()));
    match code {
        // Most countries drop their trunk prefix after the country's code, and a few keep a leading zero.
        Some(code) => {
            let trunk = if code == "7" {
                "8"
            } else if code == "36" {
                "06"
            } else {
                "0"
            };
            let forms = [Some(digits), digits.strip_prefix(trunk)];
            numbers.extend(forms.into_iter().flatten().map(|number| format!("{code}{number}")));
        }
        None => context.warn("the org's country is not known, so write the number with + and its country's code"),
    }
    let as_dialled = [digits.to_owned(), format!("tel:{digits}")];
    Ok(numbers.iter().flat_map(|number| international(number)).chain(as_dialled).collect())
}
