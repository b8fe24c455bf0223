//! What a question asks to do, as its verb or its form shows.

use super::document::Action;

/// Each verb, with the actions that it may ask for, the likeliest first.
const VERBS: [(&str, &[Action]); 7] = [
    (
        "get show list see view find look lookup search check fetch read who what which when where why whose count many much \
         report display tell retrieve pull browse",
        &[Action::Read],
    ),
    (
        "create new build register provision define start launch submit send schedule upload book request \
         import subscribe connect trigger run invoke",
        &[Action::Create],
    ),
    ("add make assign give grant put attach setup", &[Action::Create, Action::Update]),
    (
        "change edit update modify rename adjust fix increase decrease raise lower extend replace enable switch turn \
         correct",
        &[Action::Update],
    ),
    (
        "set move reset configure disable activate deactivate mark allow force block mute forward swap \
         approve upgrade roll hang transfer",
        &[Action::Update, Action::Create],
    ),
    ("delete erase purge destroy wipe rid", &[Action::Delete]),
    ("remove revoke drop unassign take clear cancel kick", &[Action::Delete, Action::Update, Action::Create]),
];
/// These say no more than their action does.
const BARE_VERBS: &str = "get show list see view look check fetch read count display tell retrieve pull browse create \
    new build define add make put setup change edit update modify adjust fix increase decrease raise lower turn correct set \
    configure delete erase destroy rid remove take find";
/// A question that starts so asks what is the case.
const OPENERS: [&str; 8] = ["is", "are", "was", "were", "does", "did", "has", "have"];

pub struct Intent {
    actions: &'static [Action],
    /// The place of the word that showed it, if that word says nothing else.
    pub bare_verb: Option<usize>,
    /// Whether it is plainly about one object. Most askers have no id, and so need the list.
    pub wants_one: bool,
}

pub fn verbs() -> impl Iterator<Item = &'static str> {
    VERBS.iter().flat_map(|(verbs, _)| verbs.split_ascii_whitespace())
}

impl Intent {
    /// `words` are those of `text` that count. A verb comes among the first, where later ones are nouns.
    pub fn of(text: &str, words: &[String]) -> Self {
        let has = |list: &str, word: &str| list.split_ascii_whitespace().any(|own| own == word);
        let verb = words.iter().take(2).enumerate().find_map(|(place, word)| {
            let (_, actions) = VERBS.iter().find(|(verbs, _)| has(verbs, word))?;
            let is_set_up = word == "set" && words.get(place + 1).is_some_and(|next| next == "up");
            let is_noun = place > 0 && words[0] != "how" && matches!(word.as_str(), "schedule" | "set" | "start");
            let actions = if is_set_up { &[Action::Create, Action::Update] } else { *actions };
            (!is_noun).then_some((actions, has(BARE_VERBS, word).then_some(place)))
        });
        let typed = Vec::from_iter(text.split_whitespace().map(str::to_lowercase));
        let typed = |place: usize| typed.get(place).map_or("", String::as_str);
        let (actions, bare_verb): (&[Action], _) = match verb {
            _ if OPENERS.contains(&typed(0)) => (&[Action::Read], None),
            Some(verb) => verb,
            // Whatever comes before "a" is an order.
            None if has("a an", typed(1)) => (&[Action::Create, Action::Update, Action::Read], None),
            None => (&[], None),
        };
        let is_singular = words.last().is_some_and(|word| !word.ends_with('s'));
        Self { actions, bare_verb, wants_one: is_singular && (words.len() == 1 || has("get read fetch", typed(0))) }
    }

    /// From 0 to 1. With no verb, reading is likelier than changing, and deleting is least likely.
    pub fn fit(&self, action: Action, is_task: bool) -> f32 {
        let writes = |action: Action| action != Action::Read;
        match self.actions.iter().position(|own| *own == action) {
            Some(0) => 1.0,
            _ if is_task && writes(action) && self.actions.first().is_some_and(|own| writes(*own)) => 0.95,
            Some(_) => 0.8,
            None if self.actions.is_empty() => [1.0, 0.92, 0.92, 0.8][action as usize],
            None if writes(action) == writes(self.actions[0]) && action != Action::Delete => 0.65,
            None => 0.5,
        }
    }
}
