package dev.quarryruins.integration;

import java.lang.invoke.MethodHandle;
import java.util.UUID;
import org.bukkit.OfflinePlayer;
import org.jspecify.annotations.Nullable;

/** PlayerPoints, which counts whole points in an int. */
final class PlayerPointsHook implements Bank {
  private final MethodHandle getApi;
  private final MethodHandle look;
  private final MethodHandle give;
  private final MethodHandle take;

  PlayerPointsHook(Foreign foreign) throws ReflectiveOperationException {
    Class<?> main = foreign.type("org.black_ixx.playerpoints.PlayerPoints");
    Class<?> api = foreign.type("org.black_ixx.playerpoints.PlayerPointsAPI");
    getApi = foreign.method(main, "getAPI", api).bindTo(foreign.plugin());
    look = foreign.method(api, "look", int.class, UUID.class);
    give = foreign.method(api, "give", boolean.class, UUID.class, int.class);
    take = foreign.method(api, "take", boolean.class, UUID.class, int.class);
  }

  @Override
  public double balance(OfflinePlayer player) throws Throwable {
    return (int) look.invoke(getApi.invoke(), player.getUniqueId());
  }

  @Override
  public @Nullable String move(OfflinePlayer player, double amount) throws Throwable {
    int points = Math.toIntExact(Math.round(Math.abs(amount)));
    boolean done =
        (boolean) (amount < 0 ? take : give).invoke(getApi.invoke(), player.getUniqueId(), points);
    return done ? null : "it said no";
  }
}
