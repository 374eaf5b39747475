//! `quarry demo`: a player and the bundled ruin. Every figure in the story is read off the server.

mod narrator;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use quarry_content::{Template, bundled};
use quarry_protocol::{AnchorId, AnchorInfo, AnchorState, BlockPos, Place, Rotation};
use quarry_sim::{CONSOLE, Options, PluginFolder, Server};

use crate::Exit;
use crate::output::{complain, counted, say};
use narrator::Narrator;

const RUIN: &str = "kiln";
const PLAYER: &str = "Ada";
const CORNER: BlockPos = BlockPos::new(0, 63, 0);
const MOMENT: Duration = Duration::from_secs(3);
const MOST_WAVES: usize = 20;

pub fn run() -> Exit {
    say("QuarryRuins on a simulated server, with the real core and a real database.");
    say(format!("The lines after a | are what {PLAYER} sees and hears."));
    match Demo::begin().and_then(Demo::play) {
        Ok(()) => Exit::Passed,
        Err(error) => {
            complain(format!("error: the demo went wrong: {error:#}"));
            Exit::Failed
        }
    }
}

struct Demo {
    server: Server,
    story: Narrator,
    template: Arc<Template>,
    id: AnchorId,
}

impl Demo {
    fn begin() -> Result<Self> {
        let folder = PluginFolder::empty()?;
        // Other ruins would grow around this one, and be counted among its blocks.
        folder
            .write("config.yml", "generation: { enabled: false }\nancient: { enabled: false }")?;
        let mut server = Server::new(folder, Options::default());
        let content = quarry_content::load(server.folder.path(), &bundled::catalog()).content;
        let template = content.template(RUIN).cloned().context("its ruin is not bundled")?;
        let mut story = Narrator::new(PLAYER);
        story.chapter(&server, format!("An admin types /qr spawn {} {CORNER}", template.id));
        let (corner, start) = (Place { world: server.main_world(), pos: CORNER }, server.ticks());
        let id =
            server.begin_ruin(&template.id, corner, Rotation::None).map_err(|it| anyhow!(it))?;
        ensure!(server.finish_work(id), "the ruin was never finished");
        let (blocks, ticks) = (server.changed_blocks().len(), server.ticks() - start);
        story
            .tell(&server, format!("{blocks} blocks change, a few at a time, over {ticks} ticks."));
        Ok(Self { server, story, template, id })
    }

    fn play(mut self) -> Result<()> {
        self.approach()?;
        self.try_a_shortcut()?;
        self.fight()?;
        self.collect();
        self.remove()?;
        let breaches = self.server.take_breaches();
        ensure!(breaches.is_empty(), "the core broke its contract: {}", breaches.join("; "));
        Ok(())
    }

    fn approach(&mut self) -> Result<()> {
        let centre = self.anchor()?.bounds.centre();
        self.story.chapter(&self.server, format!("{PLAYER} walks up"));
        self.server.join(PLAYER, self.server.at(centre.x, 64, centre.z - 100));
        for distance in [100, 30] {
            self.server.move_player(PLAYER, self.server.at(centre.x, 64, centre.z - distance));
            self.server.wait(MOMENT);
            let state = self.anchor()?.state.name();
            self.story
                .tell(&self.server, format!("From {distance} blocks away, the ruin is {state}."));
        }
        Ok(())
    }

    fn try_a_shortcut(&mut self) -> Result<()> {
        self.story.chapter(&self.server, format!("{PLAYER} looks for a shortcut"));
        let before = self.server.changed_blocks();
        let (wall, block) = before.last().context("the ruin has no blocks")?;
        self.story.tell(&self.server, "She swings a pickaxe at it, and then sets off TNT.");
        self.server.mine(PLAYER, *wall);
        self.server.explode(*wall, 4.0);
        self.server.wait(MOMENT);
        ensure!(self.server.block(*wall) == *block, "the ruin was not protected");
        let lost =
            before.iter().filter(|(place, block)| self.server.block(*place) != *block).count();
        self.story.tell(&self.server, format!("The ruin loses {}.", counted(lost, "block")));
        if let Some(chest) = self.chests().pop() {
            self.story.tell(&self.server, "She tries a chest.");
            self.server.click(PLAYER, chest);
            self.server.wait(MOMENT);
        }
        Ok(())
    }

    fn fight(&mut self) -> Result<()> {
        self.story.chapter(&self.server, format!("{PLAYER} fights"));
        for wave in 0..MOST_WAVES {
            if self.anchor()?.state == AnchorState::Cleared {
                return Ok(());
            }
            self.story.tell_of_mobs(&self.server, "Against her:");
            for (index, mob) in self.server.mobs().to_vec().into_iter().enumerate() {
                if (wave, index) == (1, 1) {
                    self.story.tell(&self.server, "The server crashes, and starts again.");
                    self.server.crash();
                    self.server.wait(MOMENT);
                    break;
                }
                // A stage can end, and take its mobs along, before all of them are dead.
                if self.server.mobs().iter().any(|living| living.id == mob.id) {
                    self.server.move_player(PLAYER, mob.place);
                    self.server.kill(mob.id, PLAYER);
                    self.server.wait(MOMENT);
                }
            }
        }
        Err(anyhow!("the ruin was never cleared"))
    }

    fn collect(&mut self) {
        self.story.chapter(&self.server, format!("{PLAYER} collects"));
        let chests = self.chests();
        let visits = chests.iter().map(|chest| ("opens the chest at", chest));
        for (verb, chest) in visits.chain(chests.first().map(|chest| ("goes back to", chest))) {
            self.story.tell(&self.server, format!("She {verb} {}.", chest.pos));
            self.server.click(PLAYER, *chest);
            self.server.wait(MOMENT);
        }
        self.story.tell(&self.server, "She types /qr reward.");
        self.server.run(PLAYER, "/qr reward");
        self.server.wait(MOMENT);
        let stacks = counted(self.server.player(PLAYER).inventory().stacks().len(), "stack");
        self.story.tell(&self.server, format!("She leaves with {stacks} in her inventory."));
    }

    fn remove(&mut self) -> Result<()> {
        let command = format!("/qr remove {}", self.id);
        self.story.chapter(&self.server, format!("An admin types {command}"));
        self.server.run(CONSOLE, &command);
        ensure!(self.server.finish_work(self.id), "the land was never restored");
        let (state, changed) = (self.anchor()?.state.name(), self.server.changed_blocks().len());
        ensure!(changed == 0, "{changed} blocks were left behind");
        let end = format!("The ruin is {state}, and every block is as the world generated it.");
        self.story.tell(&self.server, end);
        Ok(())
    }

    fn anchor(&mut self) -> Result<AnchorInfo> {
        self.server.anchor(self.id).context("the plugin has lost the ruin")
    }

    fn chests(&self) -> Vec<Place> {
        let (world, chests) = (self.server.main_world(), self.template.blueprint.chests.iter());
        chests.map(|chest| Place { world, pos: CORNER + chest.pos }).collect()
    }
}
