package dev.quarryruins.server;

import dev.quarryruins.protocol.Actor;
import dev.quarryruins.protocol.Setup;
import java.util.List;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;

/** Says who does something, with the permissions that they have at this moment. */
public final class Actors {
  private final Setup setup;

  public Actors(Setup setup) {
    this.setup = setup;
  }

  public Actor of(CommandSender sender) {
    return among(setup.permissions(), sender);
  }

  /** With only the permissions that bear on a change of blocks. */
  public Actor changer(Player player) {
    return among(setup.changePermissions(), player);
  }

  private static Actor among(List<String> nodes, CommandSender sender) {
    return new Actor(
        sender instanceof Player player ? player.getUniqueId() : null,
        nodes.stream().filter(sender::hasPermission).toList());
  }
}
