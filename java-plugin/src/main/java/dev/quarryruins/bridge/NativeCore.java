package dev.quarryruins.bridge;

import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.Request;
import dev.quarryruins.protocol.Setup;
import dev.quarryruins.protocol.Started;
import dev.quarryruins.protocol.Startup;
import dev.quarryruins.protocol.Wire;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The Rust core, behind JNI. Calls from several threads take turns. */
public final class NativeCore implements Core {
  private final long handle;
  private final Setup setup;

  /**
   * Once a message is lost the two halves disagree about the world, so the first fault is final.
   */
  private volatile Reply.@Nullable Down down;

  private NativeCore(long handle, Setup setup) {
    this.handle = handle;
    this.setup = setup;
  }

  /** Loads the library into {@link Startup#folder()}, unless it is loaded, and starts a core. */
  public static NativeCore start(Startup startup) throws CoreUnavailableException {
    LibraryLoader.loadOnce(Path.of(startup.folder()));
    long handle = Natives.open();
    Started started;
    try {
      started = Wire.decodeStarted(Natives.start(handle, Wire.encode(startup)));
    } catch (RuntimeException e) {
      Natives.close(handle);
      throw new CoreUnavailableException(fault(e), e);
    }
    return switch (started) {
      case Started.Running running -> new NativeCore(handle, running.setup());
      case Started.Refused refused -> {
        Natives.close(handle);
        throw new CoreUnavailableException(refused.reason());
      }
    };
  }

  public Setup setup() {
    return setup;
  }

  @Override
  public Reply call(Request request) {
    Reply.Down failed = down;
    if (failed != null) {
      return failed;
    }
    try {
      return Wire.decodeReply(Natives.call(handle, Wire.encode(request)));
    } catch (RuntimeException e) {
      failed = new Reply.Down(fault(e));
      down = failed;
      return failed;
    }
  }

  @Override
  public void close() {
    Natives.close(handle);
  }

  private static String fault(RuntimeException e) {
    return "The core failed (" + e + "). Restart the server, and report this with the log.";
  }
}
