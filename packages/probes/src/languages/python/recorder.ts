import { type Edit, insert } from "../../syntax/edits.js";
import { childrenOf, descendants, type Node } from "../../syntax/nodes.js";
import type { RecorderPlace } from "../types.js";

/** Tests often replace `open`, so the file is written through functions that are taken beforehand. */
const definition = (name: string, channel: string): string => `
class ${name}:
    import contextlib, functools, os, sys, threading
    files = (os.open, os.write, os.close)

    def __init__(self, key, text=""):
        start, write, close = self.files
        file = start(${JSON.stringify(channel)}, self.os.O_WRONLY | self.os.O_APPEND | self.os.O_CREAT)
        write(file, ("\\x1e" + key + "\\x1f" + text[:10000]).encode("utf-8", "replace"))
        close(file)

    @classmethod
    def value(cls, key, actual, expected=None):
        seen = []

        def show(value):
            seen.append(value)
            # A class's own way to compare may be what is under test, and its text does not show that.
            own = len(seen) == 2 and type(value) is type(seen[0]) and type(value).__module__ != "builtins"
            return repr(value) + (", equal: " + repr(value == seen[0]) if own else "")

        for name, get in ((key + ".expected", expected), (key, actual)):
            try:
                get and cls(name, "=" + show(get()))
            except Exception as error:
                cls(name, "!" + repr(error))

    @staticmethod
    def failure(check):
        try:
            check()
        except AssertionError as error:
            return str(error)
        return "it holds"

    @classmethod
    @contextlib.contextmanager
    def raises(cls, key):
        try:
            yield
        except Exception as error:
            cls(key, "!" + repr(error))
        else:
            cls(key, "=no exception")

    @classmethod
    def mask(cls, test):
        def renamed(code):
            inner = tuple(renamed(each) if isinstance(each, type(code)) else each for each in code.co_consts)
            return code.replace(co_filename="<string>", co_name="main", co_consts=inner)

        @cls.functools.wraps(test)
        def masked(*args, **named):
            scope = dict(test.__globals__, __name__="__main__", __file__="main.py")
            plain = type(test)(renamed(test.__code__), scope, "main", test.__defaults__, test.__closure__)
            env, argv = dict(cls.os.environ), cls.sys.argv
            modules = {key: cls.sys.modules.pop(key) for key in list(cls.sys.modules) if key.split(".")[0] in ("pytest", "_pytest", "unittest")}
            for key in env:
                if key.startswith("PYTEST") or key == "CI":
                    del cls.os.environ[key]
            cls.sys.argv = ["main.py"]
            # A thread has none of the runner's frames.
            thread = cls.threading.Thread(target=plain, args=args, kwargs=named)
            thread.start()
            thread.join()
            cls.sys.argv = argv
            cls.sys.modules.update(modules)
            cls.os.environ.update(env)
        return masked


`;

export function recorder(root: Node, name: string, { channel }: RecorderPlace): Edit[] {
  const first = childrenOf(root).find((node) => descendants(node, "function_definition").length > 0);
  return [insert(first?.startIndex ?? root.endIndex, definition(name, channel))];
}
