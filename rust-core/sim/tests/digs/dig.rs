//! A server with one site, and the moves of a dig.

use std::ops::{Deref, DerefMut};

use quarry_protocol::{FloorInfo, SiteInfo};

use super::*;

pub const CATACOMB: &str = "catacomb";
pub const SHRINE: &str = "sunken-shrine";
pub const OBSERVATORY: &str = "observatory";

pub const COIN: &str = "quarryruins:relic_coin";
pub const KEY: &str = "quarryruins:ruin_key";
pub const TABLET: &str = "quarryruins:ancient_tablet";
pub const FRAGMENT: &str = "quarryruins:sigil_fragment";
pub const SENTINEL: &str = "wither_skeleton";
pub const GUARDIANS: [&str; 3] = ["husk", "drowned", "stray"];

pub struct Dig {
    pub server: Server,
    pub site: SiteInfo,
    /// The settings that a reload keeps.
    siting: String,
}

impl Deref for Dig {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}

impl DerefMut for Dig {
    fn deref_mut(&mut self) -> &mut Server {
        &mut self.server
    }
}

/// `ancient` is more of that section, as in a flow map.
fn config(siting: &str, ancient: &str) -> String {
    format!("generation: {{enabled: false}}\nancient: {{{siting}, {ancient}}}")
}

impl Dig {
    pub fn new(archetype: &str) -> Self {
        Self::with(archetype, "")
    }

    pub fn with(archetype: &str, ancient: &str) -> Self {
        Self::among(1, archetype, ancient)
    }

    /// Ada is on stratum 0 of the first site. Each vault holds a cake, and each find a bone.
    pub fn among(sites: usize, archetype: &str, ancient: &str) -> Self {
        let register = format!("register: {{count: {sites}, radius: 1500, pause-seconds: 0}}");
        Self::surveyed((archetype, sites), &register, ancient, |_| ())
    }

    /// Its stratum 0 is a room of one of the world's own structures.
    pub fn adopted(archetype: &str) -> Self {
        let register = "register: {count: 1, radius: 0}, enabled: false, adopt: ['pack:tomb']";
        Self::surveyed((archetype, 1), register, "", |server| {
            let room = Bounds::with_size(BlockPos::new(1, 10, 1), BlockPos::new(15, 7, 15));
            server.add_structure(server.main_world(), "pack:tomb", &[room]);
            server.run(CONSOLE, "/ruin admin generate");
        })
    }

    fn surveyed(
        (archetype, sites): (&str, usize),
        register: &str,
        ancient: &str,
        before: impl FnOnce(&mut Server),
    ) -> Self {
        let siting = format!("biomes: {{{archetype}: [plains]}}, {register}");
        let mut pack = Pack::new().only("crypt").with(|options| options.view_chunks = 2);
        let tables = format!("loottables/site_{}", archetype.replace('-', "_"));
        for stratum in 0..4 {
            pack = pack.file(&format!("{tables}_{stratum}.yml"), "entries: cake");
        }
        let mut server = pack
            .file(&format!("{tables}_finds.yml"), "entries: bone")
            .file("loottables/site_surface.yml", "entries: bone")
            .file("config.yml", config(&siting, ancient))
            .start();
        before(&mut server);
        for _ in 0..600 {
            if server.sites().len() < sites {
                server.run_ticks(10);
            }
        }
        assert_eq!(server.sites().len(), sites, "{:?}", server.complaints());
        server.save();
        let mut dig = Self { site: server.sites().remove(0), server, siting };
        dig.enter(ADA, 0);
        dig
    }

    pub fn reload(&mut self, ancient: &str) {
        let text = config(&self.siting, ancient);
        self.folder.write("config.yml", text).unwrap();
        self.say(CONSOLE, "/qr reload");
    }

    pub fn place(&self, pos: BlockPos) -> Place {
        Place { world: self.site.world, pos }
    }

    pub fn floor(&self, stratum: usize) -> FloorInfo {
        self.site.floors[stratum].clone()
    }

    /// Joins if need be.
    pub fn go(&mut self, name: &str, pos: BlockPos) {
        let place = self.place(pos);
        if !self.players().iter().any(|it| it.name == name && it.is_online()) {
            self.join(name, place);
        }
        self.move_player(name, place);
        self.run_ticks(21);
    }

    pub fn enter(&mut self, name: &str, stratum: usize) {
        self.go(name, self.floor(stratum).stand);
    }

    /// All that the player is told in chat during the deed and the second after it.
    pub fn hear(&mut self, name: &str, deed: impl FnOnce(&mut Self)) -> String {
        let before = self.told(name).count();
        deed(self);
        self.run_ticks(20);
        self.told(name).skip(before).collect::<Vec<_>>().join("\n")
    }

