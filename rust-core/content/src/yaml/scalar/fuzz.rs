use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::fuzz::{seeded, soup};

const UNITS: [(&str, u64); 6] =
    [("s", 1), ("M", 60), (" min", 60), ("h", 3600), (" Hours", 3600), ("d", DAY_SECONDS)];

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_duration_is_the_sum_of_its_parts(
        parts in prop::collection::vec((0..90_u64, select(&UNITS[..]), " ?"), 1..5),
    ) {
        let text = parts.iter().map(|(amount, (unit, _), space)| format!("{amount}{unit}{space}"));
        let seconds = parts.iter().map(|(amount, (_, seconds), _)| amount * seconds).sum();
        prop_assert_eq!(duration(text.collect::<String>().trim()), Some(Duration::from_secs(seconds)));
    }

    #[test]
    fn any_text_is_within_the_limits_or_is_refused(
        text in soup("0 1 99999 . .. - – ~ _ e 1e308 nan inf s m h d w days é"),
    ) {
        if let Some(found) = duration(&text) {
            prop_assert!(found.as_secs() <= limits::DURATION_DAYS * DAY_SECONDS);
            prop_assert!(text.contains(|c: char| c.is_ascii_digit()));
        }
        prop_assert!(range(&text).is_none_or(|range| !range.is_empty()));
        prop_assert!(number(&text).is_none_or(f64::is_finite));
    }
}
