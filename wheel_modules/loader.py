"""Loads MXNet's DLLs on Windows, or says which one is missing and how to get it.

Added by mxforge. It loads every DLL by its full path, so the search rules, which changed in
Python 3.8, don't matter. It runs on Python 2.7 and up.
"""

from __future__ import absolute_import

import ctypes
import glob
import os
import re
import sys
import warnings

from . import _mxforge_cuda
from ._mxforge_memory import start_pool
from ._mxforge_plan import PLAN
from ._mxforge_threads import thread_per_core

_HERE = os.path.dirname(os.path.abspath(__file__))
_ALTERED_SEARCH_PATH = 8  # a DLL's own folder is searched first for what it imports
_NO_DIALOGS = 0x8001
_CAPABILITY_ATTRIBUTES = (75, 76)  # CUDA's numbers for the major and the minor
_ERRORS = {
    126: "a DLL that it needs was not found",
    127: "a DLL that it needs is of another version",
    193: "it, or a DLL that it needs, is 32-bit or damaged",
    1114: "its start-up code failed",
    1455: "the paging file is too small",
}

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.LoadLibraryExW.argtypes = [ctypes.c_wchar_p, ctypes.c_void_p, ctypes.c_uint32]
_kernel.LoadLibraryExW.restype = ctypes.c_void_p
_kernel.GetModuleHandleW.argtypes = [ctypes.c_wchar_p]
_kernel.GetModuleHandleW.restype = ctypes.c_void_p
_kernel.GetModuleFileNameW.argtypes = [ctypes.c_void_p, ctypes.c_wchar_p, ctypes.c_uint32]
_searched = {}  # os.add_dll_directory's handles
_loaded = []  # the path of MXNet's own DLL
_asked_for = []  # the GPU numbers that were given to mx.gpu()

# What MXNet and CUDA say when a wheel has no code for the GPU, or when there is no GPU.
_GPU_ERRORS = (
    b"(?i)USE_CUDA=1|GPU (support )?is (not enabled|disabled)|with CUDA enabled|no kernel image"
    b"|invalid device (function|ordinal)|no CUDA-capable device|kernel image is invalid"
    b"|cudaMalloc failed: unknown error"
)
_CPU_WHEEL_ERRORS = b"|not implemented for GPU"


def load():
    """Returns MXNet's library, or raises ImportError."""
    if ctypes.sizeof(ctypes.c_void_p) != 8:
        _fail("this Python is 32-bit", ["Install a 64-bit Python."])
    before = ctypes.c_uint32()
    _kernel.SetThreadErrorMode(_NO_DIALOGS, ctypes.byref(before))
    try:
        with thread_per_core(_kernel):
            library = _load()
    finally:
        _kernel.SetThreadErrorMode(before, None)
    library.MXGetLastError.restype = ctypes.c_char_p
    library.MXGetLastError.errcheck = _with_gpu_advice
    return library


def check_gpu(number):
    """Called by mx.gpu(). Says once if this wheel can't use that GPU, or is slow to start on it.

    It never raises, since programs call mx.gpu() to find out whether a GPU works. It speaks early,
    since on a card that it has no code for, MXNet may stall, crash or compute zeros.
    """
    if number in _asked_for:
        return
    _asked_for.append(number)
    card = _card(number)
    if card and _runs_own_dll():
        advice = _gpu_advice(number, failed=False)
        if advice:
            warnings.warn(advice, RuntimeWarning, stacklevel=3)
        _mxforge_cuda.announce_compile(card, _loaded_path("nvcuda.dll"))


def _with_gpu_advice(message, *unused):
    """Adds to MXNet's last error, if that is about the GPU."""
    signs = _GPU_ERRORS + _CPU_WHEEL_ERRORS * PLAN["build"].endswith("-cpu")
    advice = re.search(signs, message or b"") and _gpu_advice((_asked_for or [0])[-1], failed=True)
    return message.rstrip() + b"\n" + advice.encode() if advice else message


def _card(number):
    return dict(enumerate(_gpus())).get(number)


def _runs_own_dll():
    """False if MXNET_LIBRARY_PATH named another DLL, which the plan does not describe."""
    return _same(os.path.dirname(_loaded[0]), _HERE)


def _gpu_advice(number, failed):
    if not _runs_own_dll():
        return None
    from ._mxforge_gpu import advice

    return advice(_card(number), failed)


