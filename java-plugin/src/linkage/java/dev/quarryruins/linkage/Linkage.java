package dev.quarryruins.linkage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;

/** Runs every check against one version of the API. */
public final class Linkage {
  /** Takes the API's version, the jar, the compiled declarations, and the API's class path. */
  public static void main(String[] args) throws IOException {
    String version = args[0];
    ClassFiles jar = new ClassFiles(List.of(Path.of(args[1])));
    ClassFiles declarations = new ClassFiles(List.of(Path.of(args[2])));
    ClassFiles api = new ClassFiles(Stream.of(args).skip(3).map(Path::of).toList());
    Set<String> problems = check(version, jar, declarations, api);
    problems.forEach(System.out::println);
    System.out.printf(
        "result: Linkage with %s: %d classes, %d declarations, %d problems%n",
        version, jar.all().size(), declarations.all().size(), problems.size());
    System.exit(problems.isEmpty() ? 0 : 1);
  }

  static Set<String> check(
      String version, ClassFiles jar, ClassFiles declarations, ClassFiles api) {
    Set<String> problems = new TreeSet<>();
    Hierarchy declared = new Hierarchy(jar, declarations);
    Hierarchy real = new Hierarchy(jar, api);
    for (ClassNode type : declarations.all()) {
      Scope scope = new Scope(type, version, jar, declared, real, problems);
      if (scope.isOurs(type.name)) {
        scope.report("is a declaration, and must not be in the jar");
      }
      DeclarationCheck.run(scope);
    }
    for (ClassNode type : jar.all()) {
      Scope scope = new Scope(type, version, jar, declared, real, problems);
      TypeCheck.run(scope);
      ReferenceCheck.run(scope);
      CodeCheck.run(scope);
      InheritanceCheck.run(scope);
      AnnotationCheck.run(scope);
      HandlerCheck.run(scope);
    }
    return problems;
  }

  private Linkage() {}
}
