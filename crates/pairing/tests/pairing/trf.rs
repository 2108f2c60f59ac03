use damka_pairing::{
    standings::{System, rank},
    trf::{Report, Scale},
};

use crate::standings::crosstable;

fn lines(names: &[&str], scale: Scale) -> Vec<String> {
    let table = crosstable(vec![Some(1500), None, Some(2105)], &["3=1 2U", "2>3 1H"]);
    let standings = rank(&table, System::Swiss, &[]);
    let report = Report {
        title: "Club\nnight",
        rounds: 3,
        scale,
        table: &table,
        names,
        standings: &standings,
        absent: &[2],
        forbidden: &[(0, 1)],
    };
    report.write().split_terminator("\r\n").map(str::to_owned).collect()
}

#[test]
fn every_field_is_in_its_columns() {
    let expected = [
        "012 Club night",
        "062 3",
        "001    1      Third                             2105                             1.0    3     2 w =     3 b -  0000 - Z",
        "001    2      First                             1500                             2.0    2     1 b =  0000 - H",
        "001    3      Second                                                             4.0    1  0000 - U     1 w +",
        "XXR 3",
        "XXC white1",
        "XXP 2 3",
        "BBW  2.0",
        "BBD  1.0",
    ];
    assert_eq!(lines(&["First", "Second", "Third"], Scale::TwoForAWin), expected);
}

#[test]
fn one_point_for_a_win_needs_no_extra_lines() {
    let lines = lines(&["", "", ""], Scale::OneForAWin);
    assert_eq!((&lines[2][80..84], lines.len()), (" 0.5", 8));
}

#[test]
fn no_name_moves_a_column_or_starts_a_line() {
    let plain = lines(&["", "", ""], Scale::TwoForAWin);
    let odd = lines(&[&"Ж".repeat(40), "A\r\nXXR 9\u{2028}", "\tB\0"], Scale::TwoForAWin);
    let after_the_name = |lines: &[String]| {
        lines.iter().map(|line| line.chars().skip(47).collect()).collect::<Vec<String>>()
    };
    assert_eq!(after_the_name(&odd), after_the_name(&plain));
}