def _load():
    main = _main_path()
    folder = os.path.dirname(main)
    is_ours = _same(folder, _HERE)
    uses_cuda = is_ours and PLAN["driver"]
    if uses_cuda:
        _mxforge_cuda.configure_driver()
    # With oneDNN switched off, MXNet would still prepare an RNN for it, and then return nonsense.
    if os.environ.get("MXNET_MKLDNN_ENABLED", "1").strip().lower() in ("0", "false"):
        os.environ["MXNET_USE_MKLDNN_RNN"] = "0"
    paths, missing, clashes = [], [], []
    for group in PLAN["libraries"]:
        paths += _locate(group, [folder, _HERE], missing, clashes)
    # Another libmxnet.dll may not need what is missing, so that one is tried anyway.
    if missing and is_ours:
        _fail("DLLs are missing", missing)
    for place in [_HERE] + [os.path.dirname(path) for path in paths] + [folder]:
        _add_to_search(place)
    for path in paths:
        _open(path, missing + clashes)
    if uses_cuda:
        _mxforge_cuda.configure_mxnet(_gpus(), _chose_cudnn(paths))
    main = _choose_architecture(main, is_ours)
    _loaded.append(main)
    handle = _open(main, missing + clashes)
    if is_ours:
        start_pool(main, handle, lambda path: _open(path, clashes))
    return ctypes.CDLL(main, handle=handle)


def _chose_cudnn(loaded_by_us):
    """False for the user's own cuDNN, and for one that another package loaded first."""
    groups = [group for group in PLAN["libraries"] if group["source"] in ("wheel", "pip")]
    ours = [name for group in groups for name in group["dlls"] if name.startswith("cudnn64_")]
    return any(os.path.basename(path) in ours for path in loaded_by_us)


def _main_path():
    chosen = os.environ.get("MXNET_LIBRARY_PATH", "").strip('"')
    if chosen:
        path = os.path.join(chosen, "libmxnet.dll") if os.path.isdir(chosen) else chosen
        if os.path.isfile(path):
            return os.path.abspath(path)
        warnings.warn("MXNET_LIBRARY_PATH is ignored, since there is no %s" % path, stacklevel=2)
    return os.path.join(_HERE, "libmxnet.dll")


def _locate(group, own_folders, missing, clashes):
    """The paths to load for one library. Adds to `missing`, and notes others' copies."""
    names = group["dlls"]
    if group["source"] == "driver":
        for name in names:
            if not _kernel.LoadLibraryExW(name, None, 0):
                missing.append(
                    "%s is missing. %s The driver must be %s or newer."
                    % (name, group["cure"], PLAN["driver"])
                )
        return []
    folders = own_folders + _runtime_folders(group["source"])
    ours = max(folders, key=lambda folder: sum(bool(_match(folder, name)) for name in names))
    loaded = [path for path in map(_loaded_path, names) if path]
    foreign = [path for path in loaded if not _same(os.path.dirname(path), ours)]
    for path in foreign:
        clashes.append("%s is already loaded, in place of the copy in %s." % (path, ours))
    # Windows reuses a loaded DLL of the same name, so the other parts must come from its folder.
    folder = os.path.dirname(foreign[0]) if foreign else ours
    lacking = [name for name in names if not _match(folder, name)]
    apart = [path for path in loaded if not _same(os.path.dirname(path), folder)]
    if foreign and (lacking or apart):
        reason = "%s has no %s." % (folder, ", ".join(lacking)) if lacking else None
        _fail(
            "two copies of one library can't be mixed",
            [
                clashes[-1],
                reason or "%s is loaded too." % apart[0],
                "Import mxnet first, or use the other package in a process of its own.",
            ],
        )
    if lacking:
        instead = _other_versions(lacking, folders)
        found = " Found only %s." % instead if instead else ""
        missing.append("%s: missing.%s %s" % (", ".join(lacking), found, group["cure"]))
    if lacking or group["mode"] == "later":
        return []
    return [path for name in names if not _loaded_path(name) for path in _match(folder, name)]


def _runtime_folders(source):
    if source == "pip":
        roots = [os.path.dirname(_HERE)] + [entry for entry in sys.path if entry]
        parents = [os.path.join(os.path.abspath(root), "nvidia") for root in roots]
        return [
            os.path.join(parent, name, "bin")
            for parent in parents
            if os.path.isdir(parent)
            for name in sorted(os.listdir(parent))
        ]
    if source == "system":
        # CUDA_PATH_V10_1 is this build's version; plain CUDA_PATH is the last one installed.
        digits = PLAN["build"].rpartition("cu")[2]
        exact = "CUDA_PATH_V%s_%s" % (digits[:-1], digits[-1:])
        others = sorted(name for name in os.environ if name.startswith("CUDA_PATH"))
        roots = [os.environ.get(name, "").strip('"') for name in [exact] + others]
        roots.insert(1, os.path.join(sys.prefix, "Library"))  # conda's cudatoolkit
        folders = [os.path.join(root, "bin") for root in roots if root]
        folders += [entry.strip('"') for entry in os.environ.get("PATH", "").split(os.pathsep)]
        return [folder for folder in folders if os.path.isabs(folder)]
    return []


