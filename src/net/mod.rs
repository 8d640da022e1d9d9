//! Everything between devices. Bytes and time come in, and bytes go out: nothing here touches a socket.

pub mod keys;
pub mod live;
pub mod mailbox;
pub mod relay;
