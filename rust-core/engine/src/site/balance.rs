//! Keeping places for the archetypes that are short of their share.

use quarry_content::{Archetype, SiteSettings};

use super::register::Census;

/// How many more sites each archetype needs.
fn shortfall(settings: &SiteSettings, census: Census) -> Census {
    // The product of a count and a share like 0.2 can land just over a whole number.
    let share = (f64::from(settings.count) * settings.least_share - 1e-9).ceil() as u32;
    let least = share.min(settings.count / Archetype::ALL.len() as u32);
    census.map(|sites| least.saturating_sub(sites))
}

/// Whether one more of it leaves room for what the others lack.
pub(super) fn has_room_for(settings: &SiteSettings, census: Census, archetype: Archetype) -> bool {
    let (lacking, left) =
        (shortfall(settings, census), settings.count.saturating_sub(census.iter().sum()));
    lacking[archetype as usize] > 0 || lacking.iter().sum::<u32>() < left
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_places_are_kept_for_those_under_a_fifth() {
        let allowed =
            |census| Archetype::ALL.map(|it| has_room_for(&SiteSettings::default(), census, it));
        assert_eq!(allowed([35, 0, 0]), [true, true, true]);
        assert_eq!(allowed([36, 0, 0]), [false, true, true]);
        assert_eq!(allowed([30, 18, 5]), [false, false, true]);
        assert_eq!(allowed([30, 17, 12]), [true, true, true]);
    }

    #[test]
    fn a_register_too_small_to_share_takes_any() {
        let settings = SiteSettings { count: 2, ..SiteSettings::default() };
        assert!(has_room_for(&settings, [1, 0, 0], Archetype::Catacomb));
    }
}
