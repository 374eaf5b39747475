package dev.quarryruins.linkage;

import java.lang.reflect.Modifier;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** The server can register each event handler. */
final class HandlerCheck {
  private static final String HANDLER = "Lorg/bukkit/event/EventHandler;";
  private static final String LISTENER = "org/bukkit/event/Listener";
  private static final String EVENT = "org/bukkit/event/Event";
  private static final String LIST_GETTER = "()Lorg/bukkit/event/HandlerList;";

  static void run(Scope scope) {
    for (MethodNode method : scope.subject().methods) {
      if (AnnotationCheck.orNone(method.visibleAnnotations).stream()
          .anyMatch(it -> it.desc.equals(HANDLER))) {
        fault(scope, Type.getArgumentTypes(method.desc))
            .ifPresent(fault -> scope.report("the handler " + method.name + " " + fault));
      }
    }
  }

  private static Optional<String> fault(Scope scope, Type[] parameters) {
    if (!scope.real().isSubtype(scope.subject().name, LISTENER)
        && !Modifier.isAbstract(scope.subject().access)) {
      return Optional.of("is not in a Listener");
    }
    if (parameters.length != 1) {
      return Optional.of("must take one event");
    }
    String event = parameters[0].getInternalName();
    if (!scope.expects(event)) {
      return Optional.empty();
    }
    if (!scope.real().isSubtype(event, EVENT)) {
      return Optional.of("takes " + event + ", which is not an event");
    }
    boolean listed =
        scope
            .real()
            .member(event, "getHandlerList", LIST_GETTER)
            .filter(getter -> getter.is(Opcodes.ACC_STATIC))
            .isPresent();
    return listed
        ? Optional.empty()
        : Optional.of("takes " + event + ", which has no handler list");
  }

  private HandlerCheck() {}
}
