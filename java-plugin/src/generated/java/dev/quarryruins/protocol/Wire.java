// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** The byte form of each message. Malformed bytes throw {@link WireException}. */
public final class Wire {
  /** The native library must have been built from the same schema. */
  public static final long SCHEMA_HASH = 0xf3216ec1f9527ecbL;

  public static byte[] encode(Startup message) {
    WireWriter out = new WireWriter();
    Encoder.writeStartup(out, message);
    return out.toByteArray();
  }

  public static Startup decodeStartup(byte[] bytes) {
    return WireReader.whole(bytes, Decoder::readStartup);
  }

  public static byte[] encode(Started message) {
    WireWriter out = new WireWriter();
    Encoder.writeStarted(out, message);
    return out.toByteArray();
  }

  public static Started decodeStarted(byte[] bytes) {
    return WireReader.whole(bytes, Decoder::readStarted);
  }

  public static byte[] encode(Request message) {
    WireWriter out = new WireWriter();
    Encoder.writeRequest(out, message);
    return out.toByteArray();
  }

  public static Request decodeRequest(byte[] bytes) {
    return WireReader.whole(bytes, Decoder::readRequest);
  }

  public static byte[] encode(Reply message) {
    WireWriter out = new WireWriter();
    Encoder.writeReply(out, message);
    return out.toByteArray();
  }

  public static Reply decodeReply(byte[] bytes) {
    return WireReader.whole(bytes, Decoder::readReply);
  }

  private Wire() {}
}
