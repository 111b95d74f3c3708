//! An owner's data: downloading, restoring and deleting it, and sharing it with their devices.

mod archive;
mod devices;
mod handlers;
mod page;
mod read;
mod restore;
#[cfg(test)]
mod tests;

pub use devices::{host_routes, routes};
pub use handlers::owner_routes;
