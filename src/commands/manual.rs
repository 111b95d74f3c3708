//! `parlor completions` and `parlor man`, both generated from the clap definitions.

use std::io::{self, Write};
use std::process::ExitCode;

use clap_complete::Shell;
use clap_mangen::Man;

#[derive(clap::Subcommand)]
pub enum ManualCommand {
    /// Print a tab completion script for your shell
    #[command(after_help = "Examples:
  parlor completions bash > ~/.local/share/bash-completion/completions/parlor
  parlor completions fish > ~/.config/fish/completions/parlor.fish")]
    Completions { shell: Shell },
    /// Print the manual page
    #[command(after_help = "Example:\n  parlor man | man -l -")]
    Man,
}

pub fn run(args: ManualCommand, mut parlor: clap::Command) -> anyhow::Result<ExitCode> {
    // Write to memory first, because the completion generator panics on a closed pipe.
    let mut text = Vec::new();
    match args {
        ManualCommand::Completions { shell } => {
            clap_complete::generate(shell, &mut parlor, "parlor", &mut text)
        }
        ManualCommand::Man => write_manual(parlor, &mut text)?,
    }
    io::stdout().write_all(&text)?;
    Ok(ExitCode::SUCCESS)
}

/// Puts every command on one page. The usual list of commands would point to pages that are not
/// installed.
fn write_manual(parlor: clap::Command, out: &mut Vec<u8>) -> io::Result<()> {
    let mut parlor = parlor.disable_help_subcommand(true);
    parlor.build();
    let page = Man::new(parlor.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    write_commands(&mut parlor, out)?;
    page.render_extra_section(out)
}

fn write_commands(parent: &mut clap::Command, out: &mut Vec<u8>) -> io::Result<()> {
    for command in parent.get_subcommands_mut() {
        writeln!(
            out,
            ".SS \"{}\"\n.nf",
            command.get_bin_name().unwrap_or_default()
        )?;
        for line in command.render_help().to_string().lines() {
            // In roff, `\&` keeps a line that starts with a dot from being read as a request.
            writeln!(out, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
        }
        writeln!(out, ".fi")?;
        write_commands(command, out)?;
    }
    Ok(())
}
