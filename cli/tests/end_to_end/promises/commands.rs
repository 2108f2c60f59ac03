//! The command line, as its help shows it.

use std::collections::BTreeSet;

use crate::command_line::run;

/// Every command, and every command with each of its flags.
pub(super) fn list() -> BTreeSet<String> {
    let (mut found, mut commands) = (BTreeSet::new(), vec!["damka".to_owned()]);
    while let Some(command) = commands.pop() {
        let arguments: Vec<_> = command.split(' ').skip(1).chain(["-h"]).collect();
        let (status, help, _) = run(&arguments, "");
        assert_eq!(status, 0, "{command}");
        let mut heading = "";
        for line in help.lines() {
            let text = line.trim_start();
            let mut words = text.split(' ');
            // A description that runs on is indented further than a name.
            match (heading, line.len() - text.len()) {
                (_, 0) => heading = line,
                ("Commands:", 2) => {
                    let name = words.next().filter(|name| *name != "help");
                    commands.extend(name.map(|name| format!("{command} {name}")));
                }
                (_, ..=6) if text.starts_with('-') => {
                    let flag = words.find(|word| word.starts_with("--"));
                    found.extend(flag.map(|flag| format!("{command} {flag}")));
                }
                _ => {}
            }
        }
        found.insert(command);
    }
    found
}

#[test]
fn the_completions_offer_every_command_and_flag_in_the_help() {
    let commands = list();
    assert!(commands.contains("damka engine match --games"), "{commands:#?}");
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let (status, script, _) = run(&["completions", shell], "");
        let is_offered = |line: &&String| {
            script.contains(line.rsplit(' ').next().unwrap().trim_start_matches('-'))
        };
        assert_eq!((status, commands.iter().find(|line| !is_offered(line))), (0, None), "{shell}");
    }
}
