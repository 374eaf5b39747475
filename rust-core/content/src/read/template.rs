//! A template's folder, and its `template.yml`.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::base::{self, Main, STRUCTURE_FILE};
use super::blueprint::{Around, BlueprintFile};
use super::library::Name;
use super::marker::Markers;
use super::pattern::pattern;
use super::shelf::{Shelf, palette_name};
use super::{Context, entry, foundation, guide, item, mask, profile, template_id, vessel};
use crate::compose::{Piece, Slot};
use crate::folder::Location;
use crate::suggest::closest;
use crate::yaml::{Document, Field, Schema};
use crate::{
    Composed, Diagnostic, Entry, GuideItem, Recipe, Setting, Severity, Template, Titles, VesselLoot,
};

pub(super) const SCHEMA: Schema = Schema {
    read: &[
        ("", "id display respawn adoption icon guide_item"),
        ("guide-item", "ref material name lore model-data consumable"),
        ("loot", "mode container-table container-tables"),
        ("structure", "file builder palette rotation command-blocks marker-blocks marker-signs"),
        ("structure", "target-mask source-skip source-mask replace-blocks"),
        ("generation", "profile"),
        ("generation", profile::KEYS),
        ("generation.y-band", profile::BAND_KEYS),
        ("generation.flatness", profile::FLATNESS_KEYS),
        ("generation.spawn-region", profile::REGION_KEYS),
        ("generation.probability", profile::PROBABILITY_KEYS),
        ("foundation", "enabled max-depth ignore-water blend-radius match-terrain materials"),
        ("reward", "clear-table repeat"),
        ("entry", entry::TEMPLATE_KEYS),
        ("session", "cleanup-on-empty"),
        ("titles", "enter-new enter-explored clear"),
    ],
    unused: &[("session", "mode time-limit")],
};

/// Its files are parsed, and what they refer to is not yet looked up.
pub(super) struct TemplateFolder {
    folder: Location,
    /// As it is written.
    id: String,
    document: Document,
    blueprint: BlueprintFile,
}

