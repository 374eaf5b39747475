package dev.quarryruins.linkage;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Every field and method that a class uses resolves, in the way in which it is used. */
final class ReferenceCheck {
  static void run(Scope scope) {
    for (MethodNode method : scope.subject().methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        // The compiler's --release has checked the JDK's own members.
        Reference.in(instruction)
            .filter(use -> !use.owner().startsWith("java/") && !use.owner().startsWith("["))
            .forEach(use -> check(scope, use));
      }
    }
  }

  private static void check(Scope scope, Reference use) {
    List<Mark> marks = new ArrayList<>();
    scope
        .declared()
        .member(use.owner(), use.name(), use.descriptor())
        .filter(declared -> !scope.isOurs(declared.owner().name))
        .ifPresent(
            declared -> {
              marks.addAll(declared.marks());
              marks.addAll(scope.marks(declared.owner().name));
            });
    scope.requireIsolation(use.toString(), marks);
    // TypeCheck reports an owner that is missing.
    Optional<ClassNode> owner = scope.real().type(use.owner());
    if (scope.expects(marks) && scope.expects(use.owner()) && owner.isPresent()) {
      fault(scope, use, owner.get()).ifPresent(fault -> scope.report("uses " + use + ", " + fault));
    }
  }

  private static Optional<String> fault(Scope scope, Reference use, ClassNode owner) {
    if (use.descriptor().startsWith("(")
        && use.onInterface() != Modifier.isInterface(owner.access)) {
      return Optional.of("but its owner is " + Kind.of(owner));
    }
    Member found = scope.real().member(use.owner(), use.name(), use.descriptor()).orElse(null);
    if (found == null) {
      return Optional.of("which does not exist");
    }
    if (scope.isOurs(found.owner().name)) {
      return Optional.empty();
    }
    if (found.is(Opcodes.ACC_STATIC) != use.isStatic()) {
      return Optional.of(use.isStatic() ? "which is not static" : "which is static");
    }
    if (use.writes() && found.is(Opcodes.ACC_FINAL)) {
      return Optional.of("which is final");
    }
    boolean inherited =
        found.is(Opcodes.ACC_PROTECTED)
            && scope.real().isSubtype(scope.subject().name, found.owner().name);
    return found.is(Opcodes.ACC_PUBLIC) || inherited
        ? Optional.empty()
        : Optional.of("which is not public");
  }

  private ReferenceCheck() {}
}
