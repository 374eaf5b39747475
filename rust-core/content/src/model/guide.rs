use quarry_protocol::{Gesture, Item};

/// The `guide` section of `config.yml`.
#[derive(Clone, Debug, PartialEq)]
pub struct GuideSettings {
    pub display: GuideDisplay,
    pub texts: GuideTexts,
    pub search_radius: u32,
    /// A player this near to the ruin's centre has arrived.
    pub discover_radius: u32,
    /// At least 1.
    pub refresh_ticks: u32,
    /// What cancels, besides the command.
    pub exit: Option<Gesture>,
    pub trail: Option<Trail>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuideDisplay {
    Title,
    ActionBar,
    None,
}

/// Each is in place of the language file's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GuideTexts {
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub action_bar: Option<String>,
    pub not_found: Option<String>,
    pub other_world: Option<String>,
    pub search_fail: Option<String>,
    pub confirm_title: Option<String>,
    pub yes: Option<String>,
    pub no: Option<String>,
}

/// Particles that point the way, a block apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub particle: String,
    pub points: u32,
    pub size: f32,
    pub min_distance: f64,
    pub near_distance: f64,
    /// `0xRRGGBB`.
    pub near_color: u32,
    pub far_color: u32,
}

/// What a template's guide looks like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuideItem {
    /// With no mark. Where a vanilla item has no name or lore, the language file's are used.
    pub item: Item,
    /// It is spent on arrival.
    pub consumable: bool,
}

impl Default for GuideItem {
    fn default() -> Self {
        Self { item: Item::plain("minecraft:compass", 1), consumable: true }
    }
}
