package dev.quarryruins.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.protocol.Wire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibraryLoaderTest {
  @TempDir Path folder;

  @Test
  void eachCopyHasANewNameAndSweepsTheOldOnesOnly() throws Exception {
    Path first = LibraryLoader.extract(Platform.current(), folder);
    Path notOurs = Files.writeString(first.resolveSibling("notes.txt"), "");
    Path second = LibraryLoader.extract(Platform.current(), folder);
    assertNotEquals(first, second);
    try (Stream<Path> files = Files.list(folder.resolve("native"))) {
      assertEquals(Set.of(second, notOurs), Set.copyOf(files.toList()));
    }
  }

  @Test
  void aLeftoverThatCannotBeDeletedIsPassedOver() throws Exception {
    Path stuck = folder.resolve("native/old-" + Platform.current().library());
    Files.createDirectories(stuck.resolve("inside"));
    assertTrue(Files.size(LibraryLoader.extract(Platform.current(), folder)) > 0);
  }

  @Test
  void aSystemWithNoLibraryIsNamed() {
    Platform other = Platform.of("SunOS", "sparc", "");
    assertAdvises(() -> LibraryLoader.extract(other, folder), "sunos-sparc", "cargo xtask dist");
  }

  @Test
  void aFolderThatCannotBeWrittenIsNamed() throws IOException {
    Path inTheWay = Files.writeString(folder.resolve("native"), "");
    assertAdvises(
        () -> LibraryLoader.extract(Platform.current(), folder),
        inTheWay.toString(),
        "write there");
  }

  /** On Linux this makes the JVM warn about its stack guard, as any file that is not ELF does. */
  @Test
  void aDamagedLibraryIsNamed() throws IOException {
    Path library = Files.writeString(folder.resolve(Platform.current().library()), "not a library");
    assertAdvises(() -> LibraryLoader.load(library), library.toString(), "Install it again");
  }

  @Test
  void aLibraryFromAnotherBuildIsRefused() {
    assertAdvises(
        () -> LibraryLoader.checkSchema(Wire.SCHEMA_HASH + 1),
        "another build",
        "Install the jar again");
  }

  @ParameterizedTest
  @CsvSource({
    "failed to map segment from shared object, noexec",
    "Operation not permitted, noexec",
    "version GLIBC_2.34 not found, C library is older"
  })
  void theLinkersComplaintDecidesTheAdvice(String complaint, String advice) {
    String message =
        LoadFailures.unloadable(folder, new UnsatisfiedLinkError(complaint)).getMessage();
    assertTrue(message.contains(complaint) && message.contains(advice), message);
  }

  private static void assertAdvises(Executable load, String cause, String advice) {
    String message = assertThrows(CoreUnavailableException.class, load).getMessage();
    assertTrue(message.contains(cause) && message.contains(advice), message);
  }
}
