import { COVERAGE_FLOOR } from "../coverage.js";
import { flagValues } from "../step.js";
import type { Runner } from "../types.js";
import { launch } from "./python.js";
import { pythonCall } from "./python-call.js";

// Its JUnit file has dotted class names in place of node ids, and shows a file that does not load as a test.
const LAUNCHER = `
import pytest

class Reporter:
    def __init__(self):
        self.files, self.aliases, self.runs, self.failures = {}, {}, {}, None

    @pytest.hookimpl(tryfirst=True)
    def pytest_configure(self, config):
        # These would end the run at its first failure.
        config.option.stepwise = config.option.stepwise_skip = config.option.usepdb = False
        # A benchmark is run once, as a test: timing it would add minutes to every verdict.
        if not getattr(config.option, "benchmark_only", True):
            config.option.benchmark_disable = True

    def pytest_collection_finish(self, session):
        for item in session.items:
            in_source = type(item.parent).__name__ == "DoctestModule"
            if not in_source and (isinstance(item, pytest.Function) or type(item).__name__ == "DoctestItem"):
                self.files[item.nodeid] = str(item.fspath)
            if type(item).__name__ == "TestCaseFunction":
                text = getattr(getattr(item.cls, item.name, None), "__doc__", None) or ""
                self.aliases[item.nodeid] = text.strip().split("\\n")[0].strip() or None

    # Pytest-cov wraps this loop in its turn, and counts a missed floor as one more failure.
    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtestloop(self, session):
        yield
        self.failures = session.testsfailed

    def pytest_sessionfinish(self, session):
        totals["collected"] = session.testscollected
        coverage = session.config.pluginmanager.getplugin("_cov")
        if getattr(coverage, "cov_total", None) is not None and self.failures not in (None, session.testsfailed):
            message = "The tests cover %.2f%% of the code, and %s%% is required." % (coverage.cov_total, coverage.options.cov_fail_under)
            errors.append({"id": "${COVERAGE_FLOOR}", "message": message})

    def pytest_collectreport(self, report):
        if report.failed:
            errors.append({"id": report.nodeid or "pytest", "message": explain(report)})

    def pytest_runtest_logstart(self, nodeid):
        self.runs[nodeid] = self.runs.get(nodeid, 0) + 1

    def pytest_runtest_logreport(self, report):
        key = (report.nodeid, self.runs.get(report.nodeid))
        if report.outcome == "rerun":
            tests.pop(key, None)
        elif report.when == "call" or not report.passed:
            status = "skipped" if hasattr(report, "wasxfail") and not report.failed else report.outcome
            # With xdist, other processes collect the tests.
            in_source = report.location[2].startswith("[doctest] ") and report.nodeid.split("::")[0].endswith(".py")
            record(key, status, type(report).__name__.lower() == "subtestreport", id=report.nodeid.replace("::", " > ", 1),
                   file=self.files.get(report.nodeid), alias=self.aliases.get(report.nodeid), doctest=in_source or None,
                   message=explain(report) if report.failed else None)

def explain(report):
    lines = report.longreprtext.splitlines()
    return "\\n".join([line[1:].strip() for line in lines if line.startswith("E ")] or lines[-20:])

def main(args):
    # The last flag wins over any -x, however that is spelt, and in the workers of xdist too.
    args.insert(args.index("--") if "--" in args else len(args), "--maxfail=1000000")
    return int(pytest.main(["--continue-on-collection-errors", "--color=no"] + args, plugins=[Reporter()]))
`;

export const pytest: Runner = {
  name: "pytest",
  matches: (words) => pythonCall(words, "pytest") !== undefined,
  files: (words) => [
    "**/{conftest.py,pytest.ini,.pytest.ini,pytest.toml,.pytest.toml,tox.ini}",
    ...flagValues(words, /^(-c|--config-file)$/),
  ],
  run: (words, context) => launch("pytest", LAUNCHER, pythonCall(words, "pytest"), context),
};
