package dev.quarryruins.linkage;

import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/** Every type that a class names anywhere, in code, descriptors or signatures, exists. */
final class TypeCheck {
  static void run(Scope scope) {
    Set<String> names = new TreeSet<>();
    scope.subject().accept(new ClassRemapper(new ClassNode(), collector(names::add)));
    for (String name : names) {
      if (scope.isOurs(name) || isOnlyForTools(name)) {
        continue;
      }
      scope.requireIsolation(name, scope.marks(name));
      if (scope.expects(name) && scope.real().type(name).isEmpty()) {
        scope.report("names " + name + ", which does not exist");
      }
    }
  }

  static Remapper collector(Consumer<String> names) {
    return new Remapper(Opcodes.ASM9) {
      @Override
      public String map(String name) {
        names.accept(name);
        return name;
      }
    };
  }

  /** The JVM passes over an annotation whose class is missing. */
  private static boolean isOnlyForTools(String name) {
    return name.startsWith("org/jspecify/") || Mark.isMark(name);
  }

  private TypeCheck() {}
}
