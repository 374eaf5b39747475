//! `generators/*.yml`, and the `generation` section that lays a template's keys over one of them.

use std::collections::BTreeMap;

use super::barren;
use super::rule::Rule;
use crate::diagnostic::quoted;
use crate::folder::Location;
use crate::names::Names;
use crate::text::loose;
use crate::yaml::{Document, Field, Schema};
use crate::{Diagnostic, Placement, bundled};

pub(super) const KEYS: &str = "enabled weight environments worlds biomes layer y y-offset \
    heightmap whitelist-ground blacklist-ground priority spawn-chance spawn-in-water \
    spawn-in-lava spawn-in-void placement-attempts min-distance-others min-distance-same";
pub(super) const BAND_KEYS: &str = "min max";
pub(super) const FLATNESS_KEYS: &str = "radius max-variance max-errors";
pub(super) const REGION_KEYS: &str = "min-x min-z max-x max-z exclude";
pub(super) const PROBABILITY_KEYS: &str = "numerator denominator";

pub(super) const SCHEMA: Schema = Schema {
    read: &[
        ("", KEYS),
        ("y-band", BAND_KEYS),
        ("flatness", FLATNESS_KEYS),
        ("spawn-region", REGION_KEYS),
        ("probability", PROBABILITY_KEYS),
    ],
    unused: &[],
};

pub(crate) struct Profiles<'a> {
    names: &'a Names<'a>,
    /// By the loose spelling of their names. The rule is `None` if the file has an error.
    files: BTreeMap<String, (Location, Option<Rule>)>,
}

impl<'a> Profiles<'a> {
    pub fn read(
        folder: &Location,
        names: &'a Names<'a>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut files = BTreeMap::new();
        for (name, location) in folder.yaml_children(diagnostics) {
            let document = location.document().checked(&SCHEMA);
            if document.root().report().is_blank() {
                document
                    .root()
                    .warn("the file is empty, so no ruin grows by this profile")
                    .help("Upload it again, or delete it");
            }
            let rule = rule(&document, names);
            if let Some(placement) = rule.as_ref().and_then(Rule::if_enabled) {
                barren::faults(&placement, 1, names)
                    .iter()
                    .for_each(|it| it.report(document.root()));
            }
            diagnostics.extend(document.into_diagnostics());
            files.insert(name, (location, rule));
        }
        Self { names, files }
    }

    /// `None` if the template does not grow. `height` is its structure's.
    pub(super) fn placement(&self, section: Field<'_>, height: i32) -> Option<Placement> {
        let profile = section.given("profile");
        let base = profile.map_or(Some(Rule::default()), |field| self.resolve(field));
        let is_known = base.is_some();
        let mut rule = base.unwrap_or_default();
        let inherited = rule.if_enabled().map(|it| barren::faults(&it, 1, self.names));
        let errors = section.report().error_count();
        rule.overlay(section, self.names);
        if is_known && rule.enabled.is_none() && section.given("enabled").is_none() {
            let cause = match profile {
                Some(_) => "neither it nor its profile says `enabled: true`",
                None => "it has no `profile`",
            };
            section
                .note(format!("this ruin does not grow by itself: {cause}"))
                .help("Add `enabled: true`, or name a bundled profile such as `surface_overworld`");
        }
        let placement = rule.placement()?;
        if is_known && section.report().error_count() == errors {
            // The profile's own file has been told of those that it has by itself.
            let is_own =
                |fault: &&barren::Fault| !inherited.iter().flatten().any(|it| it == *fault);
            let faults = barren::faults(&placement, height, self.names);
            faults.iter().filter(is_own).for_each(|fault| fault.report(section));
        }
        Some(placement)
    }

    /// The owner's file, or else the bundled one.
    fn resolve(&self, field: Field<'_>) -> Option<Rule> {
        let written = field.word()?;
        let name = loose(written);
        let name = name.strip_suffix(".yml").unwrap_or(&name);
        if let Some((location, rule)) = self.files.get(name) {
            if rule.is_none() {
                field
                    .error(format!("the profile {} has errors", quoted(written)))
                    .help(format!("Mend {} first", location.shown()));
            }
            return rule.clone();
        }
        if let Some(file) = bundled::file(&format!("generators/{name}.yml")) {
            return rule(&Document::parse(file.path, file.bytes).checked(&SCHEMA), self.names);
        }
        let own = self.files.keys().map(String::as_str);
        field
            .error(format!("there is no profile {}", quoted(written)))
            .suggest(name, own.chain(bundled::stems("generators/").map(|stem| -> &str { stem })))
            .help("Each profile is a file: generators/<name>.yml");
        None
    }
}

fn rule(document: &Document, names: &Names<'_>) -> Option<Rule> {
    let mut rule = Rule::default();
    rule.overlay(document.root().section()?, names);
    (!document.has_errors()).then_some(rule)
}