impl TemplateFolder {
    /// `None` if it is skipped. `folders_by_id` has the ids that earlier folders took.
    pub fn open(
        folder: Location,
        folders_by_id: &mut BTreeMap<String, String>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Self> {
        let (file, blueprint) = (folder.yaml_child("template"), folder.yaml_child("blueprint"));
        warn_of_strays(&folder, [&file, &blueprint], diagnostics);
        if !file.exists() && !folder.child(STRUCTURE_FILE).exists() {
            let message = "this folder has no template.yml and no structure.nbt, and is skipped";
            let problem = folder.problem(Severity::Warning, message);
            diagnostics.push(problem.with_help("They go directly in templates/<id>/"));
            return None;
        }
        let document = file.document().checked(&SCHEMA);
        document.root().section();
        let id = template_id::read(document.root(), &folder, folders_by_id);
        Some(Self { folder, id, document, blueprint: BlueprintFile::open(&blueprint) })
    }

    pub fn name(&self) -> &str {
        self.folder.name()
    }

    pub fn id(&self) -> String {
        self.id.to_lowercase()
    }

    pub fn references(&self) -> Vec<Name> {
        let palette = self.document.root().under("structure").and_then(|it| it.given("palette"));
        let palette = palette.and_then(Field::word).map(|name| Name::Palette(palette_name(name)));
        self.blueprint.references().chain(palette).collect()
    }

    /// `None` if it is left out. `diagnostics` has only this folder's.
    pub fn read(
        self,
        context: &Context<'_>,
        shelf: &Shelf,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<(Template, Piece)> {
        let (id, root) = (self.id(), self.document.root());
        let value = |section, key| root.under(section)?.given(key);
        let display = root.given("display").and_then(Field::text).unwrap_or(self.id);
        let icon = root.given("icon").and_then(|field| item::base_item_id(field, context.names));
        let guide = guide::item(root, context.names);
        let loot = root.under("loot").map(|it| vessel::loot(it, context)).unwrap_or_default();
        let respawn = root.given("respawn").map_or(Some(Duration::ZERO), respawn);
        let cleanup_on_empty = value("session", "cleanup-on-empty").and_then(Field::duration);
        let rotation = value("structure", "rotation").and_then(random_rotation);
        let clear_table = value("reward", "clear-table").and_then(|f| context.tables.resolve(f));
        let repeat_rewards = value("reward", "repeat").and_then(Field::switch).unwrap_or(false);
        let titles = root.under("titles").map(titles).unwrap_or_default();
        let entry = root.under("entry").map(entry::read).unwrap_or_default();
        let foundation =
            root.under("foundation").and_then(|it| foundation::read(it, context.names));
        let target_mask = root.under("structure").and_then(|it| mask::target(it, context.names));
        let adoptable = root.given("adoption").and_then(Field::switch).unwrap_or(true);
        let mut main = base::read(root, &self.folder, (context, shelf), diagnostics);
        let is_fixed = |_: &&Main| self.blueprint.references().next().is_none();
        let height =
            main.as_ref().filter(is_fixed).and_then(Main::file).map_or(1, |it| it.size().y);
        let placement =
            root.under("generation").and_then(|it| context.profiles.placement(it, height));

        // While `respawn` is unreadable, a gate gets the benefit of the doubt.
        let respawns = respawn.is_none_or(|delay| !delay.is_zero()) || root.report().is_partial();
        diagnostics.extend(self.document.into_diagnostics());
        let around = Around { main: main.as_ref(), respawns, is_part: shelf.parts.contains(&id) };
        let read = self.blueprint.read((context, shelf), around, diagnostics);
        let markers = main.as_mut().and_then(|main| main.markers.take());
        diagnostics.extend(markers.into_iter().flat_map(Markers::into_diagnostics));
        if diagnostics.iter().any(Diagnostic::is_error) {
            return None;
        }
        let (Main { base, filter, .. }, (plan, own_plugin)) = (main?, read?);
        let recipe = Arc::new(Recipe::new(base, plan, filter));
        let parts = recipe.base.rooms().chain(recipe.plan.slots.iter().flat_map(Slot::pieces));
        let missing_plugin = own_plugin.or(parts.filter_map(|it| it.missing_plugin.clone()).next());
        let plain = plain(id.clone(), display, &recipe);
        let template = Template {
            icon: icon.unwrap_or_else(|| plain.icon.clone()),
            guide,
            loot,
            respawn: respawn.filter(|delay| !delay.is_zero()),
            cleanup_on_empty: cleanup_on_empty.unwrap_or(plain.cleanup_on_empty),
            random_rotation: rotation.unwrap_or(false),
            titles,
            entry,
            clear_table,
            repeat_rewards,
            placement: placement.filter(|_| missing_plugin.is_none()),
            missing_plugin: missing_plugin.clone(),
            foundation,
            target_mask,
            adoptable,
            ..plain
        };
        Some((template, Piece { id, recipe, missing_plugin }))
    }
}

/// With the default for each key of `template.yml`.
pub(super) fn plain(id: String, display: String, recipe: &Arc<Recipe>) -> Template {
    let Composed { structure, blueprint, .. } = recipe.compose(&Setting::default());
    Template {
        id,
        display,
        icon: "minecraft:filled_map".to_owned(),
        guide: GuideItem::default(),
        loot: VesselLoot::default(),
        respawn: None,
        cleanup_on_empty: Duration::from_secs(60),
        structure,
        random_rotation: false,
        titles: Titles::default(),
        entry: Entry::default(),
        clear_table: None,
        repeat_rewards: false,
        missing_plugin: None,
        blueprint,
        recipe: recipe.varies().then(|| recipe.clone()),
        placement: None,
        foundation: None,
        target_mask: None,
        adoptable: true,
    }
}

/// A misnamed blueprint would otherwise leave a ruin with no mobs and no word of why.
fn warn_of_strays(folder: &Location, expected: [&Location; 2], diagnostics: &mut Vec<Diagnostic>) {
    let missing = || expected.iter().filter(|file| !file.exists()).map(|file| file.name());
    for file in folder.children(diagnostics) {
        let is_text = file.yaml_stem().is_some() || file.name().ends_with(".txt");
        if let Some(meant) = closest(file.name(), missing()).filter(|_| is_text) {
            let problem = file.problem(Severity::Warning, "this file is not read");
            diagnostics.push(problem.with_help(format!("Did you mean `{meant}`?")));
        } else if file.name() == "pack.yml" {
            diagnostics.push(file.problem(Severity::Note, "this plugin has no use for it"));
        }
    }
}

fn respawn(field: Field<'_>) -> Option<Duration> {
    match field.word()?.to_ascii_lowercase().as_str() {
        "never" | "none" | "false" | "no" | "off" => Some(Duration::ZERO),
        _ => field.duration(),
    }
}

fn random_rotation(field: Field<'_>) -> Option<bool> {
    field.choice(&[("none", false), ("random", true)])
}

fn titles(section: Field<'_>) -> Titles {
    let title = |key| pattern(section.get(key)?, &["ruin"]);
    Titles {
        enter_new: title("enter-new"),
        enter_explored: title("enter-explored"),
        clear: title("clear"),
    }
}
