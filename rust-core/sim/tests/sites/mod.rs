//! Where ancient sites go, and how the survey gets them there.

mod adopting;
mod commands;
mod interruptions;
mod refusals;
mod register;

use quarry_protocol::SiteInfo;

use crate::support::*;

/// More than any survey here needs.
const MOST_TICKS: u32 = 12_000;

/// `register` and `ancient` are further keys of those sections.
fn pack(register: &str, ancient: &str) -> Pack {
    Pack::new().only("crypt").file("config.yml", config(register, ancient))
}

fn config(register: &str, ancient: &str) -> String {
    format!(
        "generation: {{enabled: false}}\n\
         ancient: {{register: {{pause-seconds: 0, least-share: 0, {register}}}, {ancient}}}"
    )
}

/// The keys for one site, which can only go in the chunk at 0 0.
const AT_SPAWN: &str = "count: 1, radius: 0, attempts: 2";

/// Its survey waits for `/ruin admin generate`, so that the land can be prepared.
fn idle(register: &str) -> Server {
    pack(register, "enabled: false").start()
}

trait Surveying {
    /// Runs until the console hears that the survey is over.
    fn survey(&mut self) -> Vec<SiteInfo>;
    /// Likewise after `/ruin admin generate`.
    fn generate(&mut self) -> Vec<SiteInfo>;
    fn console(&self) -> String;
    /// Whether every part of the site is in the world.
    fn assert_whole(&self, site: &SiteInfo);
}

impl Surveying for Server {
    #[track_caller]
    fn survey(&mut self) -> Vec<SiteInfo> {
        let mut seen = self.journal().len();
        for _ in 0..MOST_TICKS {
            self.tick();
            let is_end =
                |text: &str| text.contains("are built. See") || text.contains("room for only");
            if self.journal()[seen..].iter().any(|line| is_end(&line.text)) {
                return self.sites();
            }
            seen = self.journal().len();
        }
        panic!("the survey never ended:\n{}", self.console());
    }

    #[track_caller]
    fn generate(&mut self) -> Vec<SiteInfo> {
        self.run(CONSOLE, "/ruin admin generate");
        self.survey()
    }

    fn console(&self) -> String {
        let lines = self.journal().iter().filter(|line| line.to == CONSOLE);
        lines.map(|line| format!("{}\n", line.text)).collect()
    }

    #[track_caller]
    fn assert_whole(&self, site: &SiteInfo) {
        let at = |pos| Place { world: site.world, pos };
        for pos in site.floors.iter().flat_map(|floor| &floor.finds).chain(&site.finds) {
            assert!(self.buried(at(*pos)), "no find at {pos}");
            assert!(!self.block(at(pos.offset(0, -1, 0))).is("air water"), "{pos} would fall");
        }
        assert!(self.block(at(site.surface)).is("air"));
        for floor in &site.floors {
            assert!(self.block(at(floor.vault)).is("chest"), "no vault at {}", floor.vault);
            assert!(floor.plates.iter().all(|pos| self.block(at(*pos)).is("*_pressure_plate")));
            assert!(
                floor.wall.len() >= 12
                    && floor.wall.iter().all(|it| !self.block(at(*it)).is("air"))
            );
        }
    }
}
