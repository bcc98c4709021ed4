"""Tries the memory pool.

pool.py pooled | blocks | returned | peak | training
"""

import ctypes
import hashlib
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from ctypes import c_size_t, c_void_p
from pathlib import Path

import mxnet as mx
import numpy as np

POOL = ctypes.CDLL(str(Path(mx.__file__).with_name("tbbmalloc.dll")))
MIB = 2**20


def in_pool(address):
    """The allocator gives a size of 0 for a block that is not its own."""
    size_of = ctypes.CFUNCTYPE(c_size_t, c_void_p, c_void_p)(("__TBB_malloc_safer_msize", POOL))
    return size_of(address, None) > 0


def counters():
    found = (c_size_t * 9)(72)  # PROCESS_MEMORY_COUNTERS
    assert ctypes.windll.kernel32.K32GetProcessMemoryInfo(c_void_p(-1), found, 72)
    return found


def resident():
    return counters()[2]


def pooled():
    array, address = mx.nd.ones(1000) + 1, c_void_p()
    array.wait_to_read()
    mx.base.check_call(mx.base._LIB.MXNDArrayGetData(array.handle, ctypes.byref(address)))
    assert threading.enumerate() == [threading.main_thread()]
    print("pooled:", in_pool(address.value))


def blocks():
    """Calls the two functions through the DLL's import table, as MXNet does."""
    slots = dict(mx._mxforge_memory._imports(mx.base._LIB._handle))
    malloc = ctypes.CFUNCTYPE(c_void_p, c_size_t, c_size_t).from_address(slots[b"_aligned_malloc"])
    free = ctypes.CFUNCTYPE(None, c_void_p).from_address(slots[b"_aligned_free"])
    for size in 0, 1, 63, 8129, MIB, 65 * MIB, 2**32:
        for alignment in 16, 64, 4096:
            block = malloc(size, alignment)
            assert block % alignment == 0 and in_pool(block), (size, alignment)
            ctypes.memset(block + max(size - 1, 0), 1, 1)
            free(block)
    assert malloc(2**60, 64) is None
    free(None)

    # A block from before the pool began goes back to the C runtime.
    runtime = ctypes.CDLL("ucrtbase.dll")
    runtime._aligned_malloc.restype = c_void_p
    block = runtime._aligned_malloc(100 * MIB, 64)
    ctypes.memset(block, 1, 100 * MIB)
    before = resident()
    free(block)
    assert before - resident() > 90 * MIB

    try:
        mx.nd.ones((2**15, 2**15, 2**10)).wait_to_read()
    except mx.MXNetError:
        assert (mx.nd.ones(MIB) + 1).sum() == 2 * MIB
    else:
        raise AssertionError("4 TiB was granted")


def returned():
    """Left to itself, the allocator keeps all of these."""
    mx.nd.ones(1).wait_to_read()
    before = resident()
    arrays = [mx.nd.ones(MIB // 4) for _ in range(400)]
    mx.nd.waitall()
    assert resident() - before > 390 * MIB
    arrays.clear()
    deadline = time.monotonic() + 60
    while resident() - before > 40 * MIB:
        assert time.monotonic() < deadline
        time.sleep(0.1)


def peak():
    """Images of changing sizes leave the most blocks unused."""
    net = mx.gluon.model_zoo.vision.resnet50_v1()
    net.initialize()
    for side in np.random.RandomState(0).randint(128, 256, size=10).tolist():
        with mx.autograd.record():
            loss = net(mx.nd.ones((8, 3, side, side))).sum()
        loss.backward()
        mx.nd.waitall()
    print("peak:", counters()[1] // MIB)


def training():
    """Prints a digest of the weights. Other threads allocate, and trim the pool, all the while."""
    done = threading.Event()

    def churn(seed):
        sizes = np.random.RandomState(seed)
        while not done.is_set():
            size = int(2 ** sizes.uniform(0, 20))
            assert ((mx.nd.full(size, seed) + 1).asnumpy() == seed + 1).all()
            assert POOL.scalable_allocation_command(0, None) in (0, 4)  # 4: nothing to trim

    mx.random.seed(0)
    net = mx.gluon.model_zoo.vision.resnet18_v1(classes=4)
    net.initialize(mx.init.Xavier())
    trainer = mx.gluon.Trainer(net.collect_params(), "sgd", {"learning_rate": 0.01})
    with ThreadPoolExecutor() as threads:
        others = [threads.submit(churn, seed) for seed in range(2)]
        try:
            for side in 32, 48, 33:
                images = mx.nd.random.uniform(shape=(4, 3, side, side))
                with mx.autograd.record():
                    loss = mx.gluon.loss.SoftmaxCrossEntropyLoss()(net(images), mx.nd.arange(4))
                loss.backward()
                trainer.step(4)
            weights = [each.data().asnumpy() for each in net.collect_params().values()]
        finally:
            done.set()
    for other in others:
        other.result()
    assert all(np.isfinite(each).all() for each in weights)
    print("weights:", hashlib.sha256(b"".join(each.tobytes() for each in weights)).hexdigest())


for name in sys.argv[1:]:
    globals()[name]()
