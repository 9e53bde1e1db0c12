import { dot, gridY, link, plot, ruleX, text } from "@observablehq/plot";
import type { Standing } from "../src/model.js";
import { h, section } from "./dom.js";
import { placeLabels } from "./labels.js";

const HEIGHT = 280;
const MARGIN = { marginLeft: 44, marginRight: 20, marginBottom: 40, marginTop: 28 };
const MOST_LETTERS = 20;

type Point = Standing & { readonly cost: number; readonly rate: number };

export function costPlot(standings: readonly Standing[]): HTMLElement {
  const known = standings.filter((each): each is Point => each.cost !== null && each.rate !== null);
  const unknown = standings.filter(({ cost }) => cost === null).map(({ name }) => name);
  const holder = h("div", { class: "plot" });
  let drawnAt = 0;
  const observer = new ResizeObserver(() => {
    const width = holder.clientWidth;
    if (width > 0 && width !== drawnAt) holder.replaceChildren(draw(known, (drawnAt = width)));
  });
  observer.observe(holder);
  return section(
    "Cost against pass rate",
    known.length > 0 && holder,
    unknown.length > 0 &&
      h(
        "p",
        { class: "note" },
        known.length > 0 ? `Cost unknown: ${unknown.join(", ")}.` : "No agent reported a cost.",
      ),
  );
}

function draw(known: readonly Point[], width: number): Element {
  const most = 1.08 * Math.max(0.001, ...known.map(({ cost }) => cost));
  const { marginLeft: left, marginRight, marginTop: top, marginBottom } = MARGIN;
  const [across, down] = [width - left - marginRight, HEIGHT - top - marginBottom];
  const [costAt, rateAt] = [(x: number) => ((x - left) / across) * most, (y: number) => 1 - (y - top) / down];
  const ruler = h("canvas").getContext("2d");
  if (ruler) ruler.font = "600 12px system-ui, sans-serif";
  const labels = placeLabels(
    known.map((point) => ({
      ...point,
      text:
        point.name.length > MOST_LETTERS ? `${point.name.slice(0, 9)}…${point.name.slice(-10)}` : point.name,
      x: left + (point.cost / most) * across,
      y: top + (1 - point.rate) * down,
    })),
    { left, right: width, top, bottom: top + down },
    (label) => (ruler?.measureText(label).width ?? 8 * label.length) + 2,
  ).map(({ point, x, y, width: length }) => ({
    ...point,
    at: costAt(x),
    near: costAt(x < point.x ? x + length : x),
    level: rateAt(y),
  }));
  return plot({
    width,
    height: HEIGHT,
    ...MARGIN,
    style: { fontSize: "12px" },
    ariaLabel: "Cost against pass rate. The leaderboard has the same figures.",
    x: {
      label: "Cost per attempt",
      domain: [0, most],
      ticks: Math.floor(width / 90),
      tickFormat: most < 0.1 ? "$~f" : "$.2f",
    },
    y: { label: "Pass rate", domain: [0, 1], ticks: 5, tickFormat: ".0%" },
    marks: [
      gridY({ ticks: 5 }),
      ruleX(known, {
        x: "cost",
        y1: "low",
        y2: "high",
        stroke: "var(--accent)",
        strokeOpacity: 0.35,
        strokeWidth: 4,
      }),
      link(labels, { x1: "cost", y1: "rate", x2: "near", y2: "level", strokeOpacity: 0.4 }),
      dot(known, { x: "cost", y: "rate", r: 5, fill: "var(--accent)", title: "name" }),
      text(labels, {
        x: "at",
        y: "level",
        text: "text",
        textAnchor: "start",
        fill: "currentColor",
        stroke: "var(--card)",
        fontWeight: 600,
      }),
    ],
  });
}
