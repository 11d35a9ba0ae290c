//! The tracer of a system on which processes cannot be traced.

use super::TracerListener;
use std::io;
use std::process::{Child, Command};

pub(crate) struct Tracer;

impl Tracer {
    pub(crate) fn spawn(
        command: &mut Command,
        spawn: impl FnOnce(&mut Command) -> io::Result<Child>,
        _: TracerListener,
    ) -> io::Result<(Child, Tracer)> {
        Ok((spawn(command)?, Tracer))
    }

    pub(crate) fn is_finished(&self) -> bool {
        true
    }

    pub(crate) fn join(self) {}
}
