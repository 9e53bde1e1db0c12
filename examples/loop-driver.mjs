// A driver of your own: a loop that asks a model for a shell command, and runs it in the workspace.
// In a suite: `agents: { mine: { driver: ./loop-driver.mjs, url: "https://…" } }`.
// The model is a service that takes the conversation, and answers { shell } or, when it is done, { say }.

const REFUSALS = { 401: "authentication", 429: "rate_limit" };

export default function loopDriver({ url, key = process.env.LOOP_KEY, shell = "sh" }) {
  if (!url) throw new Error("it needs a `url`");

  async function converse({ workspace, prompt, limits }, emit, signal) {
    if ((await workspace.exec([shell, "-c", ":"])).outcome.kind === "spawn_failed")
      return { stopReason: "not_installed", summary: `${shell} was not found.`, hint: "Install it." };
    const conversation = [prompt];
    for (let turn = 1; turn <= limits.maxTurns; turn++) {
      const headers = { authorization: `Bearer ${key}` };
      const response = await fetch(url, {
        method: "POST",
        headers,
        body: JSON.stringify(conversation),
        signal,
      });
      if (!response.ok) {
        const stopReason = REFUSALS[response.status] ?? (response.status >= 500 ? "provider_error" : "crash");
        return {
          stopReason,
          summary: `The model answered ${response.status}.`,
          hint: "Check `url` and LOOP_KEY.",
        };
      }
      const step = await response.json();
      if ("say" in step) {
        emit({ type: "message", text: step.say });
        return { stopReason: "completed", summary: step.say, turns: turn };
      }
      const callId = String(turn);
      emit({ type: "tool_call", callId, tool: "shell", input: step.shell });
      const { stdout, stderr, outcome } = await workspace.exec([shell, "-c", step.shell], { signal });
      emit({
        type: "tool_result",
        callId,
        output: stdout.text + stderr.text,
        isError: outcome.exitCode !== 0,
      });
      conversation.push(step.shell, stdout.text + stderr.text);
    }
    return { stopReason: "turn_limit", summary: "It ran out of turns." };
  }

  return {
    name: "loop",
    secrets: () => (key ? [key] : []),
    async run(task, { emit, signal }) {
      const timeout = AbortSignal.timeout(task.limits.timeoutMs);
      return converse(task, emit, AbortSignal.any([signal, timeout])).catch((error) => {
        if (timeout.aborted) return { stopReason: "time_limit", summary: "It ran out of time." };
        throw error;
      });
    },
  };
}
