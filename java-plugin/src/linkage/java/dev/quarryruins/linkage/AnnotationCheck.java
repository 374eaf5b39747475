package dev.quarryruins.linkage;

import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The server will find each annotation, and can read its values. */
final class AnnotationCheck {
  static void run(Scope scope) {
    ClassNode subject = scope.subject();
    check(scope, subject.visibleAnnotations, subject.invisibleAnnotations);
    subject.fields.forEach(
        field -> check(scope, field.visibleAnnotations, field.invisibleAnnotations));
    subject.methods.forEach(
        method -> check(scope, method.visibleAnnotations, method.invisibleAnnotations));
  }

  static List<AnnotationNode> orNone(@Nullable List<AnnotationNode> annotations) {
    return annotations == null ? List.of() : annotations;
  }

  private static void check(
      Scope scope,
      @Nullable List<AnnotationNode> visible,
      @Nullable List<AnnotationNode> invisible) {
    for (AnnotationNode annotation : orNone(visible)) {
      type(scope, annotation).ifPresent(type -> elements(scope, type, annotation));
    }
    for (AnnotationNode annotation : orNone(invisible)) {
      type(scope, annotation)
          .filter(AnnotationCheck::isKeptAtRunTime)
          .ifPresent(
              type ->
                  scope.report(
                      "has @" + type.name + ", whose declaration lacks @Retention(RUNTIME)"));
    }
  }

  private static Optional<ClassNode> type(Scope scope, AnnotationNode annotation) {
    return scope.real().type(Type.getType(annotation.desc).getInternalName());
  }

  private static boolean isKeptAtRunTime(ClassNode type) {
    return orNone(type.visibleAnnotations).stream()
        .filter(meta -> meta.desc.equals("Ljava/lang/annotation/Retention;"))
        .anyMatch(retention -> ((String[]) retention.values.get(1))[1].equals("RUNTIME"));
  }

  /** DeclarationCheck has compared the types of the elements, and the enum constants. */
  private static void elements(Scope scope, ClassNode type, AnnotationNode annotation) {
    Set<Object> given = new HashSet<>();
    for (int i = 0; annotation.values != null && i < annotation.values.size(); i += 2) {
      given.add(annotation.values.get(i));
    }
    for (MethodNode element : type.methods) {
      if (Modifier.isAbstract(element.access)
          && element.annotationDefault == null
          && !given.contains(element.name)) {
        scope.report("has @%s with no %s, which has no default".formatted(type.name, element.name));
      }
    }
  }

  private AnnotationCheck() {}
}
