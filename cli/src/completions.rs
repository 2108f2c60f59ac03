//! `damka completions`.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shell that will read it
    shell: Shell,
}

pub(crate) fn run(args: Args, mut command: Command) -> io::Result<()> {
    // The generator panics if it can't write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "damka", &mut script);
    io::stdout().write_all(&script)
}
