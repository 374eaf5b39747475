package dev.quarryruins.bridge;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.Request;
import dev.quarryruins.protocol.Wire;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Misuse of the raw entries throws, and leaves the JVM and the core standing. */
class NativesTest {
  private static final byte[] TICK =
      Wire.encode(new Request.Tick(FakeHost.START_MILLIS, List.of()));

  @TempDir Path folder;
  private byte[] startup;
  private long handle;

  @BeforeEach
  void open() throws Exception {
    LibraryLoader.loadOnce(Pack.copyTo(folder));
    startup = Wire.encode(Pack.startup(folder));
    handle = Natives.open();
  }

  @AfterEach
  void close() {
    Natives.close(handle);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -1, Long.MAX_VALUE, Long.MIN_VALUE})
  void aHandleThatWasNeverGivenOutIsClosed(long unknown) {
    Natives.close(unknown);
    assertFails("closed", () -> Natives.start(unknown, startup));
    assertFails("closed", () -> Natives.call(unknown, TICK));
  }

  @Test
  void callsOutOfOrderAreRefused() {
    assertFails("not been started", () -> Natives.call(handle, TICK));
    Natives.start(handle, startup);
    assertFails("started already", () -> Natives.start(handle, startup));
    Natives.close(handle);
    assertFails("closed", () -> Natives.call(handle, TICK));
  }

  @Test
  void badBytesAreRefusedAndDoNoHarm() {
    assertFails("malformed", () -> Natives.start(handle, new byte[] {-1}));
    assertFails("Null", () -> Natives.start(handle, null));
    Natives.start(handle, startup);
    byte[] hugeList = {0, 0, -1, -1, -1, -1, -1, -1, -1, -1, 0x7f};
    for (byte[] bytes :
        List.of(
            new byte[0],
            new byte[] {0x7f},
            hugeList,
            Arrays.copyOf(TICK, TICK.length - 1),
            Arrays.copyOf(TICK, TICK.length + 1))) {
      assertFails("malformed", () -> Natives.call(handle, bytes));
    }
    assertFails("Null", () -> Natives.call(handle, null));
    assertInstanceOf(Reply.Actions.class, Wire.decodeReply(Natives.call(handle, TICK)));
  }

  @Test
  void closingDuringCallsFromOtherThreadsEndsThemCleanly() throws Exception {
    Natives.start(handle, startup);
    CountDownLatch calling = new CountDownLatch(100);
    Executable callForEver =
        () -> {
          while (Wire.decodeReply(Natives.call(handle, TICK)) instanceof Reply.Actions) {
            calling.countDown();
          }
        };
    try (ExecutorService threads = Executors.newFixedThreadPool(2)) {
      Future<?> one = threads.submit(() -> assertFails("closed", callForEver));
      Future<?> two = threads.submit(() -> assertFails("closed", callForEver));
      boolean called = calling.await(1, TimeUnit.MINUTES);
      Natives.close(handle);
      one.get();
      two.get();
      assertTrue(called);
    }
  }

  private static void assertFails(String reason, Executable entry) {
    String message = assertThrows(RuntimeException.class, entry).getMessage();
    assertTrue(message.contains(reason), message);
  }
}
