use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

pub use quarry_structure::site::{Archetype, Budget};

/// Where ancient sites go, and what is built there.
#[derive(Clone, Debug, PartialEq)]
pub struct SiteSettings {
    /// Whether the survey starts by itself. Sites that are built play either way.
    pub enabled: bool,
    /// `None` for the first world that is like the Overworld.
    pub world: Option<String>,
    pub count: u32,
    /// Between centres, as on a map.
    pub spacing: u32,
    /// From the world's spawn.
    pub radius: u32,
    /// Of the sites, for each archetype, where the world allows it.
    pub least_share: f64,
    /// A chunk that players have been near for this long is refused.
    pub inhabited: Duration,
    /// The survey gives up after so many chunks in a row that will not do.
    pub attempts: u32,
    /// After each chunk that the survey loads.
    pub pause: Duration,
    /// By the biome's key. Any other has catacombs.
    pub biomes: BTreeMap<String, Archetype>,
    /// The keys of the world's structures that a site may adopt.
    pub adopt: BTreeSet<String>,
    pub strata: u8,
    /// Every carved chamber lies wholly below this height.
    pub below_y: i32,
    pub budget: Budget,
}

const SHRINE_BIOMES: &str = "ocean deep_ocean cold_ocean deep_cold_ocean frozen_ocean \
    deep_frozen_ocean lukewarm_ocean deep_lukewarm_ocean warm_ocean river frozen_river swamp \
    mangrove_swamp beach snowy_beach stony_shore jungle sparse_jungle bamboo_jungle";
const OBSERVATORY_BIOMES: &str = "jagged_peaks frozen_peaks stony_peaks snowy_slopes meadow \
    grove cherry_grove windswept_hills windswept_gravelly_hills windswept_forest desert badlands \
    eroded_badlands wooded_badlands snowy_plains snowy_taiga ice_spikes";

impl Default for SiteSettings {
    fn default() -> Self {
        let key = |name: &str| format!("minecraft:{name}");
        let biomes = [
            (SHRINE_BIOMES, Archetype::SunkenShrine),
            (OBSERVATORY_BIOMES, Archetype::Observatory),
        ];
        let biomes = biomes.into_iter().flat_map(|(names, archetype)| {
            names.split_whitespace().map(move |name| (key(name), archetype))
        });
        Self {
            enabled: true,
            world: None,
            count: 60,
            spacing: 400,
            radius: 5000,
            least_share: 0.2,
            inhabited: Duration::from_secs(3600),
            attempts: 500,
            pause: Duration::from_millis(500),
            biomes: biomes.collect(),
            adopt: ["ancient_city", "mineshaft"].map(key).into(),
            strata: 4,
            below_y: 0,
            budget: Budget::default(),
        }
    }
}

impl SiteSettings {
    pub fn archetype_of(&self, biome: &str) -> Archetype {
        self.biomes.get(biome).copied().unwrap_or(Archetype::Catacomb)
    }
}
