package dev.quarryruins.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassLoaderTest {
  @TempDir Path folder;

  @Test
  void aReloadStartsInTheSameFolderOnANewCopyOfTheLibrary() throws Exception {
    Pack.copyTo(folder);
    try (PluginLoader first = new PluginLoader();
        PluginLoader second = new PluginLoader()) {
      assertSame(first, first.run(WholeRuin.class, folder));
      List<Path> firstCopy = libraries();
      try (AutoCloseable core = second.run(Opening.class, folder)) {
        assertSame(second, core.getClass().getClassLoader());
      }
      assertEquals(1, firstCopy.size());
      assertNotEquals(firstCopy, libraries());
    }
  }

  @Test
  void twoLoadersPlayAtOnce() throws Exception {
    try (PluginLoader first = new PluginLoader();
        PluginLoader second = new PluginLoader();
        ExecutorService threads = Executors.newFixedThreadPool(2)) {
      Future<ClassLoader> one =
          threads.submit(() -> first.run(WholeRuin.class, Pack.copyTo(folder.resolve("one"))));
      Future<ClassLoader> two =
          threads.submit(() -> second.run(WholeRuin.class, Pack.copyTo(folder.resolve("two"))));
      assertSame(first, one.get());
      assertSame(second, two.get());
    }
  }

  /** The JVM would unmap the library under the core's running threads. */
  @Test
  void aCoreThatIsNotClosedKeepsItsLoaderAlive() throws Exception {
    WeakReference<ClassLoader> loader = abandonACore();
    System.gc();
    assertNotNull(loader.get());
  }

  private WeakReference<ClassLoader> abandonACore() throws Exception {
    try (PluginLoader loader = new PluginLoader()) {
      loader.run(Opening.class, Pack.copyTo(folder));
      return new WeakReference<>(loader);
    }
  }

  private List<Path> libraries() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("native"))) {
      return files.toList();
    }
  }

  public record Opening(Path folder) implements Callable<AutoCloseable> {
    @Override
    public AutoCloseable call() throws CoreUnavailableException {
      return NativeCore.start(Pack.startup(folder));
    }
  }
}
