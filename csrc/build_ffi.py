"""Describes pqneon._native to cffi. setup.py links pqneon._binding into the same library."""

import re
import runpy

from cffi import FFI

headers = runpy.run_path("csrc/recipe.py")["headers"]()

ffi = FFI()
for header in headers:
    ffi.cdef(re.sub(r"^#.*", "", header.read_text(), flags=re.MULTILINE))
ffi.set_source(
    "pqneon._native",
    "".join(f'#include "{header.as_posix().rpartition("/csrc/")[2]}"\n' for header in headers),
    include_dirs=["csrc"],
    libraries=["m"],
    py_limited_api=True,
)
