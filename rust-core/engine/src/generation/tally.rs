//! How attempts have ended, for `/qr why`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::context::Context;
use crate::terrain::Refusal;
use crate::text::Key;

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub by_template: BTreeMap<String, Counts>,
    /// Spots that were given up before any template was considered.
    pub unassigned: Counts,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Counts {
    pub grown: u64,
    refusals: BTreeMap<Refusal, u64>,
}

impl Tally {
    pub fn of(&mut self, template: &str) -> &mut Counts {
        self.by_template.entry(template.to_owned()).or_default()
    }
}

impl Counts {
    pub fn refuse(&mut self, refusal: Refusal) {
        *self.refusals.entry(refusal).or_default() += 1;
    }

    pub fn refused(&self) -> u64 {
        self.refusals.values().sum()
    }

    /// One for each reason, the commonest first.
    pub fn lines(&self, cx: &Context) -> Vec<String> {
        let mut refusals: Vec<_> = self.refusals.iter().collect();
        refusals.sort_by_key(|(_, count)| Reverse(**count));
        let line = |(refusal, count): (&Refusal, &u64)| {
            cx.text(Key::WhyReason, &[("count", count), ("reason", &refusal.text(cx))])
        };
        refusals.into_iter().map(line).collect()
    }
}
