//! Why an entry throws.

use quarry_protocol::wire::WireError;

use crate::handles::Unusable;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Handle(#[from] Unusable),
    #[error("the core has not been started")]
    NotStarted,
    #[error("the core has been started already")]
    StartedTwice,
    #[error("cannot start a thread: {0}")]
    Thread(#[source] std::io::Error),
    #[error(transparent)]
    Wire(#[from] WireError),
    #[error(transparent)]
    Jni(#[from] jni::errors::Error),
}
