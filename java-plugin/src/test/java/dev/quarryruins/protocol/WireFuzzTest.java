package dev.quarryruins.protocol;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WireFuzzTest {
  private static final int CASES =
      Integer.parseInt(System.getenv().getOrDefault("PROPTEST_CASES", "20000"));

  /** Any other exception would reach the server as a fault of unknown kind. */
  @Test
  void aDamagedMessageIsReadOrRefusedAsMalformed() throws Exception {
    List<Sample> samples = Sample.all();
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < CASES; i++) {
      Sample sample = samples.get(random.nextInt(samples.size()));
      Object message;
      try {
        message = sample.decode(damaged(sample.bytes(), random));
      } catch (WireException e) {
        refused++;
        continue;
      }
      String written = Sample.encode(message);
      assertEquals(written, Sample.encode(sample.decode(HexFormat.of().parseHex(written))));
    }
    assertTrue(0 < refused && refused < CASES, refused + " were refused");
  }

  private static byte[] damaged(byte[] bytes, Random random) {
    for (int left = random.nextInt(1, 4); left > 0; left--) {
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(random.nextBoolean() ? 4 : 256);
    }
    return bytes;
  }
}
