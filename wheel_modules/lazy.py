"""Puts off the work of `import mxnet` that most programs never need. Added by mxforge.

The edits in data/speed.yaml call it. It runs on Python 3.7 and up.
"""

import importlib
import importlib.util
import sys

# An import under this condition never runs, but editors and PyInstaller still see it.
TYPE_CHECKING = False

# An operator's function at first. It passes its arguments to `_first_call`.
_FORWARDER = """
def make(_first_call):
    def operator(%s):
        return _first_call(%s)
    return operator
"""
# The same function later. Its last line never runs: code can only be swapped for code that
# closes over as many variables.
_COMPILED = """
def make(_first_call):%s
        _first_call
    return %s
"""
_forwarders = {}  # many operators take the same parameters


class Module(object):
    """Stands for a module, and imports it at first use. It is false if that import fails."""

    def __init__(self, name):
        self.__name__ = name

    def __getattr__(self, attribute):
        return getattr(importlib.import_module(self.__name__), attribute)

    def __bool__(self):
        try:
            importlib.import_module(self.__name__)
        except ImportError:
            return False
        return True

    def __reduce__(self):
        return Module, (self.__name__,)


def optional(name):
    """A `Module`, or None if its package is not installed."""
    package = name.partition(".")[0]
    found = sys.modules[package] if package in sys.modules else importlib.util.find_spec(package)
    return Module(name) if found else None


def operator(generate, namespace, handle, op_name, func_name):
    """An operator's function, with its signature and docs. Its body is compiled at the first call.

    MXNet would compile about 2,500 of these at each import. `generate` writes an operator's
    source, which runs in `namespace`.
    """

    def first_call(*args, **kwargs):
        make = _maker(_COMPILED % (source.replace("\n", "\n    "), func_name), namespace)
        function.__code__ = make(None).__code__
        return function(*args, **kwargs)

    source, doc = generate(handle, op_name, func_name)
    parameters = source[source.index("(") + 1 : source.index("):")]
    key = namespace["__name__"], parameters
    if key not in _forwarders:
        arguments = ", ".join(each.partition("=")[0] for each in parameters.split(", "))
        _forwarders[key] = _maker(_FORWARDER % (parameters, arguments), namespace)
    function = _forwarders[key](first_call)
    function.__name__ = function.__qualname__ = func_name
    function.__doc__ = doc
    return function


def _maker(source, namespace):
    defined = {}
    exec(source, namespace, defined)
    return defined["make"]
