package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.quarryruins.api.ClaimProvider;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.Objection;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.MockBukkit;

/** Providers, registered as another plugin would. */
class ClaimProviderTest extends OnScriptedCore {
  private static final Bounds BOX = box(-20, 60, 5, 40, 70, 33);

  private final Plugin plots = MockBukkit.createMockPlugin("Plots");

  @Test
  void aProviderIsAskedOnceAboutTheWholeBox() {
    List<List<Object>> asked = new ArrayList<>();
    register(
        plots,
        (in, minX, minZ, maxX, maxZ) -> {
          asked.add(List.of(in, minX, minZ, maxX, maxZ));
          return false;
        });
    assertNull(vet(BOX, false));
    assertEquals(List.of(List.<Object>of(world, -20, 5, 40, 33)), asked);
  }

  @Test
  void oneClaimAmongTheProvidersRefusesUntilItsProviderIsUnregistered() {
    register(MockBukkit.createMockPlugin("Empty"), (in, minX, minZ, maxX, maxZ) -> false);
    register(plots, (in, minX, minZ, maxX, maxZ) -> true);
    assertEquals(new Objection.Claim("Plots"), vet(BOX, true));
    server.getServicesManager().unregisterAll(plots);
    assertNull(vet(BOX, true));
  }

  @Test
  void aProviderThatThrowsEvenAnErrorRefuses() {
    register(
        plots,
        (in, minX, minZ, maxX, maxZ) -> {
          throw new AssertionError("still loading");
        });
    assertEquals(new Objection.HookFailed("Plots", "still loading"), vet(BOX, true));
    assertEquals(1, takeWarnings("Asking Plots"));
  }

  @Test
  void aProvidersPluginRefusesWhileItIsDisabled() {
    register(plots, (in, minX, minZ, maxX, maxZ) -> false);
    server.getPluginManager().disablePlugin(plots);
    server.getServicesManager().unregisterAll(plots);
    assertEquals(new Objection.HookFailed("Plots", "it is disabled"), vet(BOX, true));
    server.getPluginManager().enablePlugin(plots);
    assertNull(vet(BOX, true));
  }

  private void register(Plugin owner, ClaimProvider provider) {
    server
        .getServicesManager()
        .register(ClaimProvider.class, provider, owner, ServicePriority.Normal);
  }
}
