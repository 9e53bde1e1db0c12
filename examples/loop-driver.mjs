// A driver of your own: a loop that asks a model for a shell command, and runs it in the workspace.
// In a suite: `agents: { mine: { driver: ./loop-driver.mjs, url: "https://…" } }`.
// The model is a service that takes the conversation, and answers { shell } or, when it is done, { say }.

const REFUSALS = { 401: "authentication", 402: "authentication", 403: "authentication", 429: "rate_limit" };

/** Only a request that the agent had a hand in can be its own failure. */
function reasonFor(status, turn) {
  if (status >= 500) return "provider_error";
  return REFUSALS[status] ?? (turn === 1 ? "not_installed" : "crash");
}

export default function loopDriver({ url, key = process.env.LOOP_KEY, shell = "sh" }) {
  if (!url) throw new Error("it needs a `url`");

  async function converse({ workspace, prompt, limits }, { emit, signal }) {
    if ((await workspace.exec([shell, "-c", ":"], { signal })).outcome.kind === "spawn_failed")
      return { stopReason: "not_installed", summary: `${shell} was not found.`, hint: "Install it." };
    const conversation = [prompt];
    for (let turn = 1; turn <= limits.maxTurns; turn++) {
      const headers = { authorization: `Bearer ${key}` };
      const response = await fetch(url, {
        method: "POST",
        headers,
        body: JSON.stringify(conversation),
        signal,
      }).catch(() => signal.throwIfAborted());
      if (!response) return { stopReason: "provider_error", summary: "The model could not be reached." };
      if (!response.ok) {
        return {
          stopReason: reasonFor(response.status, turn),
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
    // `signal` is aborted at the time limit, and whatever is thrown then is reported as that.
    run: converse,
  };
}
