//! Random bytes, read as each kind of message.
#![cfg(test)]

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestCaseResult};
use quarry_protocol::{Action, Event, Query, Reply, Request, Started, Startup, Verdict, wire};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// More than any message has variants.
const TAGS: u8 = 100;

/// Mostly 0 and 1, which fit every length, option and tag, so that the reader gets far.
fn likely_bytes() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![20 => 0..2_u8, 3 => 0..12_u8, 1 => any::<u8>(), 1 => Just(0xff)];
    prop::collection::vec(byte, 0..200)
}

/// What is accepted is written again in a form that is stable, and that is only read whole.
fn check<T: Serialize + DeserializeOwned>(bytes: &[u8], at: Index, byte: u8) -> TestCaseResult {
    let Ok((message, rest)) = postcard::take_from_bytes::<T>(bytes) else {
        prop_assert!(wire::decode::<T>(bytes).is_err());
        return Ok(());
    };
    prop_assert_eq!(wire::decode::<T>(bytes).is_ok(), rest.is_empty());
    let mut written = wire::encode(&message);
    let again = wire::decode::<T>(&written).map(|message| wire::encode(&message));
    prop_assert_eq!(again.ok(), Some(written.clone()));
    prop_assert!(wire::decode::<T>(&written[..at.index(written.len())]).is_err());
    *at.get_mut(&mut written) = byte;
    if let Ok(changed) = wire::decode::<T>(&written) {
        prop_assert!(wire::encode(&changed).len() <= written.len());
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_are_a_message_or_are_refused(mut bytes in likely_bytes(), at: Index, byte: u8) {
        check::<Startup>(&bytes, at, byte)?;
        bytes.insert(0, 0);
        for tag in 0..TAGS {
            bytes[0] = tag;
            let checks = [
                check::<Started>,
                check::<Request>,
                check::<Reply>,
                check::<Event>,
                check::<Action>,
                check::<Query>,
                check::<Verdict>,
            ];
            checks.into_iter().try_for_each(|check| check(&bytes, at, byte))?;
        }
    }

    #[test]
    fn a_false_length_is_refused_and_not_allocated(length in 1_u64 << 20.., bytes in likely_bytes()) {
        let actions = [vec![0], wire::encode(&length), bytes].concat();
        prop_assert!(wire::decode::<Reply>(&actions).is_err());
    }
}
