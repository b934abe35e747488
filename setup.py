import os
import runpy
import shlex
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

recipe = runpy.run_path("csrc/recipe.py")


class BuildBackends(build_ext):
    """Gives each back end's objects their own flags, which one Extension cannot do."""

    def build_extension(self, ext: Extension) -> None:
        compiler = shlex.split(os.environ.get("CC", sysconfig.get_config_var("CC")))
        flags = shlex.split(os.environ.get("CFLAGS", ""))
        folder, binding = Path(self.build_temp), recipe["binding_units"](self.include_dirs)
        ext.extra_objects = recipe["compile_objects"](compiler, folder, flags, binding)
        ext.depends = ext.extra_objects
        super().build_extension(ext)


setup(
    cffi_modules=["csrc/build_ffi.py:ffi"],
    cmdclass={"build_ext": BuildBackends},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
