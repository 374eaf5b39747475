package dev.quarryruins;

import dev.quarryruins.land.Skies;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.PayOutcome;
import dev.quarryruins.protocol.SpawnRefusal;
import dev.quarryruins.world.Probes;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answer to an action during which the server, or another plugin, threw. */
final class Fallbacks {
  /** Null if there is none. Holds, inspections and grants catch, and answer for themselves. */
  static @Nullable Event answer(Action action, String reason) {
    return switch (action) {
      case Action.ReadBlocks a -> new Event.BlockWorkFailed(a.task(), reason);
      case Action.WriteBlocks a -> new Event.BlockWorkFailed(a.task(), reason);
      case Action.Vet a -> new Event.BlockWorkFailed(a.task(), reason);
      case Action.ReadBiomes a -> new Event.BiomesRead(a.task(), List.of());
      case Action.ReadLight a -> new Event.LightRead(a.task(), Skies.light(null, a.blocks()));
      case Action.ReadStructures a -> new Event.StructuresRead(a.task(), List.of());
      case Action.Probe a -> new Event.Probed(a.task(), Probes.fills(null, a.bounds()));
      case Action.RollTable a -> new Event.TableRolled(a.task(), null);
      case Action.Stock a -> new Event.Stocked(a.task(), false);
      case Action.Spawn a -> new Event.SpawnRefused(a.lease(), SpawnRefusal.CANCELLED);
      case Action.ShowMenu a -> new Event.ScreenClosed(a.player(), a.screen());
      case Action.ShowForm a -> new Event.FormFailed(a.player(), a.screen());
      case Action.Pay a -> new Event.Paid(a.task(), new PayOutcome.Unknown(reason));
      case Action.ReadBalance a -> new Event.BalanceRead(a.task(), null);
      case Action.Consult a ->
          new Event.Consulted(
              a.task(), Collections.<@Nullable String>nCopies(a.placeholders().size(), null));
      case Action.Propose a -> new Event.Decided(a.task(), true);
      default -> null;
    };
  }

  private Fallbacks() {}
}
