package dev.quarryruins.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.quarryruins.protocol.Item;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** Plays the crypt from spawn to removal. Public, so that a test can run it in another loader. */
public record WholeRuin(Path folder) implements Callable<ClassLoader> {
  /** Returns the loader whose copy of the library it used. */
  @Override
  public ClassLoader call() throws Exception {
    FakeServer server = new FakeServer();
    try (NativeCore core = NativeCore.start(Pack.startup(folder))) {
      Crypt crypt = Crypt.on(core, server);
      crypt.spawn();
      crypt.wake();
      crypt.clear();
      crypt.loot();
      crypt.remove();
      crypt.host().stop();
    }
    assertEquals(
        List.of(
            new Item("minecraft:diamond", 3, null, List.of(), List.of(), null, null, false, null)),
        server.inventory);
    return Natives.class.getClassLoader();
  }
}
