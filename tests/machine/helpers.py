# Put before a script, this makes it run the interpreter as plain Python, even in a compiled install.
FROM_SOURCE = """
import os
import sys
from importlib.machinery import FileFinder, SourceFileLoader

import rulewright.machine

(folder,) = rulewright.machine.__path__
for path, _, _ in os.walk(folder):
    sys.path_importer_cache[path] = FileFinder(path, (SourceFileLoader, [".py"]))
"""
