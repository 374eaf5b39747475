package org.black_ixx.playerpoints;

import dev.quarryruins.mock.Elsewhere;
import java.util.UUID;

public class PlayerPointsAPI {
  public int look(UUID player) {
    return (int) Elsewhere.balance;
  }

  public boolean give(UUID player, int amount) {
    return Elsewhere.move(amount);
  }

  public boolean take(UUID player, int amount) {
    return Elsewhere.move(-amount);
  }
}
