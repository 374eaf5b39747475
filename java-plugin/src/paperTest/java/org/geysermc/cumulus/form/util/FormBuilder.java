package org.geysermc.cumulus.form.util;

import java.util.function.Consumer;
import org.geysermc.cumulus.form.Form;

public interface FormBuilder<B extends FormBuilder<B, F, R>, F extends Form, R> {
  B title(String title);

  B validResultHandler(Consumer<R> handler);

  B closedOrInvalidResultHandler(Runnable handler);

  F build();
}
