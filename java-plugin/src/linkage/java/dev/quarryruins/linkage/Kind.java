package dev.quarryruins.linkage;

import java.lang.reflect.Modifier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** What sort of type a class file holds. Code compiled for one sort fails on another. */
enum Kind {
  CLASS("a class"),
  INTERFACE("an interface"),
  ENUM("an enum"),
  ANNOTATION("an annotation");

  private final String words;

  Kind(String words) {
    this.words = words;
  }

  static Kind of(ClassNode type) {
    if ((type.access & Opcodes.ACC_ANNOTATION) != 0) {
      return ANNOTATION;
    }
    if (Modifier.isInterface(type.access)) {
      return INTERFACE;
    }
    return (type.access & Opcodes.ACC_ENUM) != 0 ? ENUM : CLASS;
  }

  @Override
  public String toString() {
    return words;
  }
}
