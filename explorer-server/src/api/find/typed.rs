//! What sort of thing was typed.

use cordboard_registry::is_guid;

const LONGEST_NAME: usize = 200;

#[derive(Debug, PartialEq)]
pub enum Typed<'a> {
    /// A GUID, alone or in a pasted link.
    Id(String),
    /// Its ASCII digits, without any extension.
    Phone {
        digits: String,
    },
    /// A name, an email, or part of one.
    Name(&'a str),
    Other,
}

impl<'a> Typed<'a> {
    pub fn of(text: &'a str) -> Self {
        let text = text.trim();
        let mut words = text.rsplit(|letter: char| !letter.is_ascii_hexdigit() && letter != '-');
        if let Some(id) = words.find(|word| is_guid(word)) {
            return Self::Id(id.to_lowercase());
        }
        let lower = text.to_lowercase();
        let number = lower.trim_start_matches("tel:").split(['x', '#', ';']).next().unwrap_or_default();
        let number = number.trim_end_matches('e');
        if !number.contains(char::is_alphabetic) && number.chars().filter(|letter| letter.is_numeric()).count() >= 3 {
            return Self::Phone { digits: number.chars().filter(char::is_ascii_digit).collect() };
        }
        // As a mail program copies it: `Ana Ribeiro <ana@example.com>`.
        let email = text.split([' ', '<', '>', ':', ',', ';']).find(|word| word.contains('@'));
        let name = email.or_else(|| text.strip_prefix("name:")).unwrap_or(text).trim_matches(['"', '“', '”', ' ']);
        let is_route = name.starts_with('/') || name.contains("://") || name.contains("api/v2");
        if is_route || name.len() < 2 || name.len() > LONGEST_NAME { Self::Other } else { Self::Name(name) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_read_as_people_type_and_paste_it() {
        let id = "766f1221-047a-11e5-bba2-db8c0964d007";
        let link = format!("https://apps.example.com/directory/#/analytics/interactions/{}/admin", id.to_uppercase());
        assert_eq!(Typed::of(&link), Typed::Id(id.into()));
        for number in ["(317) 555-0100", "317.555.0100 ext 12", "tel:3175550100", "\u{202a}317 555 0100\u{202c}"] {
            assert_eq!(Typed::of(number), Typed::Phone { digits: "3175550100".into() }, "{number}");
        }
        for email in ["Ana Ribeiro <ana@example.com>", "mailto:ana@example.com", " email:ana@example.com "] {
            assert_eq!(Typed::of(email), Typed::Name("ana@example.com"), "{email}");
        }
        assert_eq!(Typed::of("Tier 200"), Typed::Name("Tier 200"));
        assert_eq!(Typed::of("森"), Typed::Name("森"));
        assert_eq!(Typed::of("/api/v2/users"), Typed::Other);
    }
}
