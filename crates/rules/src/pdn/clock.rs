//! The clock commands inside comments: `[%clk 0:04:58]` and `[%clock w0:04:58 B0:05:00]`.

use std::ops::Range;
use std::time::Duration;

use crate::Side;
use crate::board::digits;

/// The standard has whole seconds only.
pub(super) fn command(left: Duration) -> String {
    let seconds = left.as_secs();
    format!("[%clk {}:{:02}:{:02}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// Where a comment has its clock command.
pub(super) fn find(comment: &str) -> Option<Range<usize>> {
    let start = comment.find("[%clk").or_else(|| comment.find("[%clock"))?;
    Some(start..start + comment[start..].find(']')? + 1)
}

/// The time that a comment gives `mover`. A time without a side's letter is the mover's.
pub(super) fn read(comment: &str, mover: Side) -> Option<Duration> {
    let command = comment[find(comment)?].trim_end_matches(']');
    let times = command.strip_prefix("[%clk").or_else(|| command.strip_prefix("[%clock"))?;
    let own = |c: char| c.eq_ignore_ascii_case(&mover.letter());
    times.split_whitespace().find_map(|time| duration(time.strip_prefix(own).unwrap_or(time)))
}

fn duration(time: &str) -> Option<Duration> {
    let (whole, fraction) = time.split_once('.').unwrap_or((time, ""));
    let seconds = whole
        .split(':')
        .try_fold(0_u64, |sum, part| sum.checked_mul(60)?.checked_add(digits(part)? as u64))?;
    let millis = digits(&format!("{fraction:0<3.3}"))?;
    Some(Duration::from_secs(seconds) + Duration::from_millis(millis as u64))
}
