//! The `--NAME-address` options, one for each service in the table that can be called.

use std::collections::HashMap;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::services::Service;

/// The heading in the help for the options of a site in several processes.
pub(super) const CLUSTER: &str = "Cluster";

pub(super) struct Addresses(HashMap<Service, Vec<String>>);

impl Addresses {
    pub(super) fn of(&self, service: Service) -> &[String] {
        self.0.get(&service).map_or(&[], Vec::as_slice)
    }
}

fn callable() -> impl Iterator<Item = (Service, String)> {
    let callable = Service::all().filter(|service| service.grpc.is_some());
    callable.map(|service| (service, format!("{service}_address")))
}

impl Args for Addresses {
    fn augment_args(command: Command) -> Command {
        command.args(callable().map(|(service, id)| {
            Arg::new(id)
                .long(format!("{service}-address"))
                .help(format!("The {service} service's replicas; every address that a name resolves to is used"))
                .help_heading(CLUSTER)
                .value_name("HOST:PORT")
                .value_delimiter(',')
                .value_parser(address)
                .action(ArgAction::Append)
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Addresses {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |id: &str| matches.get_many(id).into_iter().flatten().cloned().collect();
        Ok(Self(callable().map(|(service, id)| (service, given(&id))).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| *self = given)
    }
}

fn address(text: &str) -> Result<String, &'static str> {
    match text.trim().rsplit_once(':') {
        Some((host, port))
            if !host.is_empty() && !host.contains('/') && port.parse::<u16>().is_ok() =>
        {
            Ok(text.trim().to_owned())
        }
        _ => Err("write it as HOST:PORT"),
    }
}
