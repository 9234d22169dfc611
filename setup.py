"""A wheel holds the compiled modules and the built page. In a checkout, `make build` makes them."""

import sys
from pathlib import Path

from setuptools import setup

sys.path.insert(0, str(Path(__file__).parent))

if "bdist_wheel" in sys.argv:
    from tools import bundle, native

    extensions = native.extensions()
    bundle.build()
    setup(ext_modules=extensions, options={"bdist_wheel": {"py_limited_api": "cp311"}})
else:
    setup()
