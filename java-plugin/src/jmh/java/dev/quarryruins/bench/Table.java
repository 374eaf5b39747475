package dev.quarryruins.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The figures against their targets, in Markdown. */
record Table(Figures figures) {
  private static final MathContext DIGITS = new MathContext(3);
  private static final String MISSING = "-";

  String text() {
    List<String> lines = new ArrayList<>();
    lines.add("| Measure | Anchors | QuarryRuins | List | Grid | Times less | Target | |");
    lines.add("|---|---|---|---|---|---|---|---|");
    for (int anchors : List.of(Measure.FEW, Measure.MANY)) {
      for (Measure measure : Measure.values()) {
        lines.add(row(measure.title, measure, anchors, Contender.LIST, measure.target(anchors)));
      }
      lines.add(
          row("Check away, against the grid", Measure.OPEN_CHECK, anchors, Contender.GRID, 1));
    }
    lines.add("");
    lines.add(
        "The walk changes a state %s times a second with 1,000 anchors, and %s with 100,000."
            .formatted(
                number(figures.changeRate(Measure.FEW)), number(figures.changeRate(Measure.MANY))));
    lines.add(
        "A baseline's second with them is its measured second, plus that many state changes.");
    return String.join("\n", lines);
  }

  private String row(String title, Measure measure, int anchors, Contender against, int target) {
    double ratio =
        figures.micros(measure, anchors, against)
            / figures.micros(measure, anchors, Contender.QUARRY);
    List<String> cells = new ArrayList<>(List.of(title, number(anchors)));
    for (Contender plugin : Contender.values()) {
      cells.add(time(figures.micros(measure, anchors, plugin)));
    }
    String outcome = Double.isNaN(ratio) ? "not run" : ratio >= target ? "met" : "short";
    cells.addAll(List.of(number(ratio), number(target), outcome));
    return "| " + String.join(" | ", cells) + " |";
  }

  private static String time(double micros) {
    if (Double.isNaN(micros)) {
      return MISSING;
    } else if (micros < 1) {
      return number(micros * 1e3) + " ns";
    }
    return micros < 1e3 ? number(micros) + " µs" : number(micros / 1e3) + " ms";
  }

  private static String number(double value) {
    if (Double.isNaN(value)) {
      return MISSING;
    }
    BigDecimal rounded = BigDecimal.valueOf(value).round(DIGITS);
    return String.format(
        Locale.ROOT, "%,." + Math.max(0, rounded.stripTrailingZeros().scale()) + "f", rounded);
  }
}
