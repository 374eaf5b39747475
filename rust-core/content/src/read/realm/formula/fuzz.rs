use proptest::prelude::*;

use super::*;
use crate::fuzz::{seeded, soup};

const TIER: u32 = 3;

/// A formula's text, how tightly its outermost operator binds, and its value.
type Written = (String, u8, f64);

/// With only the brackets that the rules of arithmetic need.
fn any_formula() -> impl Strategy<Value = Written> {
    let leaf = prop_oneof![
        (0..100_u32).prop_map(|it| (format!("{}", f64::from(it) / 4.0), 4, f64::from(it) / 4.0)),
        Just(("tier".to_owned(), 4, f64::from(TIER))),
    ];
    leaf.prop_recursive(5, 24, 2, |inner| {
        (inner.clone(), 0..9, inner, " ?").prop_map(|(a, operator, b, space)| {
            let side = |(text, binding, _): &Written, least| {
                if *binding < least { format!("({text})") } else { text.clone() }
            };
            let infix = |sign, left, right| {
                format!("{}{space}{sign}{space}{}", side(&a, left), side(&b, right))
            };
            match operator {
                0 => (infix('+', 0, 1), 0, a.2 + b.2),
                1 => (infix('-', 0, 1), 0, a.2 - b.2),
                2 => (infix('*', 1, 2), 1, a.2 * b.2),
                3 => (infix('/', 1, 2), 1, a.2 / b.2),
                4 => (infix('%', 1, 2), 1, a.2 % b.2),
                5 => (infix('^', 4, 2), 3, a.2.powf(b.2)),
                6 => (format!("-{}", side(&a, 2)), 2, -a.2),
                7 => (format!("floor({})", a.0), 4, a.2.floor()),
                _ => (format!("pow({},{space}{})", a.0, b.0), 4, a.2.powf(b.2)),
            }
        })
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_formula_has_the_value_of_the_tree_that_it_was_written_from((text, _, value) in any_formula()) {
        let found = evaluate(&text, TIER).unwrap();
        prop_assert!(found == value || found.is_nan() && value.is_nan(), "{} for {}", found, value);
    }

    #[test]
    fn any_text_has_a_value_or_a_mistake(
        text in soup("+ - * / % ^ ( ) [ ] { } , . 0 7 1e e9 E- tier pi π min( sqrt( é"),
    ) {
        match evaluate(&text, TIER) {
            Ok(_) => prop_assert!(evaluate(&["(", &text, ")"].concat(), TIER).is_ok()),
            Err(Mistake { what, .. }) => prop_assert!(what.starts_with("it ")),
        }
    }
}
