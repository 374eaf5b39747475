//! What a feature says about a screen, whoever looks at it.

use std::fmt::Debug;

use quarry_protocol::{Actor, Item, PlayerId};

use crate::Engine;

pub(crate) trait View: Debug + Send + 'static {
    type Choice: Clone + Debug + Send;

    /// `viewer` is `None` for the console. `None` closes the screen.
    fn draw(&self, engine: &Engine, viewer: Option<PlayerId>) -> Option<Screen<Self::Choice>>;

    /// The choice was offered, but perhaps long ago or clicked twice, so check it again, and the
    /// actor's permission too. To go to another view, open it.
    fn choose(&mut self, engine: &mut Engine, actor: &Actor, choice: Self::Choice) -> Next;

    /// For any reason but a stop or a crash.
    fn closed(&mut self, _: &mut Engine, _: PlayerId) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    /// It is drawn again.
    Stay,
    Close,
}

#[derive(Debug)]
pub(crate) struct Screen<C> {
    pub title: String,
    /// The body of a form, and in a menu with no fixed rows, the lore of an icon at the top.
    pub text: Vec<String>,
    /// With a number, each entry stands in its own slot. With none they flow, over pages if need be.
    pub rows: Option<u32>,
    pub entries: Vec<Entry<C>>,
}

/// In a form it is a button if it has a choice, and otherwise a line of the body. One whose name
/// is blank is decoration, which only a menu shows.
#[derive(Debug)]
pub(crate) struct Entry<C> {
    pub icon: Item,
    pub slot: u32,
    pub choice: Option<C>,
}

impl<C> Screen<C> {
    pub const fn new(title: String, text: Vec<String>, entries: Vec<Entry<C>>) -> Self {
        Self { title, text, rows: None, entries }
    }

    pub const fn fixed(title: String, rows: u32, entries: Vec<Entry<C>>) -> Self {
        Self { title, text: Vec::new(), rows: Some(rows), entries }
    }

    /// With each choice replaced by its place in the list that comes with it.
    pub(super) fn numbered(self) -> (Screen<usize>, Vec<C>) {
        let mut choices = Vec::new();
        let number = |Entry { icon, slot, choice }| {
            let number = choice.as_ref().map(|_| choices.len());
            choices.extend(choice);
            Entry { icon, slot, choice: number }
        };
        let entries = self.entries.into_iter().map(number).collect();
        (Screen { title: self.title, text: self.text, rows: self.rows, entries }, choices)
    }
}

impl<C> Entry<C> {
    /// `icon` is an item's key. A line of `lore` may have line breaks in it.
    pub fn new(icon: &str, name: String, lore: Vec<String>) -> Self {
        let lore = lore.iter().flat_map(|text| text.lines()).map(str::to_owned).collect();
        Self::of(Item { name: Some(name), lore, ..Item::plain(icon, 1) })
    }

    /// The picture of an item, which is not that item even if it is one of ours.
    pub fn of(item: Item) -> Self {
        Self { icon: Item { mark: None, ..item }, slot: 0, choice: None }
    }

    pub fn at(self, slot: u32) -> Self {
        Self { slot, ..self }
    }

    pub fn choosing(self, choice: C) -> Self {
        Self { choice: Some(choice), ..self }
    }
}
