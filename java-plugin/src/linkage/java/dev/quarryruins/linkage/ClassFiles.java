package dev.quarryruins.linkage;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** The classes in some jars and folders, each parsed when it is first asked for. */
final class ClassFiles {
  private final Map<String, byte[]> files = new TreeMap<>();
  private final Map<String, ClassNode> parsed = new HashMap<>();

  ClassFiles(List<Path> roots) throws IOException {
    for (Path root : roots) {
      if (Files.isDirectory(root)) {
        add(root);
      } else {
        try (FileSystem jar = FileSystems.newFileSystem(root)) {
          add(jar.getPath("/"));
        }
      }
    }
  }

  List<ClassNode> all() {
    return files.keySet().stream().flatMap(name -> find(name).stream()).toList();
  }

  Optional<ClassNode> find(String name) {
    return Optional.ofNullable(files.get(name))
        .map(bytes -> parsed.computeIfAbsent(name, unused -> parse(bytes)));
  }

  static Optional<ClassNode> inJdk(String name) {
    try (InputStream in =
        ClassLoader.getPlatformClassLoader().getResourceAsStream(name + ".class")) {
      return in == null ? Optional.empty() : Optional.of(parse(in.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void add(Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path path : paths.filter(path -> path.toString().endsWith(".class")).toList()) {
        String name = root.relativize(path).toString().replace('\\', '/');
        files.putIfAbsent(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(path));
      }
    }
  }

  private static ClassNode parse(byte[] bytes) {
    // ASM refuses a class version newer than itself, though what we read is the same in all.
    bytes[7] = Opcodes.V21;
    ClassNode node = new ClassNode();
    new ClassReader(bytes).accept(node, 0);
    return node;
  }
}
