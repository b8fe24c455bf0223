//! Puts each creation before what refers to it, and breaks a cycle by leaving a field for a second write.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashMap};

/// One field of a change that needs another change's creation.
#[derive(Clone)]
pub struct Need {
    pub field: String,
    pub of: usize,
    /// Whether the field can be written after the rest.
    pub can_wait: bool,
}

/// The changes in order, and for each the fields that are left for later. Where no field of a cycle can wait, one of
/// its changes comes before what it needs.
pub fn order(mut needs: Vec<Vec<Need>>) -> (Vec<usize>, Vec<BTreeSet<String>>) {
    let count = needs.len();
    let (mut ordered, mut later, mut is_done) = (Vec::new(), vec![BTreeSet::new(); count], vec![false; count]);
    let mut followers = vec![Vec::new(); count];
    needs.iter().enumerate().for_each(|(own, needs)| needs.iter().for_each(|need| followers[need.of].push(own)));
    let mut waiting = Vec::from_iter(needs.iter().map(Vec::len));
    let mut ready = BinaryHeap::from_iter((0..count).filter(|own| waiting[*own] == 0).map(Reverse));
    let mut first_open = 0;
    while ordered.len() < count {
        if let Some(Reverse(own)) = ready.pop() {
            is_done[own] = true;
            ordered.push(own);
            for follower in std::mem::take(&mut followers[own]) {
                waiting[follower] -= 1;
                ready.extend((waiting[follower] == 0).then_some(Reverse(follower)));
            }
            continue;
        }
        first_open = (first_open..count).find(|own| !is_done[*own]).unwrap_or_default();
        let cycle = cycle_from(first_open, &needs, &is_done);
        let (own, need) = cycle.iter().find(|(_, need)| need.can_wait).unwrap_or(&cycle[0]).clone();
        let (dropped, kept): (Vec<_>, _) =
            needs[own].drain(..).partition(|other| other.field == need.field && (need.can_wait || other.of == need.of));
        needs[own] = kept;
        for Need { of, .. } in dropped.into_iter().filter(|need| !is_done[need.of]) {
            if let Some(at) = followers[of].iter().position(|follower| *follower == own) {
                followers[of].swap_remove(at);
                waiting[own] -= 1;
            }
        }
        later[own].extend(need.can_wait.then_some(need.field));
        ready.extend((waiting[own] == 0).then_some(Reverse(own)));
    }
    (ordered, later)
}

/// Each change that is left waits for another, so following them comes round.
fn cycle_from(mut own: usize, needs: &[Vec<Need>], is_done: &[bool]) -> Vec<(usize, Need)> {
    let (mut path, mut places) = (Vec::new(), HashMap::new());
    while !places.contains_key(&own) {
        let need = needs[own].iter().find(|need| !is_done[need.of]).expect("a change that is not ready waits for one");
        places.insert(own, path.len());
        path.push((own, need.clone()));
        own = need.of;
    }
    path.split_off(places[&own])
}
