package dev.quarryruins.linkage;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.ClassNode;

/** One class under check, and what every check needs to know. */
record Scope(
    ClassNode subject,
    String version,
    ClassFiles jar,
    Hierarchy declared,
    Hierarchy real,
    Set<String> problems) {
  void report(String problem) {
    problems.add((subject.name + ": " + problem).replace('/', '.'));
  }

  /** A nested class has the marks of those around it. */
  List<Mark> marks(String type) {
    List<Mark> marks = new ArrayList<>();
    declared.type(type).ifPresent(node -> marks.addAll(Mark.among(node.invisibleAnnotations)));
    if (type.contains("$")) {
      marks.addAll(marks(type.substring(0, type.lastIndexOf('$'))));
    }
    return marks;
  }

  /** Whether this version of Paper should have the type. */
  boolean expects(String type) {
    return expects(marks(type));
  }

  boolean expects(List<Mark> marks) {
    return marks.stream().noneMatch(mark -> mark.absentFrom(version));
  }

  /** A server that lacks a thing may fail on the whole class that uses it. */
  void requireIsolation(String used, List<Mark> marks) {
    for (Mark mark : marks) {
      if (marks(subject.name).stream().noneMatch(own -> own.implies(mark))) {
        report("uses %s, so it must be marked %s too".formatted(used, mark.source()));
      }
    }
  }

  boolean isOurs(String type) {
    return jar.find(type).isPresent();
  }
}
