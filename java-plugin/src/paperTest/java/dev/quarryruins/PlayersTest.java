package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Actor;
import dev.quarryruins.protocol.Bar;
import dev.quarryruins.protocol.BarColor;
import dev.quarryruins.protocol.BarStyle;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.PlayerState;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Root;
import dev.quarryruins.protocol.Verdict;
import java.util.List;
import java.util.UUID;
import org.bukkit.GameMode;
import org.bukkit.boss.BossBar;
import org.junit.jupiter.api.Test;

class PlayersTest extends OnScriptedCore {
  @Test
  void aMoveIsReportedOnlyWhenTheStateChanges() {
    TestPlayer ada = join("ada");
    ada.teleport(world.at(8.9, 64.5, 8.1));
    assertEquals(List.of(), heard());
    ada.teleport(world.at(50, 64, 50));
    ada.teleport(world.at(-0.5, 64, 8));
    ada.setLevel(30);
    ada.setGameMode(GameMode.SPECTATOR);
    assertEquals(
        List.of(
            new Event.PlayerMoved(ada.getUniqueId(), new PlayerState(place(-1, 64, 8), true, 30))),
        heard());
  }

  @Test
  void aPlayerIsToldShownAndSaved() {
    TestPlayer ada = join("ada");
    UUID id = ada.getUniqueId();
    apply(
        new Action.Title(id, "title", "subtitle"),
        new Action.Chat(id, "§aChat"),
        new Action.ActionBar(id, "§caction bar"),
        new Action.Sound(id, "minecraft:block.bell.use", 0.5f),
        new Action.SavePlayer(id));
    assertEquals(List.of("title", "subtitle", "Chat", "action bar"), ada.told());
    assertEquals("minecraft:block.bell.use", ada.getHeardSounds().getFirst().getSound());
    assertEquals(0.5f, ada.getHeardSounds().getFirst().getPitch());
    assertEquals(1, ada.saves);
  }

  @Test
  void aPlayerHasOneBarUntilItIsHiddenOrTheyQuit() {
    TestPlayer ada = join("ada");
    UUID id = ada.getUniqueId();
    Action second =
        new Action.ShowBar(id, new Bar("second", 0.25f, BarColor.RED, BarStyle.SEGMENTED6));
    apply(new Action.ShowBar(id, new Bar("first", 1, BarColor.BLUE, BarStyle.SOLID)), second);
    BossBar bar = only(BossBar.class, server.barsOf(ada));
    assertEquals(
        "second 0.25 RED SEGMENTED_6",
        bar.getTitle() + " " + bar.getProgress() + " " + bar.getColor() + " " + bar.getStyle());
    apply(new Action.HideBar(id));
    assertEquals(List.of(), server.barsOf(ada));
    apply(second);
    ada.disconnect();
    assertEquals(List.of(), server.barsOf(ada));
  }

  @Test
  void aCommandCarriesTheSendersPermissionsAndItsLinesComeBack() {
    TestPlayer ada = join("ada");
    core.judge = query -> new Verdict.Lines(List.of("one", "two"));
    ada.performCommand("qruins info  7");
    assertEquals(List.of("one", "two"), ada.told());
    ada.setOp(true);
    assertEquals(List.of("one", "two"), server.getCommandTabComplete(ada, "qr spawn "));
    assertEquals(
        List.of(
            new Query.Command(
                new Actor(ada.getUniqueId(), List.of("quarryruins.command.help")),
                Root.QR,
                List.of("info", "7")),
            new Query.Complete(
                new Actor(ada.getUniqueId(), SETUP.permissions()), Root.QR, List.of("spawn", ""))),
        core.queries);
  }
}
