use std::{io::Write, process::Stdio};

use serde_json::{Value, json};

use crate::harness::damka;

/// The exit status, standard output and standard error.
pub(crate) fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = damka();
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn moves_prints_a_line_for_each_position() {
    let (status, output, _) =
        run(&["moves", "--variant", "international"], "W:W28,32:B23\r\nB:W:B13\n");
    let lines: Vec<Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((status, lines.len()), (0, 2));
    assert_eq!(lines[0], json!([{"path": ["28", "19"], "captures": ["23"], "fen": "B:W19,32:B"}]));
}

#[test]
fn perft_prints_only_the_count_on_standard_output() {
    let (status, output, timing) = run(&["perft", "--variant", "english", "--depth", "5"], "");
    assert_eq!((status, output.as_str(), timing.is_empty()), (0, "7361\n", false));
}

#[test]
fn pdn_check_names_a_fault_and_counts_the_rest() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    write!(file, "1. c3-d4 b6-c5 2. g3-h4 *\n\n1. c3-d4 b6-c5 2. d4:b6 *\n").unwrap();
    let (status, output, errors) = run(&["pdn", "check", file.path().to_str().unwrap()], "");
    assert_eq!((status, output.lines().last()), (1, Some("2 games, 1 legal")));
    assert!((output + &errors).contains("g3-h4"));
}

#[test]
fn bad_input_is_status_1_and_bad_usage_is_status_2() {
    let (status, output, error) = run(&["moves", "--variant", "international", "W:W4:B49"], "");
    assert_eq!((status, output.as_str(), error.lines().count()), (1, "", 1));
    assert_eq!(run(&["perft", "--variant", "russian"], "").0, 2);
    assert_eq!(run(&["serve", "kitchen"], "").0, 2);
}
