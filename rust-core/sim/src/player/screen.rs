//! The menu or form that a player has open.

use quarry_protocol::{Form, Icon, Menu, ScreenId};

use crate::{names, without_colours};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Menu { id: ScreenId, menu: Menu },
    Form { id: ScreenId, form: Form },
}

/// Its texts are without colours.
impl Screen {
    pub const fn id(&self) -> ScreenId {
        let (Self::Menu { id, .. } | Self::Form { id, .. }) = self;
        *id
    }

    pub const fn is_form(&self) -> bool {
        matches!(self, Self::Form { .. })
    }

    pub fn title(&self) -> String {
        without_colours(match self {
            Self::Menu { menu, .. } => &menu.title,
            Self::Form { form, .. } => &form.title,
        })
    }

    /// Each icon's slot and name, or each button's place and text.
    pub fn entries(&self) -> Vec<(u32, String)> {
        match self {
            Self::Menu { menu, .. } => menu.icons.iter().map(|it| (it.slot, label(it))).collect(),
            Self::Form { form, .. } => {
                (0..).zip(form.buttons.iter().map(|text| without_colours(text))).collect()
            }
        }
    }

    /// All that can be read on it, a line for each name, line of lore and button.
    pub fn text(&self) -> String {
        let mut lines = vec![self.title()];
        match self {
            Self::Menu { menu, .. } => {
                for icon in &menu.icons {
                    lines.push(label(icon));
                    lines.extend_from_slice(&icon.item.lore);
                }
            }
            Self::Form { form, .. } => {
                lines.push(form.text.clone());
                lines.extend_from_slice(&form.buttons);
            }
        }
        without_colours(&lines.join("\n"))
    }

    /// The entry with just this label, or else the first that has it in its own. Case is ignored.
    pub(crate) fn find(&self, label: &str) -> Option<u32> {
        let label = label.to_lowercase();
        let entries = self.entries().into_iter().map(|(index, text)| (index, text.to_lowercase()));
        let alike = entries.filter(|(_, text)| text.contains(&label));
        alike.min_by_key(|(_, text)| text.trim() != label).map(|(index, _)| index)
    }

    /// How many slots or buttons can be clicked.
    pub(crate) fn size(&self) -> u32 {
        match self {
            Self::Menu { menu, .. } => menu.rows * 9,
            Self::Form { form, .. } => form.buttons.len() as u32,
        }
    }
}

fn label(Icon { item, .. }: &Icon) -> String {
    item.name.as_deref().map_or_else(|| names::short(&item.id).replace('_', " "), without_colours)
}
