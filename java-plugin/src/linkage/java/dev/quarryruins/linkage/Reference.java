package dev.quarryruins.linkage;

import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A use of a field or a method, as an instruction or a method handle. */
record Reference(
    String owner,
    String name,
    String descriptor,
    boolean isStatic,
    boolean writes,
    boolean onInterface) {
  static Stream<Reference> in(AbstractInsnNode instruction) {
    int op = instruction.getOpcode();
    return switch (instruction) {
      case FieldInsnNode field ->
          Stream.of(
              new Reference(
                  field.owner,
                  field.name,
                  field.desc,
                  op == Opcodes.GETSTATIC || op == Opcodes.PUTSTATIC,
                  op == Opcodes.PUTFIELD || op == Opcodes.PUTSTATIC,
                  false));
      case MethodInsnNode call ->
          Stream.of(
              new Reference(
                  call.owner, call.name, call.desc, op == Opcodes.INVOKESTATIC, false, call.itf));
      case InvokeDynamicInsnNode dynamic ->
          Stream.of(dynamic.bsmArgs)
              .filter(Handle.class::isInstance)
              .map(handle -> of((Handle) handle));
      default -> Stream.empty();
    };
  }

  /** javac makes handles that read a field or call a method, and none that writes. */
  private static Reference of(Handle handle) {
    boolean isStatic =
        handle.getTag() == Opcodes.H_INVOKESTATIC || handle.getTag() == Opcodes.H_GETSTATIC;
    return new Reference(
        handle.getOwner(),
        handle.getName(),
        handle.getDesc(),
        isStatic,
        false,
        handle.isInterface());
  }

  @Override
  public String toString() {
    return Member.describe(owner, name, descriptor);
  }
}
