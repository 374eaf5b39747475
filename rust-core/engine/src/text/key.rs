//! The messages, by their keys in the language files.

macro_rules! keys {
    ($($key:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Key {
            $($key,)*
        }

        impl Key {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$key,)*];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$key => $name,)*
                }
            }
        }
    };
}

keys! {
    Prefix = "prefix",
    FightApproach = "fight.approach",
    FightTitleNew = "fight.title-new",
    FightTitleExplored = "fight.title-explored",
    FightSubtitleExplored = "fight.subtitle-explored",
    FightStageName = "fight.stage-name",
    FightStageTitle = "fight.stage-title",
    FightStageSubtitle = "fight.stage-subtitle",
    FightStageBar = "fight.stage-bar",
    FightGateBar = "fight.gate-bar",
    FightBossBar = "fight.boss-bar",
    FightBossTitle = "fight.boss-title",
    FightBossSubtitle = "fight.boss-subtitle",
    FightTitleCleared = "fight.title-cleared",
    FightRearmed = "fight.rearmed",
    FightAdopted = "fight.adopted",
    ProtectionLocked = "protection.locked",
    ProtectionUnderWork = "protection.under-work",
    ProtectionNoBuilding = "protection.no-building",
    ProtectionChestAwaited = "protection.chest-awaited",
    ProtectionChestBeside = "protection.chest-beside",
    ChestNeedsClear = "chest.needs-clear",
    ChestNeedsStage = "chest.needs-stage",
    ChestNotEarned = "chest.not-earned",
    ChestClaimed = "chest.claimed",
    ChestTaken = "chest.taken",
    ChestEmpty = "chest.empty",
    RewardReceived = "reward.received",
    RewardEarned = "reward.earned",
    RewardNoRoom = "reward.no-room",
    RewardUnknownItem = "reward.unknown-item",
    RewardWaiting = "reward.waiting",
    RewardNone = "reward.none",
    RewardCollecting = "reward.collecting",
    CommandUnknown = "command.unknown",
    CommandUnknownSuggest = "command.unknown-suggest",
    CommandNoPermission = "command.no-permission",
    CommandPlayersOnly = "command.players-only",
    CommandUsage = "command.usage",
    CommandBadNumber = "command.bad-number",
    CommandNoAnchor = "command.no-anchor",
    CommandRecycled = "command.recycled",
    CommandWorldNotLoaded = "command.world-not-loaded",
    CommandMore = "command.more",
    HelpHeader = "help.header",
    HelpLine = "help.line",
    HelpHelp = "help.help",
    HelpVersion = "help.version",
    HelpList = "help.list",
    HelpNear = "help.near",
    HelpReward = "help.reward",
    HelpSpawn = "help.spawn",
    HelpRemove = "help.remove",
    HelpTp = "help.tp",
    HelpInfo = "help.info",
    HelpReload = "help.reload",
    HelpWhy = "help.why",
    HelpGentest = "help.gentest",
    HelpScatter = "help.scatter",
    HelpGenstruct = "help.genstruct",
    HelpCheck = "help.check",
    VersionLine = "version.line",
    ListHeader = "list.header",
    ListLine = "list.line",
    ListNone = "list.none",
    NearHeader = "near.header",
    NearLine = "near.line",
    NearNone = "near.none",
    SpawnNoTemplate = "spawn.no-template",
    SpawnNoTemplateSuggest = "spawn.no-template-suggest",
    SpawnNoWorld = "spawn.no-world",
    SpawnBadRotation = "spawn.bad-rotation",
    SpawnNeedsPosition = "spawn.needs-position",
    SpawnNeedsPlugin = "spawn.needs-plugin",
    SpawnOutOfWorld = "spawn.out-of-world",
    SpawnBeyondEdge = "spawn.beyond-edge",
    SpawnWorldGone = "spawn.world-gone",
    SpawnOverlap = "spawn.overlap",
    SpawnStarted = "spawn.started",
    SpawnDone = "spawn.done",
    RemoveStarted = "remove.started",
    RemoveWaits = "remove.waits",
    RemoveKeptBlocks = "remove.kept-blocks",
    RemoveDone = "remove.done",
    TpDone = "tp.done",
    InfoNoneHere = "info.none-here",
    InfoHeader = "info.header",
    InfoState = "info.state",
    InfoLocked = "info.locked",
    InfoUnlocked = "info.unlocked",
    InfoBuilding = "info.building",
    InfoRestoring = "info.restoring",
    InfoAdopted = "info.adopted",
    InfoMissingTemplate = "info.missing-template",
    InfoPlace = "info.place",
    InfoStage = "info.stage",
    InfoKills = "info.kills",
    InfoGate = "info.gate",
    InfoMobs = "info.mobs",
    InfoShare = "info.share",
    GenerationGrew = "generation.grew",
    GenerationBatchStarted = "generation.batch-started",
    GenerationBatchRunning = "generation.batch-running",
    GenerationBatchDone = "generation.batch-done",
    GenstructNoPalette = "genstruct.no-palette",
    GenstructPlan = "genstruct.plan",
    GenstructRoom = "genstruct.room",
    GenstructStarted = "genstruct.started",
    WhyHeader = "why.header",
    WhyDisabled = "why.disabled",
    WhyTemplate = "why.template",
    WhyReason = "why.reason",
    WhyUnassigned = "why.unassigned",
    WhyNoProfile = "why.no-profile",
    WhyNeedsPlugin = "why.needs-plugin",
    WhyWrongWorld = "why.wrong-world",
    WhyNoWeight = "why.no-weight",
    ReasonBiome = "reason.biome",
    ReasonBorder = "reason.border",
    ReasonBuilt = "reason.built",
    ReasonBusy = "reason.busy",
    ReasonChance = "reason.chance",
    ReasonChanged = "reason.changed",
    ReasonClaim = "reason.claim",
    ReasonCliff = "reason.cliff",
    ReasonDensity = "reason.density",
    ReasonExposed = "reason.exposed",
    ReasonGround = "reason.ground",
    ReasonHeight = "reason.height",
    ReasonHollow = "reason.hollow",
    ReasonHookFailed = "reason.hook-failed",
    ReasonLava = "reason.lava",
    ReasonLivedIn = "reason.lived-in",
    ReasonNoGround = "reason.no-ground",
    ReasonNoSea = "reason.no-sea",
    ReasonNoTemplate = "reason.no-template",
    ReasonNotLoaded = "reason.not-loaded",
    ReasonObstructed = "reason.obstructed",
    ReasonPlayer = "reason.player",
    ReasonPriority = "reason.priority",
    ReasonRegion = "reason.region",
    ReasonShallow = "reason.shallow",
    ReasonSpacing = "reason.spacing",
    ReasonSpacingSame = "reason.spacing-same",
    ReasonStructure = "reason.structure",
    ReasonUneven = "reason.uneven",
    ReasonWater = "reason.water",
    ContentReading = "content.reading",
    ContentLoaded = "content.loaded",
    ContentRefused = "content.refused",
    ContentChecked = "content.checked",
    ContentError = "content.error",
    ContentWarning = "content.warning",
    ContentNote = "content.note",
    ContentMore = "content.more",
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use quarry_content::bundled;

    use super::*;

    #[test]
    fn the_english_file_has_exactly_these_messages() {
        let empty = tempfile::tempdir().unwrap();
        let content = quarry_content::load(empty.path(), &bundled::catalog()).content;
        let in_file: BTreeSet<_> = content.messages.keys().map(String::as_str).collect();
        assert_eq!(in_file, Key::ALL.iter().map(|key| key.name()).collect());
    }
}
