"""Puts the module that is written in csrc/python in this one's place.

It shares a library with cffi's `_native`, and the import system finds only the module that a
library is named after (PEP 489, "Multiple modules in one library").
"""

import sys
from importlib.util import find_spec, module_from_spec, spec_from_file_location

library = find_spec("pqneon._native")
if library is None:
    raise ImportError("pqneon's C extension is missing: install the package to build it")
spec = spec_from_file_location(__name__, library.origin)
module = module_from_spec(spec)
spec.loader.exec_module(module)
sys.modules[__name__] = module
