package dev.quarryruins.effect;

import dev.quarryruins.protocol.BlockPos;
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
import org.bukkit.entity.Entity;
import org.bukkit.entity.TextDisplay;
import org.joml.Matrix4f;

/** Draws one marker, with displays that nobody sees by default and the server never saves. */
final class MarkerDisplays {
  /** In blocks. A display that lay in a block's own faces would flicker against them. */
  private static final float MARGIN = 0.02f;

  private static final double LABEL_LIFT = 0.25;

  /** As a multiple of 64 blocks, so that the far side of a large box is drawn. */
  private static final float VIEW_RANGE = 4;

  /** None if the middle of the box is in a chunk that is not loaded. */
  static List<Entity> spawn(World world, Marker marker) {
    BlockPos min = marker.bounds().min();
    BlockPos max = marker.bounds().max();
    int width = max.x() - min.x() + 1;
    int height = max.y() - min.y() + 1;
    int depth = max.z() - min.z() + 1;
    double x = min.x() + width / 2.0;
    double z = min.z() + depth / 2.0;
    Location centre = new Location(world, x, min.y() + height / 2.0, z);
    List<Entity> displays = new ArrayList<>();
    if (!Places.isLoaded(world, Places.pos(centre))) {
      return displays;
    }
    for (Matrix4f shape : shapes(width, height, depth)) {
      displays.add(glowing(world, centre, shape, Color.fromRGB(marker.color())));
    }
    if (!marker.label().isEmpty()) {
      displays.add(label(world, new Location(world, x, max.y() + 1 + LABEL_LIFT, z), marker));
    }
    return displays;
  }

  /** A larger box is drawn as its twelve edges, since a display has no faces from the inside. */
  private static List<Matrix4f> shapes(float width, float height, float depth) {
    if (width * height * depth == 1) {
      return List.of(box(0, 0, 0, 1, 1, 1));
    }
    List<Matrix4f> edges = new ArrayList<>();
    for (float a : new float[] {-0.5f, 0.5f}) {
      for (float b : new float[] {-0.5f, 0.5f}) {
        edges.add(box(0, a * height, b * depth, width, 0, 0));
        edges.add(box(a * width, 0, b * depth, 0, height, 0));
        edges.add(box(a * width, b * height, 0, 0, 0, depth));
      }
    }
    return edges;
  }

  /** By its middle, from the display, and its size without the margin. */
  private static Matrix4f box(float x, float y, float z, float width, float height, float depth) {
    return new Matrix4f()
        .translate(x - width / 2 - MARGIN, y - height / 2 - MARGIN, z - depth / 2 - MARGIN)
        .scale(width + 2 * MARGIN, height + 2 * MARGIN, depth + 2 * MARGIN);
  }

  private static Entity glowing(World world, Location at, Matrix4f shape, Color color) {
    return hidden(
        world,
        at,
        BlockDisplay.class,
        display -> {
          display.setBlock(Material.WHITE_STAINED_GLASS.createBlockData());
          display.setTransformationMatrix(shape);
          display.setGlowing(true);
          display.setGlowColorOverride(color);
        });
  }

  private static Entity label(World world, Location at, Marker marker) {
    return hidden(
        world,
        at,
        TextDisplay.class,
        display -> {
          display.setText(marker.label());
          display.setSeeThrough(true);
          display.setBillboard(Display.Billboard.CENTER);
        });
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
          display.setViewRange(VIEW_RANGE);
          dress.accept(display);
        });
  }

  private MarkerDisplays() {}
}
