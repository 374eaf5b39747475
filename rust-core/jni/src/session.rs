//! One runtime, spoken to in bytes.

use std::{panic, thread};

use quarry_protocol::{Started, wire};
use quarry_runtime::Runtime;

use crate::fault::Fault;

/// Starting parses stored records, which nest. A Java thread's stack is as small as `-Xss` makes
/// it, and an overflow in native code ends the JVM.
const START_STACK_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct Session {
    runtime: Option<Runtime>,
}

impl Session {
    pub fn start(&mut self, startup: &[u8]) -> Result<Vec<u8>, Fault> {
        if self.runtime.is_some() {
            return Err(Fault::StartedTwice);
        }
        let startup = wire::decode(startup)?;
        let outcome = thread::Builder::new()
            .name("quarry-start".into())
            .stack_size(START_STACK_BYTES)
            .spawn(|| Runtime::start(startup).map_err(|error| error.to_string()))
            .map_err(Fault::Thread)?
            .join()
            .unwrap_or_else(|payload| panic::resume_unwind(payload));
        Ok(wire::encode(&match outcome {
            Ok((runtime, setup)) => {
                self.runtime = Some(runtime);
                Started::Running { setup }
            }
            Err(reason) => Started::Refused { reason },
        }))
    }

    pub fn call(&mut self, request: &[u8]) -> Result<Vec<u8>, Fault> {
        let runtime = self.runtime.as_mut().ok_or(Fault::NotStarted)?;
        Ok(wire::encode(&runtime.call(wire::decode(request)?)))
    }
}
