package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.TestPlayer;
import java.util.Set;
import java.util.stream.Collectors;
import org.bukkit.command.CommandSender;
import org.bukkit.permissions.Permission;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code /qr} under the permissions of the jar's own plugin.yml. */
class CommandTest extends OnRealCore {
  private TestPlayer ada;

  @BeforeEach
  void joinAda() {
    ada = server.join("ada", world.at(500, 64, 500));
  }

  @Test
  void completionOffersOnlyWhatTheSenderMayRun() {
    assertEquals(
        Set.of(
            "activate",
            "codex",
            "enter",
            "guide",
            "help",
            "list",
            "near",
            "party",
            "reroll",
            "reward",
            "version"),
        complete(ada, ""));
    assertEquals(Set.of(), complete(ada, "spawn "));
    assertEquals(Set.of("reload", "remove", "reroll", "reward"), complete(admin, "re"));
    assertEquals(Set.of("crypt"), complete(admin, "spawn cr"));
    String id = buildCrypt();
    admin.teleport(world.at(100, 64, 5));
    ticks(1);
    assertEquals(Set.of(id), complete(admin, "remove "));
  }

  @Test
  void aPlayerIsToldWhichPermissionTheyLack() {
    assertSays("You need the permission quarryruins.command.spawn", run(ada, "spawn crypt"));
    assertSays("crypt", run(ada, "list"));
    assertSays("MockBukkit", run(ada, "version"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"quarryruins.command.check", "quarryruins.admin", "qinhruins.admin"})
  void aCommandsOwnNodeOrEitherAdminNodeGrantsIt(String node) {
    ada.addAttachment(plugin, node, true);
    run(ada, "check");
    until("the check answers", () -> ada.wasTold("Errors: 0"));
  }

  @ParameterizedTest
  @CsvSource({"qr, quarryruins.command.", "ruin, quarryruins.ruin."})
  void everyCommandsNodeIsDeclaredAndGivenToAdmins(String command, String prefix) {
    Set<String> declared =
        plugin.getPluginMeta().getPermissions().stream()
            .map(Permission::getName)
            .filter(node -> node.startsWith(prefix))
            .map(node -> node.substring(prefix.length()).replaceAll("\\..*", ""))
            .collect(Collectors.toSet());
    assertEquals(declared, Set.copyOf(server.getCommandTabComplete(admin, command + " ")));
  }

  @Test
  void theConsoleIsNoPlayer() {
    server.dispatchCommand(server.getConsoleSender(), "qr spawn crypt");
    assertSays("From the console, give a position", server.getConsoleSender().nextMessage());
  }

  @Test
  void anAdminIsTakenToARuin() {
    run(admin, "tp " + buildCrypt());
    until("the admin arrives", () -> admin.getLocation().distance(world.at(5, 65, 5)) < 20);
  }

  private Set<String> complete(CommandSender sender, String rest) {
    return Set.copyOf(server.getCommandTabComplete(sender, "qr " + rest));
  }

  private static void assertSays(String expected, String text) {
    assertTrue(text.contains(expected), text);
  }
}
