package org.geysermc.cumulus.form;

import dev.quarryruins.mock.TestForm;
import org.geysermc.cumulus.form.util.FormBuilder;
import org.geysermc.cumulus.response.SimpleFormResponse;

public interface SimpleForm extends Form {
  static Builder builder() {
    return new TestForm();
  }

  interface Builder extends FormBuilder<Builder, SimpleForm, SimpleFormResponse> {
    Builder content(String content);

    Builder button(String text);
  }
}
