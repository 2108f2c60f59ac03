//! The report for a terminal.

use std::fmt::{self, Display, Formatter};

use super::{PERCENTILES, Report};

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:<18}{:>10}", "milliseconds", "count")?;
        PERCENTILES.iter().try_for_each(|heading| write!(f, "{heading:>9}"))?;
        for (name, count, waits) in self.waits() {
            write!(f, "\n{name:<18}{count:>10}")?;
            waits.iter().try_for_each(|wait| write!(f, "{wait:>9.1}"))?;
        }
        writeln!(f)?;
        self.facts().iter().try_for_each(|(name, value)| write!(f, "\n{name:<18}{value}"))?;
        let printable = |detail: &str| detail.replace(char::is_control, " ");
        self.audit
            .findings
            .iter()
            .try_for_each(|finding| write!(f, "\n  {}", printable(&finding.detail)))
    }
}
