//! One section under `ancient`, whose every value has a default.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::names::Registry;
use crate::yaml::Field;

const MOST_MONEY: f64 = 1e9;

#[derive(Clone, Copy)]
pub(super) struct Section<'a>(pub Option<Field<'a>>);

impl<'a> Section<'a> {
    pub fn under(self, key: &str) -> Self {
        Self(self.0.and_then(|section| section.under(key)))
    }

    pub fn given(self, key: &str) -> Option<Field<'a>> {
        self.0?.given(key)
    }

    pub fn switch(self, key: &str, default: bool) -> bool {
        self.given(key).and_then(Field::switch).unwrap_or(default)
    }

    pub fn whole(self, key: &str, allowed: RangeInclusive<u32>, default: u32) -> u32 {
        self.given(key).and_then(|field| field.whole(allowed)).unwrap_or(default)
    }

    pub fn number(self, key: &str, allowed: RangeInclusive<f64>, default: f64) -> f64 {
        self.given(key).and_then(|field| field.number(allowed)).unwrap_or(default)
    }

    pub fn chance(self, key: &str, default: f64) -> f64 {
        self.given(key).and_then(Field::chance).unwrap_or(default)
    }

    /// In hundredths.
    pub fn money(self, key: &str, default: f64) -> u64 {
        (self.number(key, 0.0..=MOST_MONEY, default) * 100.0).round() as u64
    }

    pub fn duration(self, key: &str, default_seconds: u64) -> Duration {
        self.given(key).and_then(Field::duration).unwrap_or(Duration::from_secs(default_seconds))
    }

    pub fn range(self, key: &str, most: u32, default: RangeInclusive<u32>) -> RangeInclusive<u32> {
        self.given(key).and_then(|field| field.range(most)).unwrap_or(default)
    }

    /// The key of a mob or an item.
    pub fn name(self, key: &str, registry: &Registry<'_>, default: &str) -> String {
        let written = self.given(key).and_then(|field| registry.resolve(field, field.word()?));
        written.unwrap_or_else(|| format!("minecraft:{default}"))
    }
}
