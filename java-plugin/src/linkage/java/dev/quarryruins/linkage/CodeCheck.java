package dev.quarryruins.linkage;

import java.lang.reflect.Modifier;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Instructions that rely on all of a type, where a declaration lists only a part. */
final class CodeCheck {
  static void run(Scope scope) {
    for (MethodNode method : scope.subject().methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        switch (instruction) {
          case TypeInsnNode made when made.getOpcode() == Opcodes.NEW -> creation(scope, made.desc);
          case InvokeDynamicInsnNode lambda
              when lambda.bsm.getOwner().endsWith("/LambdaMetafactory") ->
              lambda(scope, lambda);
          case MethodInsnNode call when call.name.equals("ordinal") -> enumSwitch(scope, call);
          default -> {}
        }
      }
    }
  }

  private static void creation(Scope scope, String name) {
    if (scope.real().type(name).filter(type -> Modifier.isAbstract(type.access)).isPresent()) {
      scope.report("creates " + name + ", which is abstract");
    }
  }

  private static void lambda(Scope scope, InvokeDynamicInsnNode lambda) {
    String type = Type.getReturnType(lambda.desc).getInternalName();
    for (Member method : scope.real().unimplemented(type)) {
      if (!method.name().equals(lambda.name)
          || !Type.getType(method.descriptor()).equals(lambda.bsmArgs[0])) {
        scope.report("has a lambda that does not implement " + method);
      }
    }
  }

  /** A switch that covers the declared constants compiles with no default, and throws on others. */
  private static void enumSwitch(Scope scope, MethodInsnNode ordinal) {
    AbstractInsnNode next = ordinal.getNext();
    LabelNode fallback =
        switch (next.getOpcode() == Opcodes.IALOAD ? next.getNext() : next) {
          case TableSwitchInsnNode table -> table.dflt;
          case LookupSwitchInsnNode lookup -> lookup.dflt;
          default -> null;
        };
    AbstractInsnNode first = fallback;
    while (first != null && first.getOpcode() < 0) {
      first = first.getNext();
    }
    if (first instanceof TypeInsnNode made && made.desc.equals("java/lang/MatchException")) {
      Set<String> left = constants(scope.real(), ordinal.owner);
      left.removeAll(constants(scope.declared(), ordinal.owner));
      if (!left.isEmpty()) {
        scope.report(
            "switches on %s with no default, and misses %s"
                .formatted(ordinal.owner, left.iterator().next()));
      }
    }
  }

  private static Set<String> constants(Hierarchy classes, String type) {
    Set<String> names = new TreeSet<>();
    classes.type(type).stream()
        .flatMap(Member::of)
        .filter(field -> field.is(Opcodes.ACC_ENUM))
        .forEach(field -> names.add(field.name()));
    return names;
  }

  private CodeCheck() {}
}
