//! Another program that speaks Hub, as an opponent.

use std::{
    io::BufReader,
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use damka_rules::{Game, Move, Variant};
use damka_search::{Effort, Limits, Time};

use super::{
    ErrorText,
    message::Message,
    notation,
    options::{check_for_two, hub_name},
};

/// How much longer than its time an engine may be silent. It may be loading tables, or counting CPU
/// time on a busy machine.
const TIMEOUT: Duration = Duration::from_secs(120);

/// A running engine. It is ended when this is dropped.
pub struct Client {
    process: Child,
    input: ChildStdin,
    output: Receiver<Message>,
}

impl Client {
    /// Starts an engine for a variant. `command` is a program and its arguments.
    pub fn start(command: &[String], variant: &Variant) -> Result<Client, ErrorText> {
        check_for_two(variant)?;
        let mut client = Self::greet(command, |_| ())?;
        let set = |name, value| Message::new("set-param").with("name", name).with("value", value);
        client.send(&set("variant", hub_name(variant)))?;
        client.send(&Message::new("init"))?;
        client.wait_for("ready", TIMEOUT, |_| ())?;
        Ok(client)
    }

    /// The variants that an engine says that it plays. One that names none plays International.
    pub fn variants(command: &[String]) -> Result<Vec<&'static Variant>, ErrorText> {
        let mut names = "normal".to_owned();
        Self::greet(command, |said| {
            if let Some(values) =
                said.text("values").filter(|_| said.text("name") == Some("variant"))
            {
                values.clone_into(&mut names);
            }
        })?;
        let is_named = |variant: &&Variant| names.split(' ').any(|name| name == hub_name(variant));
        Ok(Variant::all().iter().filter(|variant| variant.is_for_two()).filter(is_named).collect())
    }

    fn greet(command: &[String], on_other: impl FnMut(&Message)) -> Result<Client, ErrorText> {
        let (program, arguments) = command.split_first().ok_or("No program is named.")?;
        let process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process = process.map_err(|error| format!("{program} did not start: {error}."))?;
        let input = process.stdin.take().expect("it is piped");
        let mut lines = BufReader::new(process.stdout.take().expect("it is piped"));
        let (sender, output) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let mut messages = std::iter::from_fn(|| Message::read(&mut lines)).flatten();
            messages.try_for_each(|message| sender.send(message).ok())
        });
        let mut client = Client { process, input, output };
        client.send(&Message::new("hub"))?;
        client.wait_for("wait", TIMEOUT, on_other)?;
        Ok(client)
    }

    /// Has it forget what it has searched.
    pub fn new_game(&mut self) -> Result<(), ErrorText> {
        self.send(&Message::new("new-game"))
    }

    /// Its move, and what it says that the move cost.
    pub fn think(&mut self, game: &Game, limits: &Limits) -> Result<(Move, Effort), ErrorText> {
        let start = game.position_at(0).expect("every game has a start");
        let moves = Some(notation::write_moves(game.variant().board(), game.moves()));
        let pos = Message::new("pos").with("pos", notation::write_position(&start));
        self.send(&pos.with_any("moves", moves.filter(|moves| !moves.is_empty())))?;
        let time = limits.time.map(Time::usual);
        let level =
            Message::new("level").with_any("depth", limits.depth).with_any("nodes", limits.nodes);
        self.send(&level.with_any("move-time", time.map(|time| time.as_secs_f64())))?;
        self.send(&Message::new("go").flagged("think"))?;

        let (started, mut nodes, mut claimed) = (Instant::now(), None, None);
        let done = self.wait_for("done", TIMEOUT + time.unwrap_or_default(), |info| {
            nodes = info.number("nodes").ok().flatten().or(nodes);
            claimed = info.seconds("time").ok().flatten().or(claimed);
        })?;
        let time = claimed.unwrap_or_else(|| started.elapsed());
        let effort = Effort { moves: 1, nodes: nodes.unwrap_or_default(), time };
        Ok((notation::read_move(game.position(), done.required("move")?)?, effort))
    }

    fn send(&mut self, message: &Message) -> Result<(), ErrorText> {
        message.write(&mut self.input).map_err(|_| "The engine has exited.".into())
    }

    fn wait_for(
        &self,
        command: &str,
        timeout: Duration,
        mut on_other: impl FnMut(&Message),
    ) -> Result<Message, ErrorText> {
        let started = Instant::now();
        loop {
            let message = self.output.recv_timeout(timeout.saturating_sub(started.elapsed()));
            let message = message.map_err(|error| match error {
                RecvTimeoutError::Timeout => {
                    format!("The engine did not say {command} in {timeout:.0?}.")
                }
                RecvTimeoutError::Disconnected => "The engine has exited.".to_owned(),
            })?;
            match message.command.as_str() {
                "info" | "param" => on_other(&message),
                "error" => return Err(format!("The engine said: {message}")),
                said if said == command => return Ok(message),
                _ => {}
            }
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // One that has exited already refuses both.
        let _ = (self.send(&Message::new("quit")), self.process.kill(), self.process.wait());
    }
}
