package dev.quarryruins.linkage;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Resolves names as a JVM would with this class path. */
final class Hierarchy {
  private final List<ClassFiles> path;
  private final Map<String, Optional<ClassNode>> jdk = new HashMap<>();

  Hierarchy(ClassFiles... path) {
    this.path = List.of(path);
  }

  Optional<ClassNode> type(String name) {
    return path.stream()
        .flatMap(files -> files.find(name).stream())
        .findFirst()
        .or(() -> jdk.computeIfAbsent(name, ClassFiles::inJdk));
  }

  /** The type itself, its superclasses in order, then all their interfaces. */
  List<ClassNode> lineage(String name) {
    List<ClassNode> found = new ArrayList<>();
    for (Optional<ClassNode> next = type(name); next.isPresent(); ) {
      found.add(next.get());
      next = Optional.ofNullable(next.get().superName).flatMap(this::type);
    }
    for (int i = 0; i < found.size(); i++) {
      for (String parent : found.get(i).interfaces) {
        type(parent).filter(type -> !found.contains(type)).ifPresent(found::add);
      }
    }
    return found;
  }

  boolean isSubtype(String name, String parent) {
    return lineage(name).stream().anyMatch(type -> type.name.equals(parent));
  }

  Optional<Member> member(String owner, String name, String descriptor) {
    return candidates(owner, name, descriptor).findFirst();
  }

  /** The abstract methods that a call on an instance of this type would find no body for. */
  List<Member> unimplemented(String type) {
    return lineage(type).stream()
        .flatMap(Member::of)
        .filter(method -> method.is(Opcodes.ACC_ABSTRACT) && !hasBody(type, method))
        .toList();
  }

  /** A class's method wins. Among interfaces, just one of the most specific must have a body. */
  private boolean hasBody(String type, Member method) {
    List<Member> all = candidates(type, method.name(), method.descriptor()).toList();
    if (!Modifier.isInterface(all.getFirst().owner().access)) {
      return !all.getFirst().is(Opcodes.ACC_ABSTRACT);
    }
    return all.stream()
            .filter(one -> !one.is(Opcodes.ACC_ABSTRACT))
            .filter(
                one ->
                    all.stream()
                            .filter(other -> isSubtype(other.owner().name, one.owner().name))
                            .count()
                        == 1)
            .count()
        == 1;
  }

  private Stream<Member> candidates(String owner, String name, String descriptor) {
    return lineage(owner).stream()
        .flatMap(Member::of)
        .filter(member -> member.name().equals(name) && member.descriptor().equals(descriptor))
        .filter(member -> member.owner().name.equals(owner) || isInherited(member));
  }

  private static boolean isInherited(Member member) {
    boolean interfaceMethod =
        Modifier.isInterface(member.owner().access) && member.descriptor().startsWith("(");
    return !member.name().equals("<init>") && (!interfaceMethod || member.isInstanceMethod());
  }
}
