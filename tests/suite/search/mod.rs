//! Search, measured on questions in users' words.

use cordboard::Registry;
use cordboard::registry::Lifecycle;

fn found(text: &str) -> Vec<String> {
    Registry::linked().unwrap().search(text, None).unwrap().iter().map(|operation| operation.name.clone()).collect()
}

/// The shares of the questions whose answer comes first, and in the first five.
fn shares(title: &str, questions: &str, is_counted: fn(&str) -> bool) -> (f64, f64) {
    let (registry, mut counts) = (Registry::linked().unwrap(), [0_u32; 3]);
    for (question, answers) in questions.lines().filter_map(|line| line.split_once(" | ")) {
        let answers = Vec::from_iter(answers.split(' ').map(|name| registry.get(name).unwrap().name.clone()));
        if is_counted(question) {
            let rank = found(question).iter().position(|name| answers.contains(name)).unwrap_or(usize::MAX);
            counts = [counts[0] + 1, counts[1] + u32::from(rank == 0), counts[2] + u32::from(rank < 5)];
        }
    }
    let [all, first, in_five] = counts;
    println!("{title}: {first} first and {in_five} in the top five, of {all}");
    (f64::from(first) / f64::from(all), f64::from(in_five) / f64::from(all))
}

fn is_held_out(question: &str) -> bool {
    question.bytes().map(usize::from).sum::<usize>() % 2 == 1
}

#[test]
fn most_questions_are_answered_first_and_nearly_all_in_the_top_five() {
    let questions = include_str!("questions.txt");
    let sets = [
        shares("Tuned on", questions, |text| !is_held_out(text)),
        shares("Held out", questions, is_held_out),
        shares("Blind", include_str!("blind.txt"), |_| true),
    ];
    assert!(sets.iter().all(|(first, in_five)| *first >= 0.6 && *in_five >= 0.85), "{sets:?}");
}

#[test]
fn every_declared_keyword_is_for_some_operation() {
    assert_eq!(Registry::linked().unwrap().unused_search_keywords(), [""; 0]);
}

#[test]
fn names_routes_and_links_find_their_operation_first() {
    for (text, best) in [
        ("getUser", "getUser"),
        ("getPresencedefinitions", "getPresencedefinitions"),
        ("get_routing_queue_members", "getRoutingQueueMembers"),
        ("usersApi.patchUser(userId, body)", "patchUser"),
        ("/api/v2/users/{userId}/queues", "getUserQueues"),
        ("/api/v2/users/me", "getUsersMe"),
        ("DELETE /api/v2/users/me", "deleteUser"),
        ("put api/v2/routing/queues/4d6f", "putRoutingQueue"),
        ("https://api.mypurecloud.ie/api/v2/routing/queues/4d6f/members?pageSize=5", "getRoutingQueueMembers"),
        ("curl -X POST 'https://api.mypurecloud.com/api/v2/users/search' -d '{}'", "postUsersSearch"),
    ] {
        assert_eq!(found(text)[0], best, "{text}");
    }
    let registry = Registry::linked().unwrap();
    let by_permission = registry.search("routing:wrapupCode:add", None).unwrap();
    assert_eq!(by_permission[0].permissions.names, ["routing:wrapupCode:add"]);
}

#[test]
fn everyday_words_typos_and_the_start_of_a_word_are_understood() {
    let registry = Registry::linked().unwrap();
    for (text, best) in [
        ("user", "getUser"),
        ("list users", "getUsers"),
        ("hang up", "postConversationDisconnect"),
        ("add agent to queue", "postRoutingQueueMembers"),
        ("remove user from queue", "deleteRoutingQueueMember"),
        ("change user title", "patchUser"),
        ("reset password", "postUserPassword"),
        ("list queu membrs", "getRoutingQueueMembers"),
        ("list skill grou", "getRoutingSkillgroups"),
    ] {
        let found = registry.search(text, None).unwrap();
        assert_eq!(found.iter().find(|operation| !operation.has_logic()).unwrap().name, best, "{text}");
    }
    assert_eq!(found("remvoe skil")[0], "setUserSkills");
    assert_eq!(registry.search("queue users", None).unwrap()[0].lifecycle, Lifecycle::Current);
}

#[test]
fn no_text_gives_an_empty_result() {
    for text in ["zzzzqq", "?", "the", "日本語", "/", "https://", "\u{0}", &"queue ".repeat(10_000)] {
        assert!(!found(text).is_empty(), "{text}");
    }
    let within = Registry::linked().unwrap().search("zzzzqq", Some("fax")).unwrap();
    assert!(!within.is_empty() && within.iter().all(|operation| operation.areas.contains(&"fax".into())));
}
