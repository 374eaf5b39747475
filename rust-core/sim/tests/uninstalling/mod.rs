//! `/qr uninstall`.

mod creatures;
mod interruptions;
mod land;

use crate::migrating::assert_has;
use crate::support::*;

const DONE: &str = "The land is given back";
const ONE_SITE: &str = "generation: { enabled: false }
ancient: { register: { pause-seconds: 0, least-share: 0, count: 1, radius: 0, attempts: 2 } }";

fn pack() -> Pack {
    Pack::new().only("crypt").with(|options| options.view_chunks = 2)
}

/// Crypts along z 300, far from any player, and saved.
fn build_row(server: &mut Server, count: i32) {
    (0..count).for_each(|nth| _ = server.build("crypt", server.at(nth * 40 + 10, 63, 300)));
    server.save();
}

/// With a site in the chunk at 0 0.
fn with_site(pack: Pack) -> Server {
    let mut server = pack.file("config.yml", ONE_SITE).start();
    server.await_line("are built. See");
    server.save();
    server
}

trait Uninstalling {
    fn begin_uninstall(&mut self);
    /// Runs until the console hears this anew, and returns all that it heard meanwhile.
    fn await_line(&mut self, part: &str) -> String;
    fn take_all_down(&mut self) -> String;
    fn standing(&mut self) -> usize;
}

impl Uninstalling for Server {
    #[track_caller]
    fn begin_uninstall(&mut self) {
        self.run(CONSOLE, "/qr uninstall");
        assert_has(&self.run(CONSOLE, "/qr uninstall confirm").join("\n"), &["Uninstalling"]);
    }

    #[track_caller]
    fn await_line(&mut self, part: &str) -> String {
        let seen = self.told(CONSOLE).count();
        let said = |server: &Self| server.told(CONSOLE).skip(seen).collect::<Vec<_>>().join("\n");
        for _ in 0..3000 {
            self.tick();
            if said(self).contains(part) {
                return said(self);
            }
        }
        panic!("{part:?} never came:\n{}", said(self));
    }

    #[track_caller]
    fn take_all_down(&mut self) -> String {
        self.begin_uninstall();
        self.await_line(DONE)
    }

    fn standing(&mut self) -> usize {
        self.anchors().iter().filter(|anchor| anchor.state != AnchorState::Recycled).count()
    }
}
