use crate::rules::Ms;
use crate::store::Store;

/// What every call is given: this device's storage and its two clocks.
pub struct Device<'a> {
    pub store: &'a mut Store,
    /// It never goes back.
    pub now: Ms,
    /// Milliseconds since 1970.
    pub date: u64,
}
