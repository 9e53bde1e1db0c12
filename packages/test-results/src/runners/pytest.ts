import { flagValues, withoutFlags } from "../step.js";
import type { Runner } from "../types.js";
import { launch, pythonCall } from "./python.js";

// Its JUnit file has dotted class names in place of node ids, and shows a file that does not load as a test.
const LAUNCHER = `
import pytest

class Reporter:
    def __init__(self):
        self.files, self.doctests, self.runs = {}, {}, {}

    @pytest.hookimpl(tryfirst=True)
    def pytest_configure(self, config):
        # A benchmark is run once, as a test: timing it would add minutes to every verdict.
        if not getattr(config.option, "benchmark_only", True):
            config.option.benchmark_disable = True

    def pytest_collection_finish(self, session):
        for item in session.items:
            if type(item.parent).__name__ == "DoctestModule":
                self.doctests[item.nodeid] = True
            elif isinstance(item, pytest.Function) or type(item).__name__ == "DoctestItem":
                self.files[item.nodeid] = str(item.fspath)

    def pytest_collectreport(self, report):
        if report.failed:
            errors.append({"id": report.nodeid or "pytest", "message": explain(report)})

    def pytest_runtest_logreport(self, report):
        if report.when == "setup":
            self.runs[report.nodeid] = self.runs.get(report.nodeid, 0) + 1
        if report.outcome == "rerun":
            self.runs[report.nodeid] -= 1
        elif report.when == "call" or not report.passed:
            status = "skipped" if hasattr(report, "wasxfail") and not report.failed else report.outcome
            record((report.nodeid, self.runs.get(report.nodeid)), status, id=report.nodeid.replace("::", " > ", 1),
                   file=self.files.get(report.nodeid), doctest=self.doctests.get(report.nodeid),
                   message=explain(report) if report.failed else None)

def explain(report):
    lines = report.longreprtext.splitlines()
    return "\\n".join([line[1:].strip() for line in lines if line.startswith("E ")] or lines[-20:])

def main(args):
    return int(pytest.main(["--continue-on-collection-errors", "--maxfail=1000000", "--color=no"] + args, plugins=[Reporter()]))
`;

export const pytest: Runner = {
  name: "pytest",
  matches: (words) => pythonCall(words, "pytest") !== undefined,
  files: (words) => [
    "**/{conftest.py,pytest.ini,.pytest.ini,pytest.toml,.pytest.toml,tox.ini}",
    ...flagValues(words, /^(-c|--config-file)$/),
  ],
  run: (words, context) =>
    launch(
      "pytest",
      LAUNCHER,
      pythonCall(withoutFlags(words, /^(-x|--exitfirst)$/, /^--maxfail$/), "pytest"),
      context,
    ),
};
