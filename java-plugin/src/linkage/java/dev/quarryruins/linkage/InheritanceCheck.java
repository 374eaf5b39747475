package dev.quarryruins.linkage;

import java.lang.reflect.Modifier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** A class can extend and implement what it does, and leaves no method without a body. */
final class InheritanceCheck {
  static void run(Scope scope) {
    ClassNode subject = scope.subject();
    parent(scope, subject.superName, Kind.CLASS);
    subject.interfaces.forEach(name -> parent(scope, name, Kind.INTERFACE));
    if (!Modifier.isAbstract(subject.access)) {
      scope
          .real()
          .unimplemented(subject.name)
          .forEach(method -> scope.report("does not implement " + method));
    }
    for (Member method : Member.of(subject).filter(Member::isInstanceMethod).toList()) {
      scope
          .real()
          .member(subject.superName, method.name(), method.descriptor())
          .filter(parent -> parent.isInstanceMethod() && parent.is(Opcodes.ACC_FINAL))
          .ifPresent(parent -> scope.report("overrides " + parent + ", which is final"));
    }
  }

  private static void parent(Scope scope, String name, Kind expected) {
    ClassNode parent = scope.real().type(name).orElse(null);
    if (parent == null || scope.isOurs(name)) {
      return;
    }
    if (Kind.of(parent) != expected) {
      scope.report(
          "inherits from %s as %s, but it is %s".formatted(name, expected, Kind.of(parent)));
    } else if (Modifier.isFinal(parent.access) || parent.permittedSubclasses != null) {
      scope.report("inherits from " + name + ", which is final or sealed");
    }
  }

  private InheritanceCheck() {}
}
