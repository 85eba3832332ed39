"""Finds the packages, and compiles the interpreter where there is a C compiler."""

import os
import re
import shutil
import sys
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

FOLDERS = {
    "rulewright": "engine/rulewright",
    "rulewright.content": "content",
    "rulewright.schemas": "schemas",
    "rulewright_tools": "tools/rulewright_tools",
    **{
        f"rulewright_tools.site.{path.parent.name}": path.parent.as_posix()
        for path in Path("site").glob("*/__init__.py")
    },
}
NEVER_COMPILED = {"__init__.py", "errors.py", "ints.py"}
# mypyc's checks make even a one-line method too large for GCC's usual limits. Clang ignores these.
MORE_INLINING = ["--param=inline-unit-growth=300", "--param=max-inline-insns-auto=160"]
# mypyc asks for -Werror, so a new compiler's new warning would cost the user the compiled interpreter.
WARNINGS_PASS = "-Wno-error"
# Debugging data slows the build and swells the wheel. Profilers still see functions' names.
NO_DEBUG_DATA = "-g0"
# Edits to mypyc's output, for speed. None changes a result, and one that matches nothing does no harm.
HINTS = {
    # Tracebacks leave out compiled frames. Recording them doubles a small function, which then is not inlined.
    r"^ +CPy_AddTraceback\(.*\);$": "",
    # An index is within its vec
    r"= (\(uint64_t\)\w+ < \(uint64_t\)\w+);$": r"= likely(\1);",
    # Start-up code, and the wrappers that Python calls, are half of the build and need not be quick
    r"^(char CPyDef_\w+__top_level__|PyObject \*CPy(Py|Init)\w+|\w+_vectorcall)\(": r"CPy_COLD \g<0>",
    r"^\w+\(.*\*closure\)$": r"CPy_COLD \g<0>",
    # An object is seldom freed
    r"\A": "#include <CPy.h>\nCPy_COLD void _Py_Dealloc(PyObject *);\n",
}


def with_hints(code):
    for pattern, hinted in HINTS.items():
        code = re.sub(pattern, hinted, code, flags=re.MULTILINE)
    return code


class FreshBuild(build):
    """Starts from nothing, so that a file deleted since the last build is not shipped."""

    def run(self):
        shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()


class CompileAllOrNothing(build_ext):
    """Falls back on plain Python as a whole: one compiled module cannot run without the rest of its group."""

    def build_extension(self, extension):
        if self.compiler.compiler_type == "unix":
            extension.extra_compile_args = [*extension.extra_compile_args, *MORE_INLINING, WARNINGS_PASS, NO_DEBUG_DATA]
            for source in map(Path, extension.sources):
                if source.name.startswith("__native"):
                    source.write_text(with_hints(source.read_text(encoding="utf-8")), encoding="utf-8")
        super().build_extension(extension)

    def run(self):
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.warn(f"the interpreter will run as plain Python, since it could not be compiled: {error}")


def compiled_interpreter():
    """Only a wheel is compiled: in an editable install, a stale binary would hide every edit."""
    modules = [
        path for path in sorted(Path("engine/rulewright/machine").rglob("*.py")) if path.name not in NEVER_COMPILED
    ]
    if not modules or "bdist_wheel" not in sys.argv or os.environ.get("RULEWRIGHT_PLAIN"):
        return []
    from mypyc.build import mypycify

    # The rest of the package imports libraries that a build does not install.
    options = ["--follow-imports=silent", "--ignore-missing-imports", "--no-warn-unused-configs"]
    return mypycify([*options, *map(str, modules)], group_name="rulewright.machine.compiled")


setup(
    packages=sorted({*FOLDERS, *find_packages("engine"), *find_packages("tools")}),
    package_dir=FOLDERS,
    include_package_data=False,
    package_data={"": ["**/*"]},
    exclude_package_data={"": ["*.pyc", "*.so", "*.pyd"]},
    ext_modules=compiled_interpreter(),
    cmdclass={"build": FreshBuild, "build_ext": CompileAllOrNothing},
)
