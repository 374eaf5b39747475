//! Menus and forms open, are clicked, and close.

use quarry_protocol::{Event, PlayerId, ScreenClick, ScreenId};

use crate::{Channel, Screen, Server};

impl Server {
    /// Clicks the icon or button with this label, or else the first with it in its own. False if
    /// there is none.
    pub fn press(&mut self, name: &str, label: &str) -> bool {
        let index = self.player(name).screen().and_then(|screen| screen.find(label));
        index.is_some_and(|index| self.press_slot(name, index))
    }

    /// Clicks a menu's slot, which may be empty, or a form's button. Both count from 0.
    pub fn press_slot(&mut self, name: &str, index: u32) -> bool {
        let open = &mut self.player_mut(name).shown.screen;
        let Some(screen) = open.as_ref().filter(|it| index < it.size()).map(Screen::id) else {
            return false;
        };
        open.take_if(|screen| screen.is_form());
        self.report_pack(name);
        let (actor, click) = (self.actor(name), ScreenClick { screen, index });
        self.shim.send(Event::ScreenClicked { actor, click });
        true
    }

    /// Closes a menu, a form or a container's window, as a player must before they use their hands.
    pub fn close_screen(&mut self, name: &str) {
        let player = self.player_mut(name);
        let (id, window, screen) = (player.id, player.window.take(), player.shown.screen.take());
        if let Some(screen) = &screen {
            self.shim.send(Event::ScreenClosed { player: id, screen: screen.id() });
        }
        if window.is_some() || screen.is_some() {
            self.report_pack(name);
        }
    }

    pub(crate) fn open_screen(&mut self, player: PlayerId, new: Screen) {
        let screen = new.id();
        let Some(name) = self.online_name(player).filter(|name| !self.player(name).dead) else {
            return self.shim.send(Event::ScreenClosed { player, screen });
        };
        if new.is_form() && (self.forms_fail || !self.player(&name).bedrock) {
            return self.shim.send(Event::FormFailed { player, screen });
        }
        let same = self.player_mut(&name).shown.screen.take_if(|old| old.id() == screen);
        self.close_screen(&name);
        if same.is_none_or(|old| old.title() != new.title()) {
            self.show(&name, Channel::Screen, &new.title());
        }
        self.player_mut(&name).shown.screen = Some(new);
    }

    pub(crate) fn close_if_open(&mut self, player: PlayerId, screen: ScreenId) {
        let is_open = |name: &String| self.player(name).screen().map(Screen::id) == Some(screen);
        if let Some(name) = self.online_name(player).filter(is_open) {
            self.close_screen(&name);
        }
    }
}
