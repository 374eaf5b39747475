use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::fuzz::{seeded, soup};

fn any_operand() -> impl Strategy<Value = (String, OperandPart)> {
    prop_oneof![
        "-?[0-9]{1,4}(\\.[0-9])?|[a-zé遗]{1,4}( [a-z])?"
            .prop_map(|it| (it.clone(), OperandPart::Text(it))),
        "%x[a-z_<>=!]{0,6}%".prop_map(|it| (it.clone(), OperandPart::Foreign(it))),
        Just(("%Player_Level%".to_owned(), OperandPart::Level)),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_condition_has_the_parts_that_it_was_written_from(
        (left, right) in (any_operand(), any_operand()),
        (sign, comparison) in select(&COMPARISONS[..]),
        (space, quote) in (" {0,2}", "['\"]?"),
    ) {
        let text = format!("{}{space}{sign}{space}{quote}{}{quote}", left.0, right.0);
        let (left, right) = (Operand(vec![left.1]), Operand(vec![right.1]));
        prop_assert_eq!(parse(&text), Ok(LootCondition { left, comparison, right }));
    }

    #[test]
    fn any_text_is_one_comparison_or_is_refused(
        text in soup("% %a% %é %player_level% == != < <= > >= = ! && || ' \" 5 x"),
    ) {
        let Ok(LootCondition { left, right, .. }) = parse(&text) else { return Ok(()) };
        for part in left.0.iter().chain(&right.0) {
            match part {
                OperandPart::Text(it) => prop_assert!(!it.is_empty() && !it.contains(['=', '<', '>'])),
                OperandPart::Foreign(it) => prop_assert!(text.contains(it) && it.matches('%').count() == 2),
                OperandPart::Level | OperandPart::World => {}
            }
        }
    }
}
