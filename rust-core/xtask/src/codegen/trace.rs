//! The shapes of the protocol's types, as serde sees them.

use anyhow::{Result, anyhow};
use quarry_protocol as protocol;
use serde_reflection::{Error, Registry, Tracer, TracerConfig};

/// The types that cross the boundary whole.
pub const MESSAGES: &[&str] = &["Startup", "Started", "Request", "Reply"];

pub fn protocol() -> Result<Registry> {
    let mut tracer = Tracer::new(TracerConfig::default());
    macro_rules! trace {
        ($($name:ident)*) => {
            $(tracer.trace_simple_type::<protocol::$name>().map_err(explain)?;)*
        };
    }
    // Structs are found through their fields, but the tracer needs each enum by name.
    trace!(
        Startup Started Request Reply Event Action Query Verdict
        AnchorState BarColor BarStyle Departure Environment EquipmentSlot Fill GiveOutcome LogLevel
        Objection Rotation Route SpawnRefusal Tenure Gesture Root Weather Missile Allegiance Currency
        PayOutcome ApiCall Proposal Notice
    );
    tracer.registry().map_err(explain)
}

/// FNV-1a over every name, order and width, so any change to the bytes changes it.
pub fn hash(registry: &Registry) -> u64 {
    protocol::wire::encode(registry).into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

fn explain(error: Error) -> anyhow::Error {
    match error {
        Error::MissingVariants(enums) => {
            anyhow!("add {} to the list of enums in {}", enums.join(", "), file!())
        }
        other => anyhow!("{}", other.explanation()),
    }
}
