package dev.quarryruins.bridge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeCoreTest {
  @TempDir Path folder;
  private final FakeServer server = new FakeServer();

  @BeforeEach
  void copyThePack() throws IOException {
    Pack.copyTo(folder);
  }

  @Test
  void playsARuinFromSpawnToRemoval() throws Exception {
    assertSame(getClass().getClassLoader(), new WholeRuin(folder).call());
  }

  @Test
  void aFightGoesOnAfterARestartAndAfterAPanic() throws Exception {
    try (NativeCore core = start()) {
      Crypt crypt = Crypt.on(core, server);
      crypt.spawn();
      crypt.wake();
      crypt.host().stop();
    }
    try (NativeCore core = start()) {
      Crypt.on(core, server).wake();
      assertInstanceOf(Reply.Rebuilt.class, core.call(new Request.Drill()));
      Crypt crypt = Crypt.on(core, server);
      crypt.wake();
      crypt.clear();
    }
  }

  @Test
  void aCoreThatKeepsPanickingGoesDownForGood() throws Exception {
    try (NativeCore core = start()) {
      int rebuilds = 0;
      Reply reply = core.call(new Request.Drill());
      for (; reply instanceof Reply.Rebuilt && rebuilds < 100; rebuilds++) {
        reply = core.call(new Request.Drill());
      }
      assertTrue(rebuilds > 0);
      assertFalse(
          assertInstanceOf(Reply.Down.class, reply).message().contains("Rust panic"),
          "it reached the JNI guard");
      assertInstanceOf(
          Reply.Down.class, core.call(new Request.Tick(FakeHost.START_MILLIS, List.of())));
    }
  }

  @Test
  void aDamagedDatabaseIsRefusedAndLeftAsItIs() throws Exception {
    try (NativeCore core = start()) {
      new FakeHost(core, server).stop();
    }
    Path database;
    try (Stream<Path> files = Files.list(folder)) {
      database = files.filter(file -> file.toString().endsWith(".db")).findAny().orElseThrow();
    }
    byte[] damaged = Files.readAllBytes(database);
    Arrays.fill(damaged, 0, 200, (byte) 'x');
    Files.write(database, damaged);

    String reason = assertThrows(CoreUnavailableException.class, this::start).getMessage();
    assertTrue(reason.contains(database.getFileName().toString()), reason);
    assertArrayEquals(damaged, Files.readAllBytes(database));
  }

  @Test
  void aClosedCoreIsDown() throws Exception {
    NativeCore core = start();
    core.close();
    core.close();
    Reply reply = core.call(new Request.Tick(FakeHost.START_MILLIS, List.of()));
    assertTrue(assertInstanceOf(Reply.Down.class, reply).message().contains("closed"));
  }

  private NativeCore start() throws CoreUnavailableException {
    return NativeCore.start(Pack.startup(folder));
  }
}
