//! Annotations and decorations.

use crate::Pass;

/// Makes decorations of annotations.
pub const LOWER_ANNOTATIONS: Pass = Pass { name: "lower-annotations", run: |_, _| Ok(()) };

/// The passes of this module.
pub const PASSES: &[Pass] = &[LOWER_ANNOTATIONS];
