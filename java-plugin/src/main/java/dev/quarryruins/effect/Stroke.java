package dev.quarryruins.effect;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.Marker;
import dev.quarryruins.server.Places;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.bukkit.Color;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.Display;
import org.bukkit.entity.TextDisplay;
import org.joml.Matrix4f;

/** One display of a marker. Nobody sees it by default, and the server never saves it. */
sealed interface Stroke {
  /** In blocks. A display that lay in a block's own faces would flicker against them. */
  float MARGIN = 0.02f;

  /** The block of the marker's box that the display is in. */
  BlockPos block();

  Display spawn(World world);

  /** A larger box is drawn as its twelve edges, since a display has no faces from the inside. */
  static List<Stroke> of(Marker marker) {
    Bounds box = marker.bounds();
    List<Stroke> strokes = new ArrayList<>();
    if (box.min().equals(box.max())) {
      strokes.add(Glow.in(box, 0, 0, 0, marker.color()));
    } else {
      for (int a = -1; a <= 1; a += 2) {
        for (int b = -1; b <= 1; b += 2) {
          strokes.add(Glow.in(box, 0, a, b, marker.color()));
          strokes.add(Glow.in(box, a, 0, b, marker.color()));
          strokes.add(Glow.in(box, a, b, 0, marker.color()));
        }
      }
    }
    if (!marker.label().isEmpty()) {
      strokes.add(new Label(Glow.in(box, 0, 1, 0, 0).block(), marker.label()));
    }
    return strokes;
  }

  /** A glow along one axis. It starts {@code from} the centre of the display's block. */
  record Span(int block, float from, float length) {
    /** From end to end with a {@code side} of 0, and else a line at the lower or upper end. */
    static Span of(int min, int max, int side) {
      if (side != 0) {
        return new Span(side < 0 ? min : max, side / 2f - MARGIN, 2 * MARGIN);
      }
      int length = max - min + 1;
      int half = length / 2;
      return new Span(min + half, -half - 0.5f - MARGIN, length + 2 * MARGIN);
    }
  }

  /** Each stands at its own middle, since a server sends only the entities near a player. */
  record Glow(Span x, Span y, Span z, int color) implements Stroke {
    static Glow in(Bounds box, int sideX, int sideY, int sideZ, int color) {
      return new Glow(
          Span.of(box.min().x(), box.max().x(), sideX),
          Span.of(box.min().y(), box.max().y(), sideY),
          Span.of(box.min().z(), box.max().z(), sideZ),
          color);
    }

    @Override
    public BlockPos block() {
      return new BlockPos(x.block(), y.block(), z.block());
    }

    @Override
    public Display spawn(World world) {
      return hidden(
          world,
          Places.centre(world, block()),
          BlockDisplay.class,
          display -> {
            display.setBlock(Material.WHITE_STAINED_GLASS.createBlockData());
            display.setTransformationMatrix(
                new Matrix4f()
                    .translate(x.from(), y.from(), z.from())
                    .scale(x.length(), y.length(), z.length()));
            display.setGlowing(true);
            display.setGlowColorOverride(Color.fromRGB(color));
          });
    }
  }

  /** It floats over its block. */
  record Label(BlockPos block, String text) implements Stroke {
    @Override
    public Display spawn(World world) {
      return hidden(
          world,
          new Location(world, block.x() + 0.5, block.y() + 1.25, block.z() + 0.5),
          TextDisplay.class,
          display -> {
            display.setText(text);
            display.setSeeThrough(true);
            display.setBillboard(Display.Billboard.CENTER);
          });
    }
  }

  private static <T extends Display> T hidden(
      World world, Location at, Class<T> type, Consumer<T> dress) {
    return world.spawn(
        at,
        type,
        false,
        display -> {
          display.setPersistent(false);
          display.setVisibleByDefault(false);
          // As a multiple of 64 blocks, so that the client draws all that it is sent.
          display.setViewRange(4);
          dress.accept(display);
        });
  }
}
