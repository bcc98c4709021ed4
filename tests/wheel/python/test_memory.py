"""The memory pool of the 1.9.1 wheels. benchmarks.speed has what it gains."""

import re

import pytest

from pipeline import api
from tests.rig.cli import mxforge
from tests.rig.windows import WindowsPython, windows_path
from tests.wheel.python.packages import SCRIPTS


def installed(wheel, folder, version):
    python = WindowsPython(folder / "python", version)
    python.install(wheel)
    return python


@pytest.fixture(scope="module")
def python(wheel_1_9_1, tmp_path_factory):
    return installed(wheel_1_9_1, tmp_path_factory.mktemp("memory"), "3.14")


def run(python, *checks, **env):
    env = {"OMP_NUM_THREADS": "2", "OMP_WAIT_POLICY": "PASSIVE"} | env
    outcome = python.run(windows_path(SCRIPTS / "pool.py"), *checks, env=env)
    assert outcome.code == 0, outcome.tail(20)
    return dict(re.findall(r"(?m)^(pooled|weights|peak): (\w+)", outcome.output))


def test_the_allocator_is_in_the_manifest(wheel_1_9_1):
    origins = {dll.name: dll.origin for dll in api.read_manifest(wheel_1_9_1).dlls}
    assert origins["tbbmalloc.dll"] == "tbb-2022.3.0"


def test_it_grants_what_the_c_runtime_would_and_gives_memory_back(python):
    assert run(python, "blocks", "returned", "pooled") == {"pooled": "True"}


def test_training_gives_the_same_bits_without_it(python):
    pooled = run(python, "pooled", "training")
    unpooled = run(python, "pooled", "training", MXNET_CPU_MEM_POOL_TYPE="Unpooled")
    assert (pooled["pooled"], unpooled["pooled"]) == ("True", "False")
    assert pooled["weights"] == unpooled["weights"]


@pytest.mark.large
def test_a_large_job_needs_little_more_memory_with_it(python):
    unpooled = run(python, "peak", MXNET_CPU_MEM_POOL_TYPE="Unpooled")
    assert int(run(python, "peak")["peak"]) < 1.15 * int(unpooled["peak"])


def test_a_dll_that_the_user_put_there_is_left_alone(wheel_1_9_1, tmp_path):
    python = installed(wheel_1_9_1, tmp_path, "3.7")
    assert run(python, "pooled") == {"pooled": "True"}
    dll = python.site / "mxnet/libmxnet.dll"
    other = dll.read_bytes() + b"\0"
    dll.unlink()  # it may be a hard link into a cache
    dll.write_bytes(other)
    assert run(python, "pooled") == {"pooled": "False"}


def test_a_damaged_or_missing_allocator_is_named_by_the_import_and_by_doctor(wheel_1_9_1, tmp_path):
    python = installed(wheel_1_9_1, tmp_path, "3.12")
    dll = python.site / "mxnet/tbbmalloc.dll"
    for damage in lambda: dll.write_bytes(b"MZ"), lambda: None:
        dll.unlink()
        damage()
        said = python.run("-c", "import mxnet").output
        assert re.search(r"(?s)ImportError: MXNet 1.9.1-cpu can't be loaded.*tbbmalloc\.dll", said)
        assert "tbbmalloc.dll" in mxforge("doctor", "--path", dll.parent, expect=6).stdout
    mxforge("doctor", "--path", dll.parent, "--fix")
    assert run(python, "pooled") == {"pooled": "True"}
