# Changes to upstream's Python files that save time and change no result. docs/speed.md has more.
edits:
  quick-import:  # 1.7 and 1.9
    - file: mxnet/ndarray/register.py mxnet/symbol/register.py
      regex: true
      find: '^    code, doc_str = (_generate_(\w+)_function_code)\(handle, name, func_name\)\n(?:.*\n)+?    \w+\.__doc__ = doc_str\n'
      replace: '    \2_function = _mxforge_lazy.operator(\1, globals(), handle, name, func_name)\n'
      count: 2
    # The docs are set on the function, so its source doesn't need them.
    - file: mxnet/ndarray/register.py mxnet/symbol/register.py
      find: "doc_str_lines = _os.linesep"
      replace: "doc_str_lines = '' if not signature_only else _os.linesep"
      count: 2
    # On Windows, platform.system() starts a command prompt to ask for the version.
    - file: mxnet/base.py
      find: "    system = platform.system()\n    if system == 'Windows':"
      replace: "    if os.name == 'nt':"
    # The gen_ files are for editors: each function in them only returns (0,). Importing them
    # would also leave such a function in place of each operator that the DLL lacks.
    - file: mxnet/ndarray/*.py mxnet/symbol/*.py
      regex: true
      find: '^try:\n(    from \.gen_\w+ import \*.*\n)except ImportError:\n    pass$'
      replace: 'if _mxforge_lazy.TYPE_CHECKING:\n\1'
      count: 13
    - file: mxnet/contrib/quantization.py
      find: "    from scipy import stats\n"
      replace: "    import scipy.stats as stats\n"
    - file: >-
        mxnet/contrib/quantization.py mxnet/image/image.py mxnet/io/utils.py mxnet/ndarray/sparse.py
        mxnet/ndarray/utils.py mxnet/onnx/*/_op_translations_*.py mxnet/recordio.py mxnet/test_utils.py
      regex: true
      find: '^try:\n(    import ([\w.]+).*\n)except ImportError:\n    (\w+) = None$'
      replace: 'if _mxforge_lazy.TYPE_CHECKING:\n\1else:\n    \3 = _mxforge_lazy.optional("\2")'
      optional: true
    - {file: mxnet/onnx/*/_export_onnx.py, find: "                import onnx as _\n", replace: "", optional: true}
    - file: mxnet/gluon/utils.py mxnet/test_utils.py
      regex: true
      find: '^( *)import requests$'
      replace: '\1if _mxforge_lazy.TYPE_CHECKING:\n\1    import requests\n\1else:\n\1    requests = _mxforge_lazy.Module("requests")'
      count: 2
    - file: mxnet/test_utils.py
      find: "import numpy.testing as npt\n"
      replace: |
        if _mxforge_lazy.TYPE_CHECKING:
            import numpy.testing as npt
        else:
            npt = _mxforge_lazy.Module("numpy.testing")

  quick-operators:  # 1.7 and 1.9
    # An import statement takes microseconds even when the module is loaded.
    - {file: mxnet/ndarray/register.py, find: "import os as _os\n", replace: "import os as _os\nimport sys as _sys\n"}
    - file: mxnet/ndarray/register.py
      find: "    from ..numpy import ndarray as np_ndarray\n"
      replace: "    np_ndarray = _sys.modules['mxnet.numpy'].ndarray\n"
      count: 2
    # The bytes of the handles, joined, are the array of pointers that the C API takes.
    - file: &ctypes mxnet/_ctypes/ndarray.py
      regex: true
      find: 'ctypes\.c_int\((len\((\w*args)\))\),\n( +)c_handle_array\(\2\)'
      replace: '\1,\n\3b"".join([array.handle for array in \2])'
      count: 2
    - file: *ctypes
      find: "\nclass CachedOp(object):"
      replace: "\n_imperative_invoke = _mxforge_invoke.shortened(_imperative_invoke, _global_var)\n\n\nclass CachedOp(object):"
    - file: *ctypes
      find: "check_call(_LIB.MXNDArrayFree(self.handle))"
      replace: "if _LIB.MXNDArrayFree(self.handle):\n            check_call(-1)"
    # Two arrays are the commonest operands, and were tested for last.
    - file: mxnet/ndarray/ndarray.py
      find: "    if isinstance(lhs, numeric_types):\n        if isinstance(rhs, numeric_types):\n"
      replace: "    if type(lhs) is type(rhs) is NDArray:\n        return fn_array(lhs, rhs)\n    if isinstance(lhs, numeric_types):\n        if isinstance(rhs, numeric_types):\n"
    # mx.np's arguments are mostly arrays, and the checks against Integral and Number are slow.
    - file: mxnet/_ffi/_ctypes/function.py
      regex: true
      find: '^        if (isinstance\(arg, ObjectBase\):\n(?:.*\n)+?)        el(if isinstance\(arg, NDArrayBase\):\n.*\n.*\n)'
      replace: '        \2        elif \1'

  move-strides:  # 1.9
    - file: mxnet/gluon/block.py
      find: "self._cached_op = ndarray.CachedOp(out, flags)"
      replace: "self._cached_op = _mxforge_strides.cached_op(out, flags)"

  share-cores:  # 1.3 and later
    - file: mxnet/ndarray/register.py
      find: "    return ndarray_function\n"
      replace: "    return _mxforge_products.with_all_cores(name, ndarray_function)\n"
    - file: mxnet/ndarray/numpy/_op.py
      find: "return _api_internal.tensordot("
      replace: "return _mxforge_products.with_all_cores('_npi_tensordot', _api_internal.tensordot)("
      optional: true
