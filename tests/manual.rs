//! The help, the manual page and the completions.

use assert_cmd::Command;

fn parlor(args: &[&str]) -> String {
    let done = Command::new(env!("CARGO_BIN_EXE_parlor"))
        .args(args)
        .assert()
        .success();
    String::from_utf8_lossy(&done.get_output().stdout).into_owned()
}

fn commands() -> Vec<String> {
    let help = parlor(&["--help"]);
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed
        .map_while(|line| line.split_whitespace().next())
        .filter(|name| *name != "help");
    names.map(String::from).collect()
}

#[test]
fn every_command_has_examples_a_manual_entry_completions_and_a_line_in_the_docs() {
    let manual = parlor(&["man"]);
    let completions = parlor(&["completions", "fish"]);
    let docs = include_str!("../docs/reference/command-line.md");
    let commands = commands();
    assert!(commands.len() > 10, "{commands:?}");
    for command in commands {
        assert!(
            parlor(&[&command, "--help"]).contains("Example"),
            "{command} has no example"
        );
        assert!(
            manual.contains(&format!(".SS \"parlor {command}\"")),
            "{command} is not in the manual"
        );
        assert!(
            completions.contains(&format!("-a \"{command}\"")),
            "{command} is not completed"
        );
        assert!(
            docs.contains(&format!("`parlor {command}")),
            "{command} is not in the docs"
        );
    }
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(
        parlor(&["--version"]).trim(),
        concat!("parlor ", env!("CARGO_PKG_VERSION"))
    );
}
