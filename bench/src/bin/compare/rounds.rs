//! Runs clients in turns, and prints each figure and its ratio to the first client's, as a median with its range.
//!
//! A ratio is taken within one round, so that a slow minute of the machine counts against every client.

use anyhow::{Result, ensure};

use crate::measure::{Client, Cost, Rows};

pub struct Figure {
    title: &'static str,
    of: fn(&Cost) -> f64,
}

pub const WALL: Figure = Figure { title: "Wall, ms", of: |cost| cost.wall * 1000.0 };
pub const CPU: Figure = Figure { title: "CPU, ms", of: |cost| cost.cpu * 1000.0 };
pub const MEMORY: Figure = Figure { title: "Memory, MB", of: |cost| cost.megabytes };

/// Each client's name, and its cost in each round.
pub struct Rounds(Vec<(&'static str, Vec<Cost>)>);

impl Rounds {
    pub fn run(clients: &[Client], rounds: usize, measure: impl Fn(&Client) -> Result<Cost>) -> Result<Self> {
        let mut costs = Vec::from_iter(clients.iter().map(|client| (client.name, Vec::new())));
        for round in 0..rounds {
            for (client, (_, costs)) in clients.iter().zip(&mut costs) {
                if round < client.most_rounds {
                    costs.push(measure(client)?);
                }
            }
        }
        Ok(Self(costs))
    }

    /// The rows that every client printed in every round.
    pub fn rows(&self) -> Result<Rows> {
        let first = self.0[0].1[0].rows;
        for (name, costs) in &self.0 {
            ensure!(costs.iter().all(|cost| cost.rows == first), "{name} printed other rows than {first:?}");
        }
        Ok(first)
    }

    pub fn print(&self, figures: &[Figure]) {
        for Figure { title, of } in figures {
            println!("  {title:18} {:30} Times Cordboard's", "Median (range)");
            for (name, costs) in &self.0 {
                let ratios = costs.iter().zip(&self.0[0].1).map(|(theirs, ours)| of(theirs) / of(ours));
                println!("    {name:16} {:30} {}", spread(costs.iter().map(of), 1), spread(ratios, 2));
            }
        }
    }
}

fn spread(values: impl Iterator<Item = f64>, decimals: usize) -> String {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    let (median, least, most) = (values[values.len() / 2], values[0], values[values.len() - 1]);
    format!("{median:.decimals$} ({least:.decimals$} to {most:.decimals$})")
}

/// The median of several starts, and fewer of a slow one, since one start is mostly noise.
pub fn median_start(client: &Client) -> Result<Cost> {
    let mut costs: Vec<Cost> = Vec::new();
    while costs.len() < 21 && costs.iter().map(|cost| cost.wall).sum::<f64>() < 0.6 {
        costs.push(client.time()?);
    }
    ensure!(costs.iter().all(|cost| cost.rows == costs[0].rows), "{} printed other rows each time", client.name);
    costs.sort_by(|left, right| left.wall.total_cmp(&right.wall));
    Ok(costs[costs.len() / 2])
}
