package dev.quarryruins.integration;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import org.bukkit.plugin.Plugin;

/**
 * Another plugin's public members, found through its own class loader by their exact types.
 *
 * <p>{@link Class#getMethod} would load the types of every method of the class, and fail on those
 * that belong to a third plugin that is not installed. A handle needs only its own.
 */
public record Foreign(Plugin plugin) {
  private static final MethodHandles.Lookup LOOKUP = MethodHandles.publicLookup();

  public Class<?> type(String name) throws ClassNotFoundException {
    return Class.forName(name, false, plugin.getClass().getClassLoader());
  }

  public MethodHandle method(Class<?> owner, String name, Class<?> result, Class<?>... parameters)
      throws ReflectiveOperationException {
    return LOOKUP.findVirtual(owner, name, MethodType.methodType(result, parameters));
  }

  public MethodHandle staticMethod(
      Class<?> owner, String name, Class<?> result, Class<?>... parameters)
      throws ReflectiveOperationException {
    return LOOKUP.findStatic(owner, name, MethodType.methodType(result, parameters));
  }

  public MethodHandle constructor(Class<?> owner, Class<?>... parameters)
      throws ReflectiveOperationException {
    return LOOKUP.findConstructor(owner, MethodType.methodType(void.class, parameters));
  }

  public MethodHandle field(Class<?> owner, String name, Class<?> type)
      throws ReflectiveOperationException {
    return LOOKUP.findGetter(owner, name, type);
  }

  public MethodHandle staticField(Class<?> owner, String name, Class<?> type)
      throws ReflectiveOperationException {
    return LOOKUP.findStaticGetter(owner, name, type);
  }

  /**
   * For a plugin whose source is closed, where the type that a method returns is not known. Its
   * parameters are strings.
   */
  static Object call(Object target, String name, String... arguments) throws Throwable {
    Class<?>[] types = new Class<?>[arguments.length];
    Arrays.fill(types, String.class);
    return LOOKUP
        .unreflect(target.getClass().getMethod(name, types))
        .bindTo(target)
        .invokeWithArguments((Object[]) arguments);
  }
}
