package dev.quarryruins.claim;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.bukkit.plugin.Plugin;

/**
 * Another plugin's public members, found through its own class loader by their exact types.
 *
 * <p>{@link Class#getMethod} would load the types of every method of the class, and fail on those
 * that belong to a third plugin that is not installed. A handle needs only its own.
 */
record Foreign(Plugin plugin) {
  private static final MethodHandles.Lookup LOOKUP = MethodHandles.publicLookup();

  Class<?> type(String name) throws ClassNotFoundException {
    return Class.forName(name, false, plugin.getClass().getClassLoader());
  }

  MethodHandle method(Class<?> owner, String name, Class<?> result, Class<?>... parameters)
      throws ReflectiveOperationException {
    return LOOKUP.findVirtual(owner, name, MethodType.methodType(result, parameters));
  }

  MethodHandle staticMethod(Class<?> owner, String name, Class<?> result, Class<?>... parameters)
      throws ReflectiveOperationException {
    return LOOKUP.findStatic(owner, name, MethodType.methodType(result, parameters));
  }

  MethodHandle constructor(Class<?> owner, Class<?>... parameters)
      throws ReflectiveOperationException {
    return LOOKUP.findConstructor(owner, MethodType.methodType(void.class, parameters));
  }

  MethodHandle field(Class<?> owner, String name, Class<?> type)
      throws ReflectiveOperationException {
    return LOOKUP.findGetter(owner, name, type);
  }

  MethodHandle staticField(Class<?> owner, String name, Class<?> type)
      throws ReflectiveOperationException {
    return LOOKUP.findStaticGetter(owner, name, type);
  }
}
