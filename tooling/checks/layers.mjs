/** From the top down. A package may depend on its own layer and on those below. */
const LAYERS = [
  ["apps", /^(cli|contract-tests)$/],
  ["flows", /^(evaluation|pr-fix|task-miner|queue-bullmq)$/],
  ["core", /^(attempt|grader)$/],
  ["adapters", /^((driver|workspace)-|(sandbox|forge|report-html)$)/],
  ["interfaces", /^(driver|workspace|stack|test-results|suite|report)$/],
  ["leaves", /^(action-mode|command-runner|attempt-log|errors)$/],
];
const CONCRETE = /^((driver|workspace)-|sandbox$)/;

/** `graph` maps each package to the packages that its source imports. Returns a sentence for each breach. */
export function findBreaches(graph) {
  const depth = (name) => LAYERS.findIndex(([, pattern]) => pattern.test(name));
  const breaches = [];
  for (const [name, imports] of Object.entries(graph)) {
    const layer = LAYERS[depth(name)]?.[0];
    if (!layer) breaches.push(`${name} is in no layer`);
    for (const imported of imports) {
      if (name === "contract-tests" && imported === "test-kit") continue;
      if (depth(imported) < depth(name))
        breaches.push(`${name} imports ${imported}, which is not in its layer or below`);
      else if (CONCRETE.test(imported) && (layer === "flows" || layer === "core")) {
        breaches.push(`${name} imports ${imported}; only apps may know concrete drivers and executors`);
      }
    }
    const reached = new Set(imports);
    for (const next of reached) for (const further of graph[next] ?? []) reached.add(further);
    if (reached.has(name)) breaches.push(`${name} is part of a cycle`);
  }
  return breaches;
}
