package dev.quarryruins.bridge;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.concurrent.Callable;

/**
 * Loads the built jar afresh, as a server does on each reload, with the tests' helpers beside it.
 */
final class PluginLoader extends URLClassLoader {
  PluginLoader() throws IOException {
    super(
        new URL[] {
          Path.of(System.getProperty("quarry.jar")).toUri().toURL(),
          PluginLoader.class.getProtectionDomain().getCodeSource().getLocation()
        },
        new Libraries());
  }

  <T> T run(Class<? extends Callable<T>> task, Path folder) throws Exception {
    @SuppressWarnings("unchecked")
    Callable<T> copy =
        (Callable<T>) loadClass(task.getName()).getConstructor(Path.class).newInstance(folder);
    return copy.call();
  }

  /** The JDK and JUnit, and nothing of ours. */
  private static final class Libraries extends ClassLoader {
    Libraries() {
      super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.startsWith("dev.quarryruins.")) {
        throw new ClassNotFoundException(name);
      }
      return PluginLoader.class.getClassLoader().loadClass(name);
    }
  }
}
