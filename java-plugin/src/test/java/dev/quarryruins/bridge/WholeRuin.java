package dev.quarryruins.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.quarryruins.protocol.Item;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** Plays the crypt from spawn to removal. Public, so that a test can run it in another loader. */
public record WholeRuin(Path folder) implements Callable<ClassLoader> {
  /** For a JVM on another system, in the folder that Gradle's {@code wholeRuin} fills. */
  public static void main(String[] args) throws Exception {
    System.setProperty("quarry.pack", "pack");
    new WholeRuin(Pack.copyTo(Files.createTempDirectory(Path.of("").toAbsolutePath(), "run")))
        .call();
    System.out.println("A whole ruin was played with " + Platform.current().resource());
  }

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
