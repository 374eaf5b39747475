package dev.quarryruins.linkage;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * What a declaration says is true of the real type. The compiler leans on more than the jar shows:
 * it inlines constants, casts to type arguments, trusts supertypes and accepts an override.
 */
final class DeclarationCheck {
  static void run(Scope scope) {
    ClassNode declared = scope.subject();
    if (Mark.isMark(declared.name)
        || declared.name.endsWith("/package-info")
        || !scope.expects(declared.name)) {
      return;
    }
    ClassNode real = scope.real().type(declared.name).orElse(null);
    if (real == null) {
      scope.report("is declared, but does not exist");
    } else if (Kind.of(real) != Kind.of(declared)) {
      scope.report("is declared as %s, but is %s".formatted(Kind.of(declared), Kind.of(real)));
    } else {
      if (Modifier.isPublic(declared.access) && !Modifier.isPublic(real.access)) {
        scope.report("is declared public, but is not");
      }
      for (ClassNode parent : scope.declared().lineage(declared.name)) {
        if (scope.expects(parent.name) && !scope.real().isSubtype(declared.name, parent.name)) {
          scope.report("is declared as a subtype of " + parent.name + ", but is not one");
        }
      }
      // javac adds a constructor where none is written. ReferenceCheck sees those that are used.
      Member.of(declared)
          .filter(member -> member.is(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED))
          .filter(member -> !member.is(Opcodes.ACC_SYNTHETIC) && !member.name().startsWith("<"))
          .filter(member -> scope.expects(member.marks()))
          .forEach(member -> compare(scope, member));
    }
  }

  private static void compare(Scope scope, Member declared) {
    Member real =
        scope
            .real()
            .member(declared.owner().name, declared.name(), declared.descriptor())
            .orElse(null);
    String says = "declares " + declared;
    if (real == null) {
      scope.report(says + ", which does not exist");
    } else if (real.is(Opcodes.ACC_STATIC) != declared.is(Opcodes.ACC_STATIC)) {
      scope.report(
          says + (real.is(Opcodes.ACC_STATIC) ? ", which is static" : ", which is not static"));
    } else if (declared.constant() != null && !declared.constant().equals(real.constant())) {
      scope.report(says + " = " + declared.constant() + ", but it is " + real.constant());
    } else if (declared.signature() != null && !typesIn(declared).equals(typesIn(real))) {
      scope.report(says + " with the types " + typesIn(declared) + ", but it has " + typesIn(real));
    }
  }

  /** The classes in its signature. The names of type variables are free to differ. */
  private static List<String> typesIn(Member member) {
    List<String> names = new ArrayList<>();
    String signature = Objects.requireNonNullElse(member.signature(), member.descriptor());
    TypeCheck.collector(names::add).mapSignature(signature, !member.descriptor().startsWith("("));
    return names;
  }

  private DeclarationCheck() {}
}
