package dev.quarryruins.integration;

import dev.quarryruins.protocol.Form;
import java.lang.invoke.MethodHandle;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Floodgate's forms, for Bedrock players. */
final class FloodgateHook {
  private static final String CUMULUS = "org.geysermc.cumulus.";

  private final MethodHandle instance;
  private final MethodHandle isBedrock;
  private final MethodHandle send;
  private final MethodHandle newBuilder;
  private final MethodHandle title;
  private final MethodHandle content;
  private final MethodHandle button;
  private final MethodHandle onAnswer;
  private final MethodHandle onClose;
  private final MethodHandle build;
  private final MethodHandle clicked;
  private final @Nullable MethodHandle close;

  FloodgateHook(Foreign foreign) throws ReflectiveOperationException {
    Class<?> api = foreign.type("org.geysermc.floodgate.api.FloodgateApi");
    Class<?> form = foreign.type(CUMULUS + "form.Form");
    Class<?> any = foreign.type(CUMULUS + "form.util.FormBuilder");
    Class<?> simple = foreign.type(CUMULUS + "form.SimpleForm$Builder");
    instance = foreign.staticMethod(api, "getInstance", api);
    isBedrock = foreign.method(api, "isFloodgatePlayer", boolean.class, UUID.class);
    send = foreign.method(api, "sendForm", boolean.class, UUID.class, form);
    newBuilder = foreign.staticMethod(foreign.type(CUMULUS + "form.SimpleForm"), "builder", simple);
    title = foreign.method(any, "title", any, String.class);
    content = foreign.method(simple, "content", simple, String.class);
    button = foreign.method(simple, "button", simple, String.class);
    onAnswer = foreign.method(any, "validResultHandler", any, Consumer.class);
    onClose = foreign.method(any, "closedOrInvalidResultHandler", any, Runnable.class);
    build = foreign.method(any, "build", form);
    clicked =
        foreign.method(
            foreign.type(CUMULUS + "response.SimpleFormResponse"), "clickedButtonId", int.class);
    close = closer(foreign, api);
  }

  boolean isBedrock(UUID player) throws Throwable {
    return (boolean) isBedrock.invoke(instance.invoke(), player);
  }

  /** The handlers run on whichever thread the answer comes in on. */
  boolean send(UUID player, Form form, IntConsumer answered, Runnable closed) throws Throwable {
    Object builder = newBuilder.invoke();
    title.invoke(builder, form.title());
    content.invoke(builder, form.text());
    for (String label : form.buttons()) {
      button.invoke(builder, label);
    }
    Consumer<Object> handler =
        response -> {
          try {
            answered.accept((int) clicked.invoke(response));
          } catch (Throwable e) {
            closed.run();
          }
        };
    onAnswer.invoke(builder, handler);
    onClose.invoke(builder, closed);
    return (boolean) send.invoke(instance.invoke(), player, build.invoke(builder));
  }

  void close(UUID player) throws Throwable {
    if (close != null) {
      close.invoke(instance.invoke(), player);
    }
  }

  /** An older Floodgate cannot close a form. The core ignores a click on one that it has closed. */
  private static @Nullable MethodHandle closer(Foreign foreign, Class<?> api) {
    try {
      return foreign.method(api, "closeForm", boolean.class, UUID.class);
    } catch (ReflectiveOperationException e) {
      return null;
    }
  }
}
