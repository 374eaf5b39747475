package dev.quarryruins.linkage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class LinkageTest {
  @TempDir Path folder;

  /** The same plugin passes when the declarations are the truth, so it is the fault that fails. */
  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/wrong-declarations.txt", delimiter = '|')
  void findsAWrongDeclaration(String expected, String declared, String real, String plugin)
      throws IOException {
    assertEquals(Set.of(), new Fixture(declared, declared, plugin).problems(folder, "1.21.4"));
    assertFinds(expected, new Fixture(declared, real, plugin), "1.21.4");
  }

  @Test
  void whatOnlyPaperHasMustResolveAndBeIsolated() throws IOException {
    String declared = "interface A { @PaperOnly void f(); }";
    String real = "interface A { void f(); }";
    String user = "class P { Object f(A a) { return new Object() { void g() { a.f(); } }; } }";
    assertEquals(
        Set.of(), new Fixture(declared, real, "@PaperOnly " + user).problems(folder, "26.2"));
    assertFinds("must be marked @PaperOnly", new Fixture(declared, real, user), "26.2");
    assertFinds(
        "does not exist", new Fixture(declared, "interface A {}", "@PaperOnly " + user), "26.2");
  }

  @Test
  void whatOnlySpigotHasMayBeMissingButMustBeIsolated() throws IOException {
    String declared = "@SpigotOnly class A extends Event { public void f() {} }";
    String user = "class P implements Listener { @EventHandler void on(A a) { a.f(); } }";
    assertEquals(
        Set.of(), new Fixture(declared, "", "@SpigotOnly " + user).problems(folder, "26.2"));
    assertFinds("must be marked @SpigotOnly", new Fixture(declared, "", user), "26.2");
  }

  @Test
  void whatCameLaterMustResolveFromThenOn() throws IOException {
    String declared = "@Since(\"1.21.9\") interface A {}";
    Fixture isolated = new Fixture(declared, "", "@Since(\"1.21.9\") class P { A a; }");
    assertEquals(Set.of(), isolated.problems(folder, "1.21.4-R0.1-SNAPSHOT"));
    assertFinds("names A, which does not exist", isolated, "1.21.11-R0.1-SNAPSHOT");
    Fixture tooEarly = new Fixture(declared, "", "@Since(\"1.21.5\") class P { A a; }");
    assertFinds("must be marked @Since", tooEarly, "1.21.4");
  }

  @Test
  void aHandlerOutsideAListenerOrWithNoEventIsFound() throws IOException {
    assertFinds(
        "is not in a Listener",
        new Fixture("", "", "class P { @EventHandler void on(Event e) {} }"),
        "26.2");
    assertFinds(
        "must take one event",
        new Fixture("", "", "class P implements Listener { @EventHandler void on() {} }"),
        "26.2");
  }

  private void assertFinds(String expected, Fixture fixture, String version) throws IOException {
    String problems =
        String.join("\n", fixture.problems(folder, version)).replace("org.bukkit.event.", "");
    assertTrue(problems.contains(expected), "expected \"" + expected + "\" in:\n" + problems);
  }
}
