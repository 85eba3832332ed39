# Put before a script, this makes it run the interpreter as plain Python, even in a compiled install.
FROM_SOURCE = """
import sys
from importlib.machinery import FileFinder, SourceFileLoader

import rulewright.machine

(folder,) = rulewright.machine.__path__
sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
"""
