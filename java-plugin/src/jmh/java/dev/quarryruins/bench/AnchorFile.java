package dev.quarryruins.bench;

import dev.quarryruins.protocol.AnchorState;
import dev.quarryruins.protocol.BlockPos;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;

/** Every anchor in one YAML file, with the settings that Bukkit gives SnakeYAML. */
record AnchorFile(Path path) {
  private static final String ID_PREFIX = "kiln_";

  /** With no sync, as Bukkit saves. */
  void write(List<Anchor> anchors) {
    Map<String, Object> sections = new LinkedHashMap<>();
    anchors.forEach(anchor -> sections.put(ID_PREFIX + anchor.id, section(anchor)));
    DumperOptions options = new DumperOptions();
    options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
    try {
      Files.writeString(path, new Yaml(options).dump(Map.of("anchors", sections)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  List<Anchor> read() throws IOException {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    Map<String, Map<String, Map<String, Object>>> top =
        new Yaml(options).load(Files.readString(path));
    List<Anchor> anchors = new ArrayList<>();
    Objects.requireNonNull(top.get("anchors")).forEach((id, it) -> anchors.add(anchor(id, it)));
    return anchors;
  }

  private static Map<String, Object> section(Anchor anchor) {
    Map<String, Object> section = new LinkedHashMap<>();
    section.put("template", "kiln");
    section.put("location", "world," + anchor.x + "," + anchor.y + "," + anchor.z);
    section.put("state", anchor.state.name());
    section.put("rotation", "NONE");
    section.put("width", anchor.width);
    section.put("height", anchor.height);
    section.put("depth", anchor.depth);
    return section;
  }

  private static Anchor anchor(String id, Map<String, Object> section) {
    Function<String, Object> value = key -> Objects.requireNonNull(section.get(key));
    String[] at = ((String) value.apply("location")).split(",", -1);
    Anchor anchor =
        new Anchor(
            Long.parseLong(id.substring(ID_PREFIX.length())),
            Land.WORLD,
            new BlockPos(Integer.parseInt(at[1]), Integer.parseInt(at[2]), Integer.parseInt(at[3])),
            (Integer) value.apply("width"),
            (Integer) value.apply("height"),
            (Integer) value.apply("depth"));
    anchor.state = AnchorState.valueOf((String) value.apply("state"));
    return anchor;
  }
}
