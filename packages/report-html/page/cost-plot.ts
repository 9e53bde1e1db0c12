import { dot, gridY, plot, ruleX, text } from "@observablehq/plot";
import { h, overview, section } from "./dom.js";

export function costPlot(): HTMLElement {
  const known = overview.agents.flatMap(({ cost, rate, ...agent }) =>
    cost === null || rate === null ? [] : [{ ...agent, cost, rate }],
  );
  const unknown = overview.agents.filter(({ cost }) => cost === null).map(({ name }) => name);
  const dearest = Math.max(0.001, ...known.map(({ cost }) => cost));
  const holder = h("div", { class: "plot" });
  const labels = (right: boolean): ReturnType<typeof text> =>
    text(
      known.filter(({ cost }) => cost < dearest * 0.7 === right),
      {
        x: "cost",
        y: "rate",
        text: "name",
        dx: right ? 10 : -10,
        textAnchor: right ? "start" : "end",
        lineWidth: 14,
        textOverflow: "ellipsis",
        fill: "currentColor",
        stroke: "var(--card)",
        fontWeight: 600,
      },
    );
  const draw = (width: number): Element =>
    plot({
      width,
      height: 280,
      marginLeft: 44,
      marginBottom: 40,
      marginTop: 28,
      style: { fontSize: "12px" },
      ariaLabel: "Cost against pass rate. The leaderboard has the same figures.",
      x: {
        label: "Cost per attempt",
        domain: [0, dearest * 1.08],
        ticks: Math.floor(width / 90),
        tickFormat: dearest < 0.1 ? "$~f" : "$.2f",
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
        dot(known, { x: "cost", y: "rate", r: 5, fill: "var(--accent)" }),
        labels(true),
        labels(false),
      ],
    });
  let drawnAt = 0;
  const observer = new ResizeObserver(() => {
    const width = holder.clientWidth;
    if (width > 0 && width !== drawnAt) holder.replaceChildren(draw((drawnAt = width)));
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
