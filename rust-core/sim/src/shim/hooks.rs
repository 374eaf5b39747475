//! The actions that reach other plugins: commands, money, placeholders and the API's events.

use quarry_protocol::{
    Currency, Event, PayOutcome, Placeholder, PlayerId, Proposal, TaskId, plugin,
};

use crate::player::permissions;
use crate::{CONSOLE, Channel, Fault, RanCommand, Server};

impl Server {
    /// What PlaceholderAPI gets for `%quarryruins_<placeholder>%`.
    pub fn placeholder(&self, name: &str, placeholder: &str) -> Option<String> {
        self.our_placeholder(self.player(name).id, placeholder)
    }

    pub(super) fn set_placeholders(&mut self, player: Option<PlayerId>, values: Vec<Placeholder>) {
        if player.is_none_or(|id| self.online_mut(id).is_some()) {
            self.shim.placeholders.insert(player, values);
        }
    }

    pub(super) fn consult(&mut self, task: TaskId, player: PlayerId, placeholders: &[String]) {
        let answers = self.answers(plugin::PLACEHOLDER_API) && self.online_mut(player).is_some();
        let value = |placeholder: &String| match placeholder.trim_matches('%').split_once('_') {
            _ if !answers => None,
            Some(("quarryruins" | "qinhruins", ours)) => self.our_placeholder(player, ours),
            _ => self.plugins.expansions.get(&(player, placeholder.to_lowercase())).cloned(),
        };
        self.shim.send(Event::Consulted { task, values: placeholders.iter().map(value).collect() });
    }

    /// Only the plugin's own commands do anything.
    pub(super) fn dispatch(&mut self, player: Option<PlayerId>, command: String) {
        let Some(sender) = player.map_or(Some(CONSOLE.into()), |id| self.online_name(id)) else {
            return;
        };
        self.show(&sender, Channel::Command, &format!("/{command}"));
        if command.split(' ').next().and_then(permissions::root_of).is_some() {
            self.run(&sender, &command);
        }
        self.traces.commands.push(RanCommand { sender, command });
    }

    pub(super) fn pay(&mut self, task: TaskId, player: PlayerId, currency: Currency, amount: i64) {
        let bank = bank_of(&currency);
        let (installed, fault) = (self.is_installed(bank), self.fault(bank));
        let balance = self.plugins.balances.entry((player, currency)).or_default();
        let refused = |why| PayOutcome::Refused { reason: format!("{bank} {why}") };
        let unknown = PayOutcome::Unknown { reason: format!("{bank} threw an exception") };
        let outcome = match fault {
            _ if !installed => refused("is not installed"),
            Some(Fault::Refuses) => refused("said no"),
            Some(Fault::Throws) => unknown,
            _ if amount < 0 && balance.saturating_add(amount) < 0 => PayOutcome::Lacking,
            _ => {
                *balance = balance.saturating_add(amount);
                if fault.is_some() { unknown } else { PayOutcome::Done }
            }
        };
        self.shim.send(Event::Paid { task, outcome });
    }

    pub(super) fn read_balance(&mut self, task: TaskId, player: PlayerId, currency: Currency) {
        let answers = self.answers(bank_of(&currency));
        let balance = self.plugins.balances.get(&(player, currency)).copied().unwrap_or(0);
        self.shim.send(Event::BalanceRead { task, hundredths: answers.then_some(balance) });
    }

    pub(super) fn propose(&mut self, task: TaskId, proposal: Proposal) {
        let allowed = self.plugins.veto.as_ref().is_none_or(|objects| !objects(&proposal));
        self.traces.proposals.push(proposal);
        self.shim.send(Event::Decided { task, allowed });
    }

    fn our_placeholder(&self, player: PlayerId, name: &str) -> Option<String> {
        let name = name.to_lowercase();
        [Some(player), None].iter().find_map(|owner| {
            let values = self.shim.placeholders.get(owner)?;
            let covers =
                |it: &&Placeholder| it.name.strip_suffix('*').is_some_and(|s| name.starts_with(s));
            let exact = values.iter().find(|it| it.name == name);
            exact.or_else(|| values.iter().find(covers)).map(|it| it.value.clone())
        })
    }
}

const fn bank_of(currency: &Currency) -> &'static str {
    match currency {
        Currency::Vault => plugin::VAULT,
        Currency::PlayerPoints => plugin::PLAYER_POINTS,
        Currency::ExcellentEconomy { .. } => plugin::EXCELLENT_ECONOMY,
    }
}
