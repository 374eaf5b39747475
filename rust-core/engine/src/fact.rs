//! What one feature tells the others. Each defines the types of its own facts.

use std::any::Any;
use std::fmt::Debug;

pub(crate) trait Told: Any + Debug + Send {}

impl<T: Any + Debug + Send> Told for T {}

#[derive(Debug)]
pub(crate) struct Fact(Box<dyn Told>);

impl Fact {
    pub fn new(told: impl Told) -> Self {
        Self(Box::new(told))
    }

    pub fn get<T: Told>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}
