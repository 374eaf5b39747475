package dev.quarryruins.linkage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;

/** An annotation that says that not every server has a type or a member. */
sealed interface Mark {
  record PaperOnly() implements Mark {}

  record SpigotOnly() implements Mark {}

  record OtherPlugin() implements Mark {}

  record Since(String version) implements Mark {}

  Set<String> NAMES = Set.of("PaperOnly", "SpigotOnly", "OtherPlugin", "Since");

  static List<Mark> among(@Nullable List<AnnotationNode> annotations) {
    List<Mark> marks = new ArrayList<>();
    for (AnnotationNode annotation :
        annotations == null ? List.<AnnotationNode>of() : annotations) {
      switch (simpleName(Type.getType(annotation.desc).getInternalName())) {
        case "PaperOnly" -> marks.add(new PaperOnly());
        case "SpigotOnly" -> marks.add(new SpigotOnly());
        case "OtherPlugin" -> marks.add(new OtherPlugin());
        case "Since" -> marks.add(new Since((String) annotation.values.get(1)));
        default -> {}
      }
    }
    return marks;
  }

  static boolean isMark(String type) {
    return NAMES.contains(simpleName(type));
  }

  /** Whether Paper at this version lacks what is so marked. */
  default boolean absentFrom(String version) {
    return this instanceof SpigotOnly
        || this instanceof OtherPlugin
        || (this instanceof Since since && compare(since.version(), version) > 0);
  }

  /** Whether a class with this mark is only loaded where {@code other} holds. */
  default boolean implies(Mark other) {
    return (this instanceof Since mine && other instanceof Since theirs)
        ? compare(mine.version(), theirs.version()) >= 0
        : equals(other);
  }

  default String source() {
    return "@"
        + getClass().getSimpleName()
        + (this instanceof Since since ? "(\"" + since.version() + "\")" : "");
  }

  private static String simpleName(String type) {
    return type.substring(type.lastIndexOf('/') + 1);
  }

  private static int compare(String a, String b) {
    return Arrays.compare(numbers(a), numbers(b));
  }

  private static int[] numbers(String version) {
    return Stream.of(version.split("[.-]", -1))
        .takeWhile(part -> part.matches("\\d+"))
        .mapToInt(Integer::parseInt)
        .toArray();
  }
}
