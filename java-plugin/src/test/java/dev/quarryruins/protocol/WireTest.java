package dev.quarryruins.protocol;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WireTest {
  @Test
  void readsWhatRustWroteAndWritesTheSameBytesForEveryVariant() throws Exception {
    Speller speller = new Speller();
    for (Sample sample : Sample.all()) {
      Object message = sample.decode(sample.bytes());
      assertEquals(sample.words(), speller.spell(message));
      assertEquals(sample.hex(), Sample.encode(message));
      assertEquals(message, sample.decode(sample.bytes()));
    }

    for (Method reader : Decoder.class.getDeclaredMethods()) {
      Class<?> type = reader.getReturnType();
      if (type.getPackage().equals(Wire.class.getPackage())) {
        for (Object form : forms(type)) {
          assertTrue(speller.seen.contains(form), "no sample holds " + form);
        }
      }
    }
  }

  @Test
  void refusesAMessageThatIsCutShortOrRunsOn() throws Exception {
    for (Sample sample : Sample.all()) {
      byte[] bytes = sample.bytes();
      for (int length : new int[] {0, bytes.length / 2, bytes.length - 1, bytes.length + 1}) {
        byte[] wrong = Arrays.copyOf(bytes, length);
        assertThrows(WireException.class, () -> sample.decode(wrong));
      }
    }
  }

  /** An unknown variant, a list of two billion actions, and a number with no end. */
  @ParameterizedTest
  @ValueSource(strings = {"7f", "00ffffffff07", "ffffffffffffffffffffff"})
  void refusesNonsense(String hex) {
    byte[] bytes = HexFormat.of().parseHex(hex);
    assertThrows(WireException.class, () -> Wire.decodeReply(bytes));
  }

  private static List<?> forms(Class<?> type) {
    if (type.isEnum()) {
      return Arrays.asList(type.getEnumConstants());
    }
    return type.isSealed() ? List.of(type.getPermittedSubclasses()) : List.of(type);
  }
}