    pub fn touch(&mut self, name: &str, pos: BlockPos) {
        let place = self.place(pos);
        self.click(name, place);
    }

    pub fn open(&mut self, name: &str, stratum: usize) -> String {
        self.hear(name, |dig| dig.touch(name, dig.floor(stratum).vault))
    }

    pub fn use_held(&mut self, name: &str, item: &str) -> String {
        assert!(self.hold(name, item), "{name} has no {item}");
        self.hear(name, |dig| _ = dig.use_item(name, false))
    }

    pub fn buy(&mut self, name: &str, line: &str) -> String {
        self.say(name, "/ruin curator");
        self.hear(name, |dig| assert!(dig.press(name, line)))
    }

    /// The suspicious blocks that the world has on a floor.
    pub fn finds(&self, stratum: usize) -> Vec<BlockPos> {
        let kinds = "suspicious_sand suspicious_gravel";
        let places = self.blocks_in(self.site.world, self.floor(stratum).room, kinds);
        places.into_iter().map(|place| place.pos).collect()
    }

    pub fn brush_all(&mut self, name: &str, finds: &[BlockPos]) {
        for place in finds.iter().map(|pos| self.place(*pos)).collect::<Vec<_>>() {
            assert!(self.brush(name, place), "{} cannot be brushed", place.pos);
        }
        self.run_ticks(10);
    }

    pub fn break_block(&mut self, name: &str, pos: BlockPos) -> bool {
        let place = self.place(pos);
        let is_broken = self.mine(name, place);
        self.run_ticks(10);
        is_broken
    }

    pub fn break_walls(&mut self, name: &str, stratum: usize, count: usize) {
        let mut wall = self.floor(stratum).wall;
        wall.retain(|pos| !self.is(*pos, "air water"));
        wall[..count].iter().for_each(|pos| assert!(self.break_block(name, *pos)));
    }

    pub fn is(&self, pos: BlockPos, kinds: &str) -> bool {
        self.block(self.place(pos)).is(kinds)
    }

    pub fn kill_all(&mut self, name: &str, kinds: &[&str]) {
        kinds.iter().for_each(|kind| self.server.slay(name, kind, self.server.count(kind)));
    }

    /// Does all that a floor asks for, short of clicking its vault for the last time.
    pub fn prepare(&mut self, name: &str, stratum: usize) {
        let (floor, world) = (self.floor(stratum), self.site.world);
        self.enter(name, stratum);
        self.set_time(world, 18_000);
        floor.braziers.iter().chain(&floor.plug).for_each(|pos| self.touch(name, *pos));
        self.run_ticks(21);
        match stratum {
            0 => assert!(self.give(name, KEY, 1)),
            1 => {}
            _ => self.brush_all(name, &self.finds(stratum)[..=stratum]),
        }
        if stratum == 3 {
            self.open(name, 3);
            self.kill_all(name, &GUARDIANS);
        }
    }

    /// Empties the first so many vaults.
    pub fn excavate(&mut self, name: &str, strata: std::ops::Range<usize>) {
        for stratum in strata {
            self.prepare(name, stratum);
            assert_in(&self.open(name, stratum), "The vault is yours");
        }
    }

    pub fn screen_of(&mut self, name: &str, command: &str) -> String {
        self.say(name, command);
        let text = self.player(name).screen().expect("a screen is open").text();
        self.close_screen(name);
        text
    }

    pub fn alert(&mut self, name: &str) -> u32 {
        number_after(&self.screen_of(name, "/ruin"), "Alert: ") as u32
    }

    /// In hundredths.
    pub fn money(&mut self, name: &str) -> u64 {
        (number_after(&self.say(name, "/ruin balance"), "You have ") * 100.0).round() as u64
    }

    pub fn treasury(&mut self, name: &str) -> u64 {
        (number_after(&self.say(name, "/ruin treasury"), "holds ") * 100.0).round() as u64
    }

    pub fn xp(&mut self, name: &str) -> u32 {
        number_after(&self.say(name, "/ruin job"), "with ") as u32
    }

    pub fn make_admin(&mut self, name: &str) {
        self.player_mut(name).op = true;
    }
}

#[track_caller]
pub fn number_after(text: &str, lead: &str) -> f64 {
    let Some((_, rest)) = text.split_once(lead) else { panic!("{lead:?} is not in {text:?}") };
    rest.split_whitespace().next().unwrap().replace(',', "").parse().unwrap()
}

#[track_caller]
pub fn assert_in(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}
