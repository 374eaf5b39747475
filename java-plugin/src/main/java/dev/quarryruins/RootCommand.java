package dev.quarryruins;

import dev.quarryruins.host.Link;
import dev.quarryruins.player.Players;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Root;
import dev.quarryruins.protocol.Verdict;
import dev.quarryruins.server.Actors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bukkit.command.Command;
import org.bukkit.command.CommandExecutor;
import org.bukkit.command.CommandSender;
import org.bukkit.command.TabCompleter;

/** {@code /qr} or {@code /ruin}. The core parses it, checks permissions and words every answer. */
final class RootCommand implements CommandExecutor, TabCompleter {
  private static final String UNAVAILABLE =
      "§cQuarryRuins is not running after a fault. The server's log says why.";

  private final Link link;
  private final Actors actors;
  private final Players players;
  private final Root root;

  RootCommand(Root root, Parts parts) {
    this.root = root;
    this.link = parts.link;
    this.actors = parts.actors;
    this.players = parts.players;
  }

  @Override
  public boolean onCommand(CommandSender sender, Command command, String label, String[] args) {
    // The server makes an empty argument of each doubled space.
    List<String> words = Arrays.stream(args).filter(word -> !word.isEmpty()).toList();
    lines(new Query.Command(players.aiming(sender, null), root, words), List.of(UNAVAILABLE))
        .forEach(sender::sendMessage);
    return true;
  }

  @Override
  public List<String> onTabComplete(
      CommandSender sender, Command command, String label, String[] args) {
    List<String> words = args.length == 0 ? List.of("") : List.of(args);
    // Other plugins add to the list.
    return new ArrayList<>(lines(new Query.Complete(actors.of(sender), root, words), List.of()));
  }

  private List<String> lines(Query query, List<String> otherwise) {
    return link.ask(query) instanceof Verdict.Lines answer ? answer.lines() : otherwise;
  }
}
