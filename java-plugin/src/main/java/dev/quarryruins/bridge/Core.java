package dev.quarryruins.bridge;

import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.Request;

/** The rules of the plugin, as the shim sees them. */
public interface Core extends AutoCloseable {
  /** Never throws for a fault of the core: that is {@link Reply.Rebuilt} or {@link Reply.Down}. */
  Reply call(Request request);

  /** Frees the core. Send {@link Request.Stop} first, or what is not yet stored is lost. */
  @Override
  void close();
}