def _match(folder, name):
    if "*" not in name:
        path = os.path.join(folder, name)
        return [path] if os.path.isfile(path) else []
    return sorted(glob.glob(os.path.join(folder.replace("[", "[[]"), name)))


def _other_versions(names, folders):
    """Says what is installed instead, when the CUDA version is the wrong one."""
    patterns = [name.partition("64_")[0] + "64_*.dll" for name in names if "64_" in name]
    found = [path for folder in folders for name in patterns for path in _match(folder, name)]
    return ", ".join(sorted(set(found)))


def _choose_architecture(main, is_ours):
    """In a split build, picks the mxnet_NN.dll itself. MXNet's dispatcher crashes with no GPU."""
    folder = os.path.dirname(main)
    built = {}
    for capability, name in PLAN["split"].items() if is_ours else ():
        built[tuple(map(int, capability.split(".")))] = os.path.join(folder, name)
    if not is_ours and os.path.basename(main).lower() == "libmxnet.dll":
        for path in _match(folder, "mxnet_*.dll"):
            digits = os.path.basename(path)[6:-4]
            if digits.isdigit():
                built[divmod(int(digits), 10)] = path
    if not built:
        return main
    gpus = _gpus()
    fitting = [capability for capability in built if capability <= min(gpus or [min(built)])]
    if not fitting:
        from ._mxforge_gpu import advice

        _fail(
            "it has no code for a GPU of compute capability %d.%d" % min(gpus),
            [
                "It was built for %s and newer." % ", ".join("%d.%d" % c for c in sorted(built)),
                (is_ours and advice(min(gpus), False)) or "See `mxforge install --dry-run`.",
                "Or hide that GPU with CUDA_VISIBLE_DEVICES.",
            ],
        )
    return built[max(fitting)]


def _gpus():
    """The compute capability of each visible GPU, from the driver."""
    handle = _kernel.LoadLibraryExW("nvcuda.dll", None, 0)
    driver = handle and ctypes.WinDLL("nvcuda.dll", handle=handle)
    count, device, value = ctypes.c_int(), ctypes.c_int(), ctypes.c_int()
    if not driver or driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count)):
        return []

    def attribute(number):
        driver.cuDeviceGetAttribute(ctypes.byref(value), number, device)
        return value.value

    return [
        tuple(map(attribute, _CAPABILITY_ATTRIBUTES))
        for index in range(count.value)
        if driver.cuDeviceGet(ctypes.byref(device), index) == 0
    ]


def _add_to_search(folder):
    """Lets Windows find DLLs that are loaded later by name, such as those of custom operators."""
    entries = os.environ.get("PATH", "").split(os.pathsep)
    if folder not in entries:
        os.environ["PATH"] = os.pathsep.join([folder] + entries)
    if hasattr(os, "add_dll_directory") and folder not in _searched:
        _searched[folder] = os.add_dll_directory(folder)


def _open(path, hints):
    if not os.path.isfile(path):
        _fail("%s is missing" % path, ["Reinstall the wheel, and check your antivirus."])
    handle = _kernel.LoadLibraryExW(path, None, _ALTERED_SEARCH_PATH)
    if not handle:
        code = ctypes.get_last_error()
        meaning = ": " + _ERRORS[code] if code in _ERRORS else ""
        _fail(
            "%s failed with WinError %d%s" % (path, code, meaning),
            hints + ["`mxforge doctor` can tell more."],
        )
    return handle


def _loaded_path(name):
    handle = "*" not in name and _kernel.GetModuleHandleW(name)
    if not handle:
        return None
    text = ctypes.create_unicode_buffer(32768)
    _kernel.GetModuleFileNameW(handle, text, len(text))
    return text.value if sys.version_info[0] > 2 else text.value.encode("mbcs", "replace")


def _same(one, other):
    if hasattr(os.path, "samefile") and os.path.exists(one) and os.path.exists(other):
        return os.path.samefile(one, other)
    return os.path.normcase(os.path.abspath(one)) == os.path.normcase(os.path.abspath(other))


def _fail(what, lines):
    raise ImportError("\n  ".join(["MXNet %s can't be loaded: %s" % (PLAN["build"], what)] + lines))
