use std::process::ExitCode;

use super::Globals;

#[derive(clap::Args, Default)]
pub struct Args {}

pub fn run(_args: Args, _globals: &Globals) -> anyhow::Result<ExitCode> {
    anyhow::bail!("this command is not built yet")
}
