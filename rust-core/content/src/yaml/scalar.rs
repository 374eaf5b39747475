//! The spellings of switches, numbers, ranges and durations.

#[cfg(test)]
mod fuzz;

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::limits;

const DAY_SECONDS: u64 = 86_400;

pub(crate) fn switch(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "y" | "1" => Some(true),
        "false" | "no" | "off" | "n" | "0" => Some(false),
        _ => None,
    }
}

pub(crate) fn number(text: &str) -> Option<f64> {
    text.trim().replace('_', "").parse().ok().filter(|number: &f64| number.is_finite())
}

/// `3.0` is whole too, as tools that know only floats write it.
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    number(text).filter(|number| number.fract() == 0.0).map(|number| number as i64)
}

pub(crate) fn range(text: &str) -> Option<RangeInclusive<u32>> {
    let end = |text: &str| u32::try_from(whole_number(text)?).ok();
    let ends = text.split_once("..").or_else(|| text.split_once(['-', '–', '—', '~']));
    let (first, second) = ends.unwrap_or((text, text));
    let (first, second) = (end(first)?, end(second)?);
    Some(first.min(second)..=first.max(second))
}

pub(crate) fn duration(text: &str) -> Option<Duration> {
    let seconds = number(text).or_else(|| sum_of_parts(&text.to_ascii_lowercase()))?;
    let duration = Duration::try_from_secs_f64(seconds).ok()?;
    (duration.as_secs() <= limits::DURATION_DAYS * DAY_SECONDS).then_some(duration)
}

/// Every part needs its unit: `1h30` could mean minutes or seconds.
fn sum_of_parts(text: &str) -> Option<f64> {
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let (mut seconds, mut rest) = (0.0, text);
    while !rest.is_empty() {
        let (amount, tail) = rest.split_at(rest.find(|c| !is_numeric(c))?);
        let (unit, tail) = tail.split_at(tail.find(is_numeric).unwrap_or(tail.len()));
        seconds += amount.parse::<f64>().ok()? * unit_seconds(unit.trim())? as f64;
        rest = tail;
    }
    (!text.is_empty()).then_some(seconds)
}

fn unit_seconds(unit: &str) -> Option<u64> {
    Some(match unit {
        "s" | "sec" | "secs" | "second" | "seconds" => 1,
        "m" | "min" | "mins" | "minute" | "minutes" => 60,
        "h" | "hr" | "hrs" | "hour" | "hours" => 3600,
        "d" | "day" | "days" => DAY_SECONDS,
        "w" | "week" | "weeks" => 7 * DAY_SECONDS,
        _ => return None,
    })
}
