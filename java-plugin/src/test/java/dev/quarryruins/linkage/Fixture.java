package dev.quarryruins.linkage;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A tiny plugin, the declarations that it is compiled against, and the API as it really is. */
record Fixture(String declared, String real, String plugin) {
  private static final String HEADER =
      "package org.bukkit.event; import java.lang.annotation.*; import java.util.*;";
  private static final String EVENTS =
      "class Event {} class HandlerList {} interface Listener {}"
          + "@Retention(RetentionPolicy.RUNTIME) @interface EventHandler {}";
  private static final String MARKS =
      "@interface PaperOnly {} @interface SpigotOnly {} @interface Since { String value(); }";

  Set<String> problems(Path folder, String version) throws IOException {
    Path declarations = compile(folder, EVENTS + MARKS + declared, folder);
    Path jar = compile(folder, plugin, declarations);
    Path api = compile(folder, EVENTS + real, folder);
    return Linkage.check(version, read(jar), read(declarations), read(api));
  }

  private static ClassFiles read(Path folder) throws IOException {
    return new ClassFiles(List.of(folder));
  }

  private static Path compile(Path parent, String code, Path classPath) throws IOException {
    Path out = Files.createTempDirectory(parent, "classes");
    JavaFileObject source =
        new SimpleJavaFileObject(URI.create("string:///Source.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public String getCharContent(boolean ignoreEncodingErrors) {
            return HEADER + code;
          }
        };
    List<String> options = List.of("-proc:none", "-d", out.toString(), "-cp", classPath.toString());
    StringWriter log = new StringWriter();
    assertTrue(
        ToolProvider.getSystemJavaCompiler()
            .getTask(log, null, null, options, null, List.of(source))
            .call(),
        log::toString);
    return out;
  }
}
