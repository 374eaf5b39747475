package dev.quarryruins.linkage;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** A field or a method, and the class that declares it. */
record Member(
    ClassNode owner,
    String name,
    String descriptor,
    int access,
    @Nullable String signature,
    @Nullable Object constant,
    List<Mark> marks) {
  static Stream<Member> of(ClassNode owner) {
    return Stream.concat(
        owner.fields.stream().map(field -> of(owner, field)),
        owner.methods.stream().map(method -> of(owner, method)));
  }

  private static Member of(ClassNode owner, FieldNode field) {
    return new Member(
        owner,
        field.name,
        field.desc,
        field.access,
        field.signature,
        field.value,
        Mark.among(field.invisibleAnnotations));
  }

  private static Member of(ClassNode owner, MethodNode method) {
    return new Member(
        owner,
        method.name,
        method.desc,
        method.access,
        method.signature,
        null,
        Mark.among(method.invisibleAnnotations));
  }

  static String describe(String owner, String name, String descriptor) {
    return owner + "." + name + (descriptor.startsWith("(") ? "" : ":") + descriptor;
  }

  /** Whether it has any of these access flags. */
  boolean is(int flags) {
    return (access & flags) != 0;
  }

  boolean isInstanceMethod() {
    return descriptor.startsWith("(")
        && !name.startsWith("<")
        && !is(Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE);
  }

  @Override
  public String toString() {
    return describe(owner.name, name, descriptor);
  }
}
