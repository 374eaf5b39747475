//! What the players and the console were shown.

use std::fmt;
use std::time::Duration;

/// The name under which the console's lines are kept. No player may have it.
pub const CONSOLE: &str = "console";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Since the server first started.
    pub time: Duration,
    /// A player's name, or [`CONSOLE`].
    pub to: String,
    pub channel: Channel,
    /// Without colours.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Chat,
    Title,
    Subtitle,
    ActionBar,
    BossBar,
    Sound,
    /// An item came into the inventory.
    Item,
    /// A menu or form opened, with its title.
    Screen,
    /// A status effect began.
    Effect,
    /// The plugin ran a command.
    Command,
    Info,
    Warning,
    Error,
}

impl Channel {
    /// Whether it is something that the plugin told them.
    pub const fn is_text(self) -> bool {
        !matches!(self, Self::Sound | Self::Item | Self::Screen | Self::Effect | Self::Command)
    }

    pub const fn label(self) -> &'static str {
        match self {
            Self::Chat => "chat",
            Self::Title => "title",
            Self::Subtitle => "subtitle",
            Self::ActionBar => "action bar",
            Self::BossBar => "boss bar",
            Self::Sound => "sound",
            Self::Item => "receives",
            Self::Screen => "screen",
            Self::Effect => "effect",
            Self::Command => "runs",
            Self::Info => "log",
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.time.as_secs();
        let time = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        let head = format!("{time:>9}  {:<8} {:<10}  ", self.to, self.channel.label());
        let text = self.text.trim_end().replace('\n', &format!("\n{:1$}", "", head.len()));
        write!(f, "{head}{text}")
    }
}

/// Drops each `§` and the character after it, as the client does when it draws text.
pub fn without_colours(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        if character == '§' {
            characters.next();
        } else {
            plain.push(character);
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_go_and_ampersands_stay() {
        assert_eq!(without_colours("§x§1§2§3§4§5§6Salt §l&a pepper§"), "Salt &a pepper");
    }
}
