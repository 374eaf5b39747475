package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.quarryruins.platform.Extras;
import dev.quarryruins.protection.Guard;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The jar in a class loader from which some of Paper's classes are hidden. */
class FeatureDetectionTest {
  @Test
  void thisServerGetsAllOfPapersListeners() throws Exception {
    assertEquals(
        List.of("PaperSignListener", "PaperSupportListener", "PaperGolemListener"),
        listenersWithout());
  }

  @Test
  void aServerWithNoCopperGolemGetsNoListenerForIt() throws Exception {
    assertEquals(
        List.of("PaperSignListener", "PaperSupportListener"),
        listenersWithout("io.papermc.paper.event.entity.ItemTransporting"));
  }

  @Test
  void aServerWithNothingOfPapersGetsSpigotsListener() throws Exception {
    assertEquals(
        List.of("SpigotSignListener"),
        listenersWithout("io.papermc.", "com.destroystokyo.", "net.kyori."));
  }

  private static List<String> listenersWithout(String... hidden) throws Exception {
    ClassLoader server =
        new ClassLoader(FeatureDetectionTest.class.getClassLoader()) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith("dev.quarryruins.")
                || Arrays.stream(hidden).anyMatch(name::startsWith)) {
              throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
          }
        };
    URL jar = Path.of(System.getProperty("quarry.jar")).toUri().toURL();
    try (URLClassLoader plugin = new URLClassLoader(new URL[] {jar}, server)) {
      List<?> listeners =
          (List<?>)
              plugin
                  .loadClass(Extras.class.getName())
                  .getMethod("listeners", plugin.loadClass(Guard.class.getName()))
                  .invoke(null, (Object) null);
      for (Object listener : listeners) {
        // As a server does to register it, which throws if an event's class is missing.
        assertEquals(1, listener.getClass().getDeclaredMethods().length);
      }
      return listeners.stream().map(listener -> listener.getClass().getSimpleName()).toList();
    }
  }
}
