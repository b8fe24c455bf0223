//! The weakest set of grants that holds one choice of every need.

use std::collections::BTreeSet;

/// Far more than the whole API takes. Past it the best set so far is given, which still has nothing to spare.
const MOST_STEPS: u32 = 200_000;

/// Summed over a set, and compared in order.
pub type Cost = [u32; 5];
pub type Grants<'a> = BTreeSet<&'a str>;

/// Any one choice meets a need. A need for several grants is several needs of one choice.
pub fn weakest<'a>(needs: &[&'a [String]], cost: &impl Fn(&str) -> Cost) -> Grants<'a> {
    let mut chosen: Grants<'a> = needs.iter().filter(|need| need.len() == 1).map(|need| need[0].as_str()).collect();
    let mut open: Vec<&[String]> =
        needs.iter().copied().filter(|need| !need.is_empty() && !meets(&chosen, need)).collect();
    open.sort_by_key(|need| (need.len(), *need));
    open.dedup();
    // Needs that share no choice are settled apart, or their choices would multiply.
    while !open.is_empty() {
        let mut group = vec![open.remove(0)];
        while let Some(index) =
            open.iter().position(|need| need.iter().any(|one| group.iter().any(|of| of.contains(one))))
        {
            group.push(open.remove(index));
        }
        let mut search = Search { needs: &group, cost, best: None, steps: 0 };
        search.extend(&mut Grants::new(), Cost::default());
        let mut best = search.best.map(|(_, grants)| grants).unwrap_or_default();
        for grant in best.clone() {
            best.remove(grant);
            if !group.iter().all(|need| meets(&best, need)) {
                best.insert(grant);
            }
        }
        chosen.extend(best);
    }
    chosen
}

fn meets(grants: &Grants<'_>, need: &[String]) -> bool {
    need.iter().any(|choice| grants.contains(choice.as_str()))
}

struct Search<'a, 'b, F> {
    needs: &'b [&'a [String]],
    cost: &'b F,
    best: Option<(Cost, Grants<'a>)>,
    steps: u32,
}

impl<'a, F: Fn(&str) -> Cost> Search<'a, '_, F> {
    fn extend(&mut self, grants: &mut Grants<'a>, so_far: Cost) {
        self.steps += 1;
        if self.best.as_ref().is_some_and(|(best, _)| *best <= so_far || self.steps > MOST_STEPS) {
            return;
        }
        let Some(need) = self.needs.iter().copied().find(|need| !meets(grants, need)) else {
            self.best = Some((so_far, grants.clone()));
            return;
        };
        let mut choices: Vec<(Cost, &'a str)> = need.iter().map(|name| ((self.cost)(name), name.as_str())).collect();
        choices.sort_by_key(|(cost, _)| *cost);
        for (cost, choice) in choices {
            grants.insert(choice);
            self.extend(grants, std::array::from_fn(|index| so_far[index] + cost[index]));
            grants.remove(choice);
        }
    }
}
