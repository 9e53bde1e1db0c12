import { withoutFlags } from "../step.js";
import type { Runner } from "../types.js";
import { launch, pythonCall } from "./python.js";

const LAUNCHER = `
import unittest

class Result(unittest.TextTestResult):
    runs = 0

    def startTest(self, test):
        self.runs += 1
        super().startTest(test)

    def note(self, test, status, error=None):
        test = getattr(test, "test_case", test)
        message = error and "%s: %s" % (error[0].__name__, error[1])
        # A module that does not load, and a failing setUpClass, come as stand-ins.
        if type(test).__name__ in ("_FailedTest", "_ErrorHolder"):
            if message:
                errors.append({"id": test.id().replace("unittest.loader._FailedTest.", ""), "message": message})
        else:
            record((self.runs, test.id()), status, id=test.id(), message=message, doctest=type(test).__name__ == "DocTestCase" or None)

def noting(name, status):
    def method(self, test, *rest):
        error = rest[-1] if status == "failed" and rest else None
        if name != "addSubTest" or error:
            self.note(test, status, error)
        getattr(unittest.TextTestResult, name)(self, test, *rest)
    setattr(Result, name, method)

noting("addSuccess", "passed")
for name in ("addSkip", "addExpectedFailure"):
    noting(name, "skipped")
for name in ("addFailure", "addError", "addSubTest", "addUnexpectedSuccess"):
    noting(name, "failed")

class Runner(unittest.TextTestRunner):
    resultclass = Result

def main(args):
    program = unittest.main(module=None, argv=["unittest"] + args, testRunner=Runner, exit=False)
    return int(not program.result.wasSuccessful())
`;

export const unittest: Runner = {
  name: "unittest",
  matches: (words) => pythonCall(words, "unittest") !== undefined,
  files: () => ["**/{test,tests}.py"],
  run: (words, context) =>
    launch("unittest", LAUNCHER, pythonCall(withoutFlags(words, /^(-f|--failfast)$/), "unittest"), context),
};
