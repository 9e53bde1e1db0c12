import type { Progress } from "@patchproof/evaluation";
import { plainText } from "@patchproof/report";
import { createLogUpdate } from "log-update";
import { say } from "./print.js";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const MOST_ROWS = 12;
/** The phases that can take minutes. In a log, the others would only be noise. */
const SLOW = /^(install|baseline|agent|waiting)/;

interface Display {
  readonly show: (progress: Progress) => void;
  stop(): void;
}

/** Live on a terminal, plain lines anywhere else; always on stderr. */
export function startProgress(planned: number): Display {
  return process.stderr.isTTY && process.env.TERM !== "dumb"
    ? live(planned)
    : { show: plain, stop: () => undefined };
}

function plain(progress: Progress): void {
  if (progress.type === "result") {
    const { taskId, agent, category } = progress.result;
    if (agent !== null)
      say(`[${progress.done}/${progress.planned}] ${taskId} · ${agent}: ${category ?? "passed"}`);
  } else if (progress.activity !== undefined && SLOW.test(progress.activity)) {
    say(`${progress.subject}: ${progress.activity}`);
  }
}

function live(planned: number): Display {
  const draw = createLogUpdate(process.stderr, { showCursor: true });
  const running = new Map<string, { activity: string; since: number }>();
  const counts = { done: 0, passed: 0, frame: 0 };
  const timer = setInterval(() => {
    const spinner = FRAMES.charAt(counts.frame++ % FRAMES.length);
    const rows = [...running].slice(0, MOST_ROWS).map(([subject, { activity, since }]) => {
      return `${spinner} ${plainText(subject)}: ${activity} (${Math.floor((performance.now() - since) / 1000)} s)`;
    });
    draw([...rows, `${counts.done} of ${planned} done, ${counts.passed} passed`].join("\n"));
  }, 100);
  return {
    show(progress) {
      if (progress.type === "result") {
        counts.done = progress.done;
        if (progress.result.passed) counts.passed++;
      } else if (progress.activity === undefined) running.delete(progress.subject);
      else running.set(progress.subject, { activity: progress.activity, since: performance.now() });
    },
    stop() {
      clearInterval(timer);
      draw.clear();
      draw.done();
    },
  };
}
