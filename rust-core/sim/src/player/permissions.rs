//! Bukkit's permission rules, over the tree in the plugin's own `plugin.yml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use quarry_protocol::Root;
use serde::Deserialize;

static PLUGIN: LazyLock<PluginFile> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../../../plugin.yml")).expect("plugin.yml is valid")
});

#[derive(Deserialize)]
struct PluginFile {
    name: String,
    commands: BTreeMap<String, Command>,
    permissions: BTreeMap<String, Node>,
}

#[derive(Deserialize)]
struct Command {
    #[serde(default)]
    aliases: Vec<String>,
}

#[derive(Deserialize)]
struct Node {
    /// `true`, `false`, `op` or `not op`. Bukkit takes `op` where there is none.
    default: Option<String>,
    #[serde(default)]
    children: BTreeMap<String, bool>,
}

/// Which of the plugin's commands a label names. It may have the plugin's name as a prefix.
pub(crate) fn root_of(label: &str) -> Option<Root> {
    let label = label.trim_start_matches('/').to_lowercase();
    let label = label.strip_prefix(&format!("{}:", PLUGIN.name.to_lowercase())).unwrap_or(&label);
    let (name, _) = PLUGIN
        .commands
        .iter()
        .find(|(name, command)| *name == label || command.aliases.iter().any(|it| it == label))?;
    Some(if name == "ruin" { Root::Ruin } else { Root::Qr })
}

pub(crate) fn is_declared(node: &str) -> bool {
    PLUGIN.permissions.contains_key(node)
}

/// Those of `asked` that a sender has: the defaults first, then what was `set` for them.
pub(crate) fn granted(asked: &[String], op: bool, set: &BTreeMap<String, bool>) -> Vec<String> {
    let mut values = BTreeMap::new();
    for (name, node) in &PLUGIN.permissions {
        let by_default = match node.default.as_deref() {
            Some("true") => true,
            Some("false") => false,
            Some("op") | None => op,
            Some(_) => !op,
        };
        if by_default {
            assign(&mut values, name, true);
        }
    }
    for (name, &value) in set {
        assign(&mut values, name, value);
    }
    // A node that was set by name wins over what its parents say of it.
    values.extend(set.iter().map(|(name, &value)| (name.as_str(), value)));
    asked.iter().filter(|node| values.get(node.as_str()) == Some(&true)).cloned().collect()
}

fn assign<'a>(values: &mut BTreeMap<&'a str, bool>, name: &'a str, value: bool) {
    values.insert(name, value);
    for (child, &same) in PLUGIN.permissions.get(name).iter().flat_map(|node| &node.children) {
        assign(values, child, same == value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn has(node: &str, op: bool, set: &[(&str, bool)]) -> bool {
        let set = set.iter().map(|&(name, value)| (name.to_string(), value)).collect();
        !granted(&[node.into()], op, &set).is_empty()
    }

    #[test]
    fn defaults_and_parents_grant_their_children() {
        assert!(has("quarryruins.command.list", false, &[]));
        assert!(!has("quarryruins.command.spawn", false, &[]));
        assert!(has("quarryruins.command.spawn", true, &[]));
        assert!(has("quarryruins.bypass", false, &[("qinhruins.admin", true)]));
        assert!(!has("quarryruins.command.list", false, &[("quarryruins.use", false)]));
        assert!(!has("quarryruins.bypass", true, &[("quarryruins.bypass", false)]));
    }
}
