"""Adds bytecode to the standard library's archive, for each module that has been imported.

Pyodide has only their sources, and compiling those is two thirds of the time that it takes to start.
"""

import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER

# As PEP 552 has it: the bytecode goes with a hash of its source, which is not to be checked.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def precompile() -> str:
    """Gives the archive's path."""
    library = next(path for path in sys.path if path.endswith(".zip"))
    paths = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}
    with zipfile.ZipFile(library, "a") as archive:
        for path in sorted(path for path in paths if path.startswith(library)):
            name = path.removeprefix(f"{library}/")
            code = compile(archive.read(name), path, "exec")
            archive.writestr(zipfile.ZipInfo(f"{name}c"), HEADER + marshal.dumps(code))
    return library
