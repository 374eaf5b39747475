package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.claim.Claims;
import dev.quarryruins.host.Area;
import dev.quarryruins.host.Faults;
import dev.quarryruins.protocol.Objection;
import java.lang.reflect.Proxy;
import java.util.function.Function;
import org.bukkit.Server;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginManager;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A plugin of the right name without the classes. The stand-ins are on the shim's own class path,
 * so this shows whose loader is asked too. MockBukkit cannot hold such a plugin, hence the proxies.
 */
class ClaimLinkTest extends OnScriptedCore {
  private static final ClassLoader WITHOUT_STAND_INS =
      new ClassLoader(Plugin.class.getClassLoader()) {
        @Override
        protected Class<?> loadClass(String type, boolean resolve) throws ClassNotFoundException {
          if (type.matches("(com.sk89q|com.palmergames|com.massivecraft|dev.kitteh|me)[.].*")) {
            throw new ClassNotFoundException(type);
          }
          return super.loadClass(type, resolve);
        }
      };

  @ParameterizedTest
  @EnumSource
  void aHookThatCannotLinkIsLoggedAtTheStartAndRefuses(ClaimPlugin known) {
    Plugin ours = server.getPluginManager().getPlugin("QuarryRuins");
    Plugin theirs = changed(Plugin.class, ours, "getName", args -> known.pluginName);
    PluginManager plugins =
        changed(
            PluginManager.class,
            server.getPluginManager(),
            "getPlugin",
            args -> args[0].equals(known.pluginName) ? theirs : null);
    Server host = changed(Server.class, server, "getPluginManager", args -> plugins);
    Claims claims =
        new Claims(
            changed(Plugin.class, ours, "getServer", args -> host),
            new Faults(ours.getLogger(), () -> 0));

    claims.link();
    assertEquals(1, takeWarnings("Asking " + known.pluginName));

    Objection objection = claims.checks(new Area(0, 0, 5, 5)).getFirst().run(world);
    Objection.HookFailed failed = assertInstanceOf(Objection.HookFailed.class, objection);
    assertEquals(known.pluginName, failed.by());
    assertTrue(failed.reason().startsWith("its API is not the one expected"), failed::reason);
  }

  private static <T> T changed(
      Class<T> type, T real, String name, Function<Object[], Object> answer) {
    return type.cast(
        Proxy.newProxyInstance(
            WITHOUT_STAND_INS,
            new Class<?>[] {type},
            (proxy, method, args) ->
                method.getName().equals(name) ? answer.apply(args) : method.invoke(real, args)));
  }
}
