"""Gives MXNet's arrays a memory pool, which is oneTBB's allocator. Added by mxforge.

Windows takes back each large block as soon as it is freed, so every operator's output would be
faulted in page by page. That takes longer than most operators do. This runs on Python 2.7 and up,
and starts the pool on 3.7 and up.
"""

from __future__ import absolute_import

import atexit
import ctypes
import itertools
import os
import struct
import threading

from ._mxforge_plan import PLAN

_ALLOCATOR = "tbbmalloc.dll"
_TRIM_EVERY = 5  # seconds
_SOFT_LIMIT = 2**30  # bytes: past this, the pool gives up unused blocks before it takes new ones
_CLEAN_ALL_BUFFERS, _SET_SOFT_HEAP_LIMIT = 0, 1  # oneTBB's numbers for a command and a mode
_COMMIT_AND_RESERVE, _READ_WRITE, _EXECUTE_READ = 0x3000, 0x04, 0x20
_HEADER_AT = 0x3C  # in a loaded DLL, where the PE header's offset is
_IMPORTS_AT = 144  # in that header, where the import directory's offset is

# The x86-64 code that leads from the C runtime's functions to the allocator's.
_AT_LEAST_ONE_BYTE = b"\x48\x83\xf9\x01\x48\x83\xd1\x00"  # cmp rcx, 1; adc rcx, 0
_SECOND_ARGUMENT = b"\x48\xba"  # mov rdx, the address that follows
_TARGET, _JUMP = b"\x48\xb8", b"\xff\xe0"  # mov rax, the address that follows; jmp rax

_kernel = ctypes.WinDLL("kernel32")
_kernel.VirtualAlloc.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_uint32, ctypes.c_uint32]
_kernel.VirtualAlloc.restype = ctypes.c_void_p
_kernel.VirtualProtect.argtypes = [
    ctypes.c_void_p,
    ctypes.c_size_t,
    ctypes.c_uint32,
    ctypes.c_void_p,
]


def start_pool(path, handle, open_dll):
    """Points the loaded DLL's `_aligned_malloc` and `_aligned_free` at the pool.

    Only MXNet's and oneDNN's buffers come from these two, and no other DLL frees them. That is
    known only of the DLL that the wheel came with, so any other is left alone.
    """
    if PLAN["pooled"].get(os.path.basename(path).lower()) != os.path.getsize(path):
        return
    if os.environ.get("MXNET_CPU_MEM_POOL_TYPE", "").strip().lower() == "unpooled":
        return
    imports = dict(_imports(handle))
    free, malloc = imports.get(b"_aligned_free"), imports.get(b"_aligned_malloc")
    if not (free and malloc):
        return
    allocator = open_dll(os.path.join(os.path.dirname(path), _ALLOCATOR))
    # A PyDLL's calls keep the GIL, so Python can't exit while a trim holds the pool's locks.
    pool = ctypes.PyDLL(_ALLOCATOR, handle=allocator)
    # This free hands a block that is not the pool's to its second argument, the runtime's free.
    to_free = _SECOND_ARGUMENT + ctypes.string_at(free, 8) + _jump(pool["__TBB_malloc_safer_free"])
    # The runtime grants a request for 0 bytes, and the allocator would not.
    to_malloc = _AT_LEAST_ONE_BYTE + _jump(pool.scalable_aligned_malloc)
    if _redirect(free, to_free) and _redirect(malloc, to_malloc):
        pool.scalable_allocation_mode(_SET_SOFT_HEAP_LIMIT, ctypes.c_size_t(_SOFT_LIMIT))
        _keep_trimming(pool)


def _imports(handle):
    """The name of each function that a loaded DLL imports, and where its address is kept."""
    header = handle + ctypes.c_uint32.from_address(handle + _HEADER_AT).value
    directory = handle + ctypes.c_uint32.from_address(header + _IMPORTS_AT).value
    for entry in itertools.count(directory, 20):
        names, _, _, _, addresses = (ctypes.c_uint32 * 5).from_address(entry)
        if not names:
            return
        for offset in itertools.count(0, 8):
            name = ctypes.c_int64.from_address(handle + names + offset).value
            if not name:
                break
            if name > 0:  # else it is imported by number
                yield ctypes.string_at(handle + name + 2), handle + addresses + offset


def _jump(function):
    return _TARGET + struct.pack("<Q", ctypes.cast(function, ctypes.c_void_p).value) + _JUMP


def _redirect(slot, code):
    """Makes a DLL run this code in place of a function that it imports. False if Windows won't."""
    page = _kernel.VirtualAlloc(None, len(code), _COMMIT_AND_RESERVE, _READ_WRITE)
    if not page:
        return False
    ctypes.memmove(page, code, len(code))
    before = _protect(page, len(code), _EXECUTE_READ) and _protect(slot, 8, _READ_WRITE)
    if before:
        ctypes.c_void_p.from_address(slot).value = page
        _protect(slot, 8, before)
    return bool(before)


def _protect(memory, size, protection):
    """Returns the protection that it had, or 0 on failure."""
    before = ctypes.c_uint32()
    return _kernel.VirtualProtect(memory, size, protection, ctypes.byref(before)) and before.value


def _keep_trimming(pool):
    """Hands unused blocks back to Windows. By itself the allocator could keep gigabytes."""
    # Not a `threading.Thread`, since some programs wait until theirs is the only one.
    from _thread import start_new_thread

    stop, stopped = threading.Event(), threading.Event()

    def trim():
        while not stop.wait(_TRIM_EVERY):
            pool.scalable_allocation_command(_CLEAN_ALL_BUFFERS, None)
        stopped.set()

    start_new_thread(trim, ())
    atexit.register(lambda: (stop.set(), stopped.wait(_TRIM_EVERY)))
