package dev.quarryruins.server;

import dev.quarryruins.protocol.Actor;
import java.util.List;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;

/** Says who does something, with the permissions that they have at this moment. */
public final class Actors {
  private final List<String> nodes;

  public Actors(List<String> nodes) {
    this.nodes = nodes;
  }

  public Actor of(CommandSender sender) {
    return new Actor(
        sender instanceof Player player ? player.getUniqueId() : null,
        nodes.stream().filter(sender::hasPermission).toList());
  }
}
