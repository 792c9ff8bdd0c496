use proptest::prelude::*;

use super::{Coins, money::Currency, read};
use crate::rules::{Game, Playable};

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_line_that_is_written_reads_back(line in prop::collection::vec(-1_000_000_000..=1_000_000_000, 1..9)) {
        prop_assert_eq!(read::parse_line(&Currency::Pounds.line(&line)), Ok(line));
    }

    #[test]
    fn the_advice_is_a_best_move_among_debts_too(line in prop::collection::vec(-20..60, 1..11)) {
        let coins = Coins::new(&line);
        prop_assert_eq!(-coins.play(coins.explain().advice.unwrap()).unwrap().value(), coins.value());
    }

    #[test]
    fn no_file_causes_a_panic_or_puts_a_control_character_in_a_message(bytes in crate::config::tests::hostile_bytes()) {
        if let Err(why) = read::read_file(&bytes[..]) {
            prop_assert!(!why.to_string().contains(crate::text::is_control), "{why}");
        }
    }
}
