/**
 * Reports and selects inside unittest, on which Django's runner is built, with the events of
 * `probe-runtime.ts`. `$LOG` is the log's variable.
 */
export const UNITTEST_PROBE = String.raw`
import os, sys

FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
STARTED_IN = os.getcwd()


def read_plan():
    import json
    with open(os.path.join(FOLDER, "plan.json"), encoding="utf-8") as file:
        return json.load(file)


def selects(plan):
    return "targets" in plan or bool(plan["excluded"])


def patch(module):
    if module.__name__ == "unittest.suite":
        patch_suite(module.BaseTestSuite)
    elif module.__name__ == "django.test.runner":
        patch_django(module)


def patch_suite(suite_class):
    """Every runner calls the outermost suite with its result, however it overrides run()."""
    def __call__(suite, result, *args, **kwargs):
        from unittest import TextTestResult
        if "$LOG" in os.environ or not isinstance(result, TextTestResult):
            return suite.run(result, *args, **kwargs)
        with Run(suite, result):
            return suite.run(result, *args, **kwargs)

    suite_class.__call__ = __call__


def patch_django(module):
    build_suite = module.DiscoverRunner.build_suite

    def build_unattended(runner, *args, **kwargs):
        if "$LOG" not in os.environ:
            runner.interactive = runner.failfast = False
            # Without tblib a worker cannot send a failure back, and the first one ends the run.
            if selects(read_plan()) or not module.tblib:
                runner.parallel = 0
        return build_suite(runner, *args, **kwargs)

    module.DiscoverRunner.build_suite = build_unattended


class Run:
    def __init__(self, suite, result):
        import json, time, uuid
        self.suite, self.result, self.plan, self.outcomes = suite, result, read_plan(), {}
        self.runner, self.launch = launch_of(self.plan["root"])
        folder = os.path.relpath(os.path.realpath(STARTED_IN), self.plan["root"])
        self.folder = "." if folder.startswith("..") else folder
        name = "%s.%d.%s.log" % (self.runner, time.time() * 1000, uuid.uuid4())
        os.environ["$LOG"] = os.path.join(FOLDER, name)
        # Opened now, and the functions kept, because tests replace them.
        self.file, self.now, self.dumps = open(os.environ["$LOG"], "a", buffering=1), time.time, json.dumps

    def __enter__(self):
        self.log("open", folder=self.folder, launch=self.launch)
        if selects(self.plan):
            self.keep_wanted(self.suite)
        self.result.failfast = False
        for name in dir(Run):
            if name.startswith("on_"):
                self.listen(name[3:], getattr(self, name))

    def __exit__(self, error_class, *_):
        if error_class is None and not self.result.shouldStop:
            self.log("end")
        # Python 3.12 fails a run of no tests, which would keep a script from its next runner.
        if selects(self.plan):
            self.result.testsRun = self.result.testsRun or 1
        self.file.close()
        os.environ.pop("$LOG", None)

    def keep_wanted(self, test):
        if hasattr(test, "_tests"):
            test._tests = [inner for inner in test if self.keep_wanted(inner)]
            return bool(test._tests)
        place = location_of(test)
        is_wanted = "targets" not in self.plan or self.is_among(self.plan["targets"], place)
        return is_wanted and not self.is_among(self.plan["excluded"], place)

    def is_among(self, targets, place):
        return any(
            (target["runner"], target["folder"]) == (self.runner, self.folder)
            and os.path.join(self.plan["root"], target["file"]) == place["file"]
            and (not place["titles"] or place["titles"][:len(target["titles"])] == target["titles"])
            for target in targets
        )

    def listen(self, name, listener):
        original = getattr(self.result, name)

        def both(*args, **kwargs):
            listener(*args, **kwargs)
            return original(*args, **kwargs)

        setattr(self.result, name, both)

    def log(self, event, **fields):
        self.file.write(self.dumps(dict(fields, event=event, at=self.now() * 1000)) + "\n")

    def note(self, test, status, message=""):
        self.outcomes.setdefault(id(test), []).append((status, message))

    def on_startTest(self, test):
        self.log("start", **location_of(test))

    def on_addSuccess(self, test):
        self.note(test, "pass")

    def on_addSkip(self, test, reason):
        if hasattr(test, "_testMethodName") and not hasattr(test, "test_case"):
            self.note(test, "skipped")

    def on_addExpectedFailure(self, test, err):
        self.note(test, "skipped")

    def on_addUnexpectedSuccess(self, test):
        self.note(test, "fail", "AssertionError: the test passed, though it is marked as an expected failure")

    def on_addSubTest(self, test, subtest, err):
        if err is None:
            self.note(test, "pass")
        else:
            self.note(test, "fail", self.describe(err, test) + "In subtest" + subtest.id()[len(test.id()):])

    def on_addError(self, test, err):
        self.note(test, "fail", self.describe(err, test))
        # The error of a class's or a module's hook comes as a test that never starts or stops.
        if not hasattr(test, "_testMethodName"):
            self.on_stopTest(test)

    on_addFailure = on_addError

    def on_stopTest(self, test):
        outcomes = self.outcomes.pop(id(test), [])
        statuses = [status for status, _ in outcomes]
        status = next((one for one in ("fail", "skipped", "pass") if one in statuses), "skipped")
        message = "\n\n".join([text for _, text in outcomes if text][:20])
        self.log("result", status=status, message=message, **location_of(test))

    def describe(self, err, test):
        """The error first, then its traceback."""
        import traceback
        error = "".join(traceback.format_exception_only(err[0], err[1]))
        before, found, after = self.result._exc_info_to_string(err, test).rpartition(error)
        return "%s\n%s%s" % (found, before, after)


def launch_of(root):
    """The runner's name, and the arguments that start Python as it was started, if they take -k."""
    script = os.path.abspath(getattr(sys.modules["__main__"], "__file__", ""))
    name = "/".join(script.split(os.sep)[-2:])
    args = [os.path.relpath(arg, STARTED_IN) if arg.startswith(root) else arg for arg in sys.argv[1:]]
    if name == "unittest/__main__.py":
        return "unittest", ["-m", "unittest"] + args
    if name.endswith("/manage.py"):
        return "django", [os.path.relpath(script, STARTED_IN)] + args
    if name in ("django/__main__.py", "bin/django-admin"):
        return "django", ["-m", "django"] + args + ["--settings=" + os.environ.get("DJANGO_SETTINGS_MODULE", "")]
    return "django" if "django.test.runner" in sys.modules else "unittest", None


def location_of(test):
    """A test's id is its module, and then its titles: as a rule, a class and a method."""
    kind = type(test)
    if hasattr(test, "_dt_test"):
        doctest = test._dt_test
        line = None if doctest.lineno is None else doctest.lineno + 1
        return place(doctest.filename, [doctest.name], name=doctest.name + " (doc)", line=line)
    if kind.__module__ == "unittest.loader":
        return unloaded_module(test)
    if kind.__name__ == "_ErrorHolder":
        owner = test.id().partition("(")[2].rstrip(")")
        return place(file_of(owner) or file_of(owner.rpartition(".")[0]), [])
    file, titles = file_of(kind.__module__), test.id().replace(kind.__module__ + ".", "", 1).split(".", 1)
    code = getattr(getattr(kind, getattr(test, "_testMethodName", ""), None), "__code__", None)
    line = code.co_firstlineno if code and code.co_filename == file else None
    return place(file, titles, name=".".join(titles), line=line)


def unloaded_module(test):
    """The loader stands a test in for a module that failed to import, or that skipped itself."""
    import re
    name = test._testMethodName
    if not hasattr(test, "_exception"):
        return place(None, [name])
    ending = re.escape(name.replace(".", os.sep))
    found = re.search(r'File "(.*/%s(/__init__)?\.py)"' % ending, str(test._exception))
    return place(found.group(1), []) if found else place(None, [], name=name)


def file_of(module):
    return getattr(sys.modules.get(module), "__file__", None)


def place(file, titles, **more):
    if not file:
        return dict(more, file=None, titles=titles, selectBy="nothing")
    return dict(more, file=os.path.realpath(os.path.join(STARTED_IN, file)), titles=titles)
`;
