package dev.quarryruins.mock;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.TextDisplay;
import org.bukkit.potion.PotionEffect;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.ArrowMock;
import org.mockbukkit.mockbukkit.entity.BlockDisplayMock;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.entity.TextDisplayMock;

/** Entities other than mobs, with what MockBukkit does not implement. */
final class TestEntities {
  private static final class Outline extends BlockDisplayMock {
    private boolean visible = true;

    Outline(ServerMock server) {
      super(server, UUID.randomUUID());
    }

    @Override
    public void setVisibleByDefault(boolean visible) {
      this.visible = visible;
    }

    @Override
    public boolean isVisibleByDefault() {
      return visible;
    }
  }

  private static final class Label extends TextDisplayMock {
    private boolean visible = true;
    private Billboard billboard = Billboard.FIXED;

    Label(ServerMock server) {
      super(server, UUID.randomUUID());
    }

    @Override
    public void setVisibleByDefault(boolean visible) {
      this.visible = visible;
    }

    @Override
    public boolean isVisibleByDefault() {
      return visible;
    }

    @Override
    public void setBillboard(Billboard billboard) {
      this.billboard = billboard;
    }

    @Override
    public Billboard getBillboard() {
      return billboard;
    }
  }

  private static final class Dart extends ArrowMock {
    private final List<PotionEffect> effects = new ArrayList<>();

    Dart(ServerMock server) {
      super(server, UUID.randomUUID());
    }

    @Override
    public boolean addCustomEffect(PotionEffect effect, boolean overwrite) {
      return effects.add(effect);
    }

    @Override
    public List<PotionEffect> getCustomEffects() {
      return effects;
    }
  }

  /** Null where MockBukkit's own will do. */
  static EntityMock create(Class<?> type, ServerMock server) {
    if (type == BlockDisplay.class) {
      return new Outline(server);
    }
    if (type == TextDisplay.class) {
      return new Label(server);
    }
    return type == Arrow.class ? new Dart(server) : null;
  }

  private TestEntities() {}
}
