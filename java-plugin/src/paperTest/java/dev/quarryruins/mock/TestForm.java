package dev.quarryruins.mock;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.geysermc.cumulus.form.SimpleForm;
import org.geysermc.cumulus.response.SimpleFormResponse;

/** A Bedrock form, and its own builder. */
public final class TestForm implements SimpleForm, SimpleForm.Builder {
  public static TestForm sent;
  public final List<String> words = new ArrayList<>();
  public Consumer<SimpleFormResponse> answer;
  public Runnable close;

  @Override
  public SimpleForm.Builder title(String title) {
    return button(title);
  }

  @Override
  public SimpleForm.Builder content(String content) {
    return button(content);
  }

  @Override
  public SimpleForm.Builder button(String text) {
    words.add(text);
    return this;
  }

  @Override
  public SimpleForm.Builder validResultHandler(Consumer<SimpleFormResponse> handler) {
    answer = handler;
    return this;
  }

  @Override
  public SimpleForm.Builder closedOrInvalidResultHandler(Runnable handler) {
    close = handler;
    return this;
  }

  @Override
  public SimpleForm build() {
    return this;
  }
}
