//! The CPU time and memory of a site's processes, read from Linux's `/proc`.

use std::{collections::BTreeMap, env, fs};

use crate::end_to_end::harness::Site;

const TICKS_A_SECOND: f64 = 100.0;

/// What a program's processes have used so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(crate) cpu_seconds: f64,
    pub(crate) kilobytes: f64,
}

impl Usage {
    /// Of a process and its children, which is what PostgreSQL is; `self` is this one alone. Shared
    /// pages count once.
    pub(crate) fn of(process: &str) -> Self {
        let read = |file: &str| fs::read_to_string(format!("/proc/{process}/{file}"));
        let (Ok(stat), Ok(memory)) = (read("stat"), read("smaps_rollup")) else {
            return Self::default();
        };
        let number = |text: &str| text.parse::<f64>().unwrap();
        let ticks = stat.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(4).map(number);
        let mut words = memory.split_whitespace().skip_while(|word| *word != "Pss:");
        let own = Self {
            cpu_seconds: ticks.sum::<f64>() / TICKS_A_SECOND,
            kilobytes: words.nth(1).map_or(0.0, number),
        };
        let children = read(&format!("task/{process}/children")).unwrap_or_default();
        children.split_whitespace().map(Self::of).fold(own, |all, child| Self {
            cpu_seconds: all.cpu_seconds + child.cpu_seconds,
            kilobytes: all.kilobytes + child.kilobytes,
        })
    }
}

pub(crate) fn usages(site: &Site) -> BTreeMap<&'static str, Usage> {
    let servers = [("PostgreSQL", "data/postmaster.pid"), ("Redis", "redis.pid")];
    let servers = servers.into_iter().filter_map(|(name, file)| {
        let file = fs::read_to_string(format!("{}/{file}", env::var("DAMKA_TEST_SERVERS").ok()?));
        Some((name, file.ok()?.lines().next()?.to_owned()))
    });
    let own = site.process_ids().map(|(name, id)| (name, id.to_string()));
    own.chain(servers).map(|(name, process)| (name, Usage::of(&process))).collect()
}

pub(crate) fn total(usages: &BTreeMap<&str, Usage>, part: fn(&Usage) -> f64) -> f64 {
    usages.values().map(part).sum()
}
