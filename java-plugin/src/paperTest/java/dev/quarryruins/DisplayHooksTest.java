package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.Elsewhere;
import dev.quarryruins.mock.TestForm;
import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Form;
import dev.quarryruins.protocol.Placeholder;
import dev.quarryruins.protocol.ScreenClick;
import dev.quarryruins.protocol.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import me.clip.placeholderapi.PlaceholderAPI;
import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import org.junit.jupiter.api.Test;

/** PlaceholderAPI and Floodgate. */
class DisplayHooksTest extends OnScriptedCore {
  @Test
  void placeholdersAreAnsweredOnAnotherThreadWhileTheCoreIsBusy() {
    TestPlayer ada = withPlaceholders();
    List<String> answers = new ArrayList<>();
    core.judge =
        query -> {
          // The main thread is inside the core here, and holds the link's lock.
          answers.addAll(
              CompletableFuture.supplyAsync(
                      () ->
                          Stream.of(
                                  "%quarryruins_stage%",
                                  "%qinhruins_kills_CAVE_SPIDER%",
                                  "%qinhruins_kills_husk%",
                                  "%quarryruins_nonsense%")
                              .map(it -> PlaceholderAPI.setPlaceholders(ada, it))
                              .toList())
                  .orTimeout(60, TimeUnit.SECONDS)
                  .join());
          return new Verdict.Lines(List.of());
        };
    run(ada, "help");
    assertEquals(List.of("2", "3", "0", "%quarryruins_nonsense%"), answers);

    ada.disconnect();
    assertEquals("0", PlaceholderAPI.setPlaceholders(ada, "%quarryruins_stage%"));
    shim.stop();
    assertEquals(Map.of(), PlaceholderExpansion.REGISTERED);
  }

  @Test
  void aPlaceholderThatIsUnknownOrThrowsHasNoValue() {
    TestPlayer ada = withPlaceholders();
    List<String> asked = List.of("%throws%", "%quarryruins_stage%", "%other_thing%", "%throws%");
    List<Event> events = apply(new Action.Consult(1, ada.getUniqueId(), asked));
    assertEquals(
        Arrays.asList(null, "2", null, null), only(Event.Consulted.class, events).values());
    assertEquals(1, takeWarnings("Calling PlaceholderAPI failed"));
  }

  @Test
  void aFormGoesToABedrockPlayerAndIsAnsweredFromAnyThread() {
    Elsewhere.install("floodgate", Blank.class);
    UUID java = join("ada").getUniqueId();
    UUID bedrock = server.join("be_bob", world.at(8, 64, 8)).getUniqueId();
    assertTrue(only(Event.PlayerJoined.class, heard()).bedrock());
    Form form = new Form("Curator", "Pick", List.of("Map", "Charm"));
    assertEquals(List.of(new Event.FormFailed(java, 1)), apply(new Action.ShowForm(java, 1, form)));

    apply(new Action.ShowForm(bedrock, 2, form));
    assertEquals(List.of("Curator", "Pick", "Map", "Charm"), TestForm.sent.words);
    CompletableFuture.runAsync(() -> TestForm.sent.answer.accept(() -> 1)).join();
    assertEquals(new ScreenClick(2, 1), only(Event.ScreenClicked.class, heard()).click());

    apply(new Action.ShowForm(bedrock, 3, form));
    TestForm.sent.close.run();
    assertEquals(List.of(new Event.ScreenClosed(bedrock, 3)), heard());
  }

  private TestPlayer withPlaceholders() {
    Elsewhere.install("PlaceholderAPI", Blank.class);
    TestPlayer ada = join("ada");
    ticks(20);
    apply(
        new Action.SetPlaceholders(
            null, List.of(new Placeholder("stage", "0"), new Placeholder("kills_*", "0"))),
        new Action.SetPlaceholders(
            ada.getUniqueId(),
            List.of(new Placeholder("stage", "2"), new Placeholder("kills_cave_spider", "3"))));
    return ada;
  }
}
