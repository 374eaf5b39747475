//! Placing ruins as an admin does, and asking the plugin's API about them.

use quarry_protocol::{AnchorId, AnchorInfo, ApiCall, Place, Query, Rotation, SiteInfo, Verdict};

use crate::{CONSOLE, Server};

/// Half an hour, which is far more than the largest structure takes on the smallest budget.
const LONGEST_WORK_TICKS: u32 = 36_000;
/// A ruin that is put together anew each time gets its anchor once a worker has done so.
const COMPOSING_TICKS: u32 = 5;

impl Server {
    /// Types `/qr spawn` at the console. The error is the plugin's answer, when no ruin came of it.
    pub fn begin_ruin(
        &mut self,
        template: &str,
        corner: Place,
        rotation: Rotation,
    ) -> Result<AnchorId, String> {
        let before = self.anchor_at(corner).map(|anchor| anchor.id);
        let (world, degrees) = (&self.world(corner.world).name, rotation.degrees());
        let command = format!("/qr spawn {template} {} {world} {degrees}", corner.pos);
        let heard = self.told(CONSOLE).count();
        self.run(CONSOLE, &command);
        for _ in 0..COMPOSING_TICKS {
            if let Some(anchor) = self.anchor_at(corner).filter(|it| Some(it.id) != before) {
                return Ok(anchor.id);
            }
            self.tick();
        }
        Err(self.told(CONSOLE).skip(heard).collect::<Vec<_>>().join(" "))
    }

    /// Ticks until the ruin is built, or its land restored. False if that never happens.
    pub fn finish_work(&mut self, id: AnchorId) -> bool {
        (0..LONGEST_WORK_TICKS).find_map(|_| match self.anchor(id) {
            Some(anchor) if anchor.under_work => {
                self.tick();
                None
            }
            anchor => Some(anchor.is_some()),
        }) == Some(true)
    }

    pub fn anchor(&mut self, id: AnchorId) -> Option<AnchorInfo> {
        self.ask_anchor(Query::Anchor { id })
    }

    pub fn anchor_at(&mut self, place: Place) -> Option<AnchorInfo> {
        self.ask_anchor(Query::AnchorAt { place })
    }

    /// Recycled ones too.
    pub fn anchors(&mut self) -> Vec<AnchorInfo> {
        (1..).map_while(|id| self.anchor(AnchorId(id))).collect()
    }

    /// The ancient sites that are built.
    pub fn sites(&mut self) -> Vec<SiteInfo> {
        match self.ask(Query::Sites) {
            Some(Verdict::Sites { sites }) => sites,
            _ => Vec::new(),
        }
    }

    /// As another plugin calls the Java API. `None` when there is no core to answer.
    pub fn api(&mut self, call: ApiCall) -> Option<Verdict> {
        self.ask(Query::Api { call })
    }

    fn ask_anchor(&mut self, query: Query) -> Option<AnchorInfo> {
        match self.ask(query)? {
            Verdict::Anchor { anchor } => anchor,
            _ => None,
        }
    }
}
