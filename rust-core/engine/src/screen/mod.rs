//! Screens. A feature writes one [`View`], which is drawn as a chest menu, a Bedrock form or text.
//!
//! A click is looked up in what the core last showed, never in what the client says is there.

mod draw;
mod model;

use std::collections::BTreeMap;
use std::fmt::Debug;

use quarry_protocol::{Action, Actor, Event, PlayerId, ScreenClick, ScreenId};

use self::draw::Target;
pub(crate) use self::model::{Entry, Next, Screen, View};
use crate::command::Answer;
use crate::engine::{Engine, Feature};

#[derive(Debug, Default)]
pub(crate) struct Screens {
    open: BTreeMap<PlayerId, Showing>,
    last_id: ScreenId,
}

#[derive(Debug)]
struct Showing {
    id: ScreenId,
    is_form: bool,
    page: usize,
    targets: BTreeMap<u32, Target>,
    view: Box<dyn AnyView>,
}

/// A view of any type, with the choices that it last offered.
trait AnyView: Debug + Send {
    fn draw(&mut self, engine: &Engine, player: PlayerId) -> Option<Screen<usize>>;
    fn choose(&mut self, engine: &mut Engine, actor: &Actor, choice: usize) -> Next;
    fn closed(&mut self, engine: &mut Engine, player: PlayerId);
}

#[derive(Debug)]
struct Offered<V: View> {
    view: V,
    choices: Vec<V::Choice>,
}

impl<V: View> AnyView for Offered<V> {
    fn draw(&mut self, engine: &Engine, player: PlayerId) -> Option<Screen<usize>> {
        let (screen, choices) = self.view.draw(engine, Some(player))?.numbered();
        self.choices = choices;
        Some(screen)
    }

    fn choose(&mut self, engine: &mut Engine, actor: &Actor, choice: usize) -> Next {
        self.view.choose(engine, actor, self.choices[choice].clone())
    }

    fn closed(&mut self, engine: &mut Engine, player: PlayerId) {
        self.view.closed(engine, player);
    }
}

impl Screens {
    /// The screen that a player has open.
    pub fn of(&self, player: PlayerId) -> Option<ScreenId> {
        self.open.get(&player).map(|showing| showing.id)
    }

    /// A form cannot change while it is open, so it has no animation.
    pub fn is_form(&self, player: PlayerId) -> bool {
        self.open.get(&player).is_some_and(|showing| showing.is_form)
    }
}

/// Shows a view in place of the player's screen. `None` if they are offline or it draws nothing.
pub(crate) fn open(engine: &mut Engine, player: PlayerId, view: impl View) -> Option<ScreenId> {
    let is_form = engine.cx.server.player(player)?.bedrock;
    if let Some(mut replaced) = engine.screens.open.remove(&player) {
        replaced.view.closed(engine, player);
    }
    engine.screens.last_id.0 += 1;
    let (id, view) = (engine.screens.last_id, Box::new(Offered { view, choices: Vec::new() }));
    present(engine, player, Showing { id, is_form, page: 0, targets: BTreeMap::new(), view });
    engine.screens.of(player)
}

/// For a command: opens the view for a player, and gives the console its text.
pub(crate) fn answer(engine: &mut Engine, actor: &Actor, view: impl View) -> Answer {
    Ok(match actor.player {
        Some(player) => open(engine, player, view).map(|_| Vec::new()),
        None => view.draw(engine, None).map(|screen| draw::text(&screen)),
    }
    .unwrap_or_default())
}

/// Draws a menu again, if it is still open. A form stays as it is.
pub(crate) fn refresh(engine: &mut Engine, player: PlayerId, screen: ScreenId) {
    if !engine.screens.is_form(player)
        && let Some(showing) = take(engine, player, screen)
    {
        present(engine, player, showing);
    }
}

pub(crate) fn close(engine: &mut Engine, player: PlayerId, screen: ScreenId) {
    if let Some(showing) = take(engine, player, screen) {
        end(engine, player, showing);
    }
}

fn take(engine: &mut Engine, player: PlayerId, screen: ScreenId) -> Option<Showing> {
    (engine.screens.of(player) == Some(screen)).then(|| engine.screens.open.remove(&player))?
}

fn end(engine: &mut Engine, player: PlayerId, mut showing: Showing) {
    engine.cx.act(Action::CloseScreen { player, screen: showing.id });
    showing.view.closed(engine, player);
}

fn present(engine: &mut Engine, player: PlayerId, mut showing: Showing) {
    let Some(drawn) = showing.view.draw(engine, player) else {
        return end(engine, player, showing);
    };
    let (cx, screen) = (&mut engine.cx, showing.id);
    showing.targets.clear();
    let action = if showing.is_form {
        Action::ShowForm { player, screen, form: draw::form(&drawn, &mut showing.targets) }
    } else {
        let menu = draw::menu(cx, drawn, showing.page, &mut showing.targets);
        Action::ShowMenu { player, screen, menu }
    };
    cx.act(action);
    engine.screens.open.insert(player, showing);
}

fn clicked(engine: &mut Engine, actor: &Actor, click: ScreenClick) -> Option<()> {
    let player = actor.player?;
    let target = *engine.screens.open.get(&player)?.targets.get(&click.index)?;
    let mut showing = take(engine, player, click.screen)?;
    let next = match target {
        Target::Page(page) => {
            showing.page = page;
            Next::Stay
        }
        Target::Choice(choice) => showing.view.choose(engine, actor, choice),
    };
    match next {
        _ if engine.screens.of(player).is_some() => showing.view.closed(engine, player),
        Next::Stay => present(engine, player, showing),
        Next::Close => end(engine, player, showing),
    }
    Some(())
}

impl Feature for Screens {
    fn content_changed(engine: &mut Engine) {
        let open: Vec<_> =
            engine.screens.open.iter().map(|(player, it)| (*player, it.id)).collect();
        // A price on a screen may no longer be the one that a click would cost.
        open.into_iter().for_each(|(player, screen)| close(engine, player, screen));
    }

    fn event(engine: &mut Engine, event: &Event) {
        match *event {
            Event::ScreenClicked { ref actor, click } => _ = clicked(engine, actor, click),
            Event::FormFailed { player, screen } => {
                if let Some(showing) = take(engine, player, screen) {
                    present(engine, player, Showing { is_form: false, ..showing });
                }
            }
            // A redraw from earlier in this batch would otherwise open it again.
            Event::ScreenClosed { player, screen } => close(engine, player, screen),
            Event::PlayerQuit { player } if let Some(screen) = engine.screens.of(player) => {
                close(engine, player, screen)
            }
            _ => {}
        }
    }
}
