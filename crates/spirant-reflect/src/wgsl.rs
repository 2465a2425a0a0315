//! Reflection as the first line of WGSL.

use crate::{Error, Reflection};

const PREFIX: &str = "// spirant.reflection:";

impl Reflection {
    /// The line that [`from_wgsl`](Self::from_wgsl) reads. Not a stable interface.
    #[doc(hidden)]
    pub fn to_wgsl_comment(&self) -> String {
        // WGSL ends a line at these too, and JSON leaves them as they are.
        let escape = |json: String, c: char| json.replace(c, &format!("\\u{:04x}", u32::from(c)));
        let json = ['\u{85}', '\u{2028}', '\u{2029}'].into_iter().fold(self.to_json(), escape);
        format!("{PREFIX}{json}\n")
    }

    /// The reflection that Spirant put on the first line of WGSL; `None` for any other text.
    ///
    /// # Errors
    ///
    /// If it is malformed, or of another version.
    pub fn from_wgsl(text: &str) -> Result<Option<Self>, Error> {
        let first = text.trim_start_matches('\u{feff}').lines().next();
        first.and_then(|line| line.strip_prefix(PREFIX)).map(Self::from_json).transpose()
    }
}
