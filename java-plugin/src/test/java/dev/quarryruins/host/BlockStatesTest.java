package dev.quarryruins.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BlockStatesTest {
  private final List<String> problems = new ArrayList<>();

  @Test
  void aKnownStateIsNoProblem() {
    assertEquals(Optional.of("stairs[a=1,b=2]"), parse("stairs[a=1,b=2]"));
    assertEquals(List.of(), problems);
  }

  @Test
  void onlyTheUnknownPropertiesAreDropped() {
    assertEquals(Optional.of("stairs[a=1,b=2]"), parse("stairs[a=1,new=3,b=2]"));
    assertEquals(Optional.of("stairs"), parse("stairs[new=3]"));
    assertEquals(
        List.of(
            "stairs[a=1,new=3,b=2]: placed without new=3", "stairs[new=3]: placed without new=3"),
        problems);
  }

  @Test
  void anUnknownBlockIsLeftOut() {
    assertEquals(Optional.empty(), parse("new_block[a=1]"));
    assertEquals(List.of("new_block[a=1]: this server has no such block"), problems);
  }

  private Optional<String> parse(String state) {
    return BlockStates.parse(
        state,
        text -> {
          if (text.contains("new")) {
            throw new IllegalArgumentException(text);
          }
          return text;
        },
        problems::add);
  }
}
