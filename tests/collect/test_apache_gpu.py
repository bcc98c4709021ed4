"""Apache's real GPU wheels, on the CPU, with stand-ins for the driver."""

import json
import shutil

import pytest
import yaml

from pipeline.build.options import BuildOptions
from pipeline.build.plan import plan_build
from pipeline.collect.openblas import OPENBLAS
from pipeline.compile.options import CompileOptions
from pipeline.dll import mxnet
from pipeline.dll.catalogue import Catalogue
from pipeline.formats.manifest import read_manifest
from pipeline.formats.record import read_record
from pipeline.support import blobs, files
from pipeline.verify.wheel import WheelUnderTest
from tests.rig.cli import mxforge
from tests.rig.dlls import make_dll
from tests.rig.tools import shared_workspace
from tests.rig.wheels import make_installer, shipped_matrix, write_tree
from tests.rig.windows import WindowsPython

pytestmark = [pytest.mark.large, pytest.mark.xdist_group("apache-gpu")]
CU101 = ["build", "--mxnet", "1.5.0", "--cuda", "10.1"]
TOOLKIT = [
    "cublas64_10.dll",
    "cufft64_10.dll",
    "curand64_10.dll",
    "cusolver64_10.dll",
    "nvrtc64_101_0.dll",
]
PARTS = ["cublaslt64_10.dll", "nvrtc-builtins64_101.dll"]


def test_cu101_is_bundled_from_an_installer_with_nvidias_layout(tmp_path, server):
    ws, tree = shared_workspace(), tmp_path / "tree"
    closure = WheelUnderTest(
        ws.fetcher.fetch("apache-1.5.0-cu101"), Catalogue.of(ws.matrix)
    ).closure
    for name in TOOLKIT:
        lt = {"cublasLt64_10.dll": ["call"]} if "cublas" in name else {}
        make_dll(
            tree / name.partition("64")[0] / "bin" / name, sorted(closure.symbols_from(name)), lt
        )
    for path in (
        "cublas/bin/cublasLt64_10.dll",
        "nvrtc/bin/nvrtc-builtins64_101.dll",
        "npp/bin/nppc64_10.dll",
    ):
        make_dll(tree / path, ["call"])
    write_tree(tree, {"EULA.txt": "NVIDIA's terms"})
    matrix = shipped_matrix()
    pin = matrix["downloads"]["cuda-10.1"]
    installer = make_installer(server.folder / pin["file"], tree)
    pin.update(sha256=files.sha256_file(installer), url=f"{server.url}/{pin['file']}")
    (tmp_path / "matrix.yaml").write_text(yaml.safe_dump(matrix, sort_keys=False))

    mxforge(*CU101, "--matrix", "matrix.yaml", "--python", "3.8", cwd=tmp_path)
    revision = matrix["releases"]["1.5.0"]["revision"]
    (wheel,) = tmp_path.glob(f"dist/mxnet_cu101-1.5.0+{revision}.*.whl")
    taken = [dll.name.lower() for dll in read_manifest(wheel).dlls if dll.origin == "cuda-10.1"]
    assert set(taken) == {*TOOLKIT, *PARTS}
    run = read_record(wheel).pythons["3.8"]
    assert (run.level, run.stand_ins) == ("cpu", ("nvcuda.dll",))
    assert "mxnet/nvcuda.dll" not in blobs.zip_members(wheel)


def test_cu101_with_the_users_toolkit(tmp_path):
    pythons = ["--python", "2.7", "--python", "3.14"]
    mxforge(*CU101, "--cuda-runtime", "system", *pythons, cwd=tmp_path)
    (wheel,) = tmp_path.glob("dist/mxnet_cu101_system-*-py2.py3-none-win_amd64.whl")
    runs = read_record(wheel).pythons
    assert {python: run.level for python, run in runs.items()} == {
        "2.7": "static",
        "3.14": "cpu",
    }
    assert "MXFORGE_PYTHON27" in runs["2.7"].detail
    assert set(runs["3.14"].stand_ins) == {*TOOLKIT, *PARTS, "nvcuda.dll"}

    python = WindowsPython(tmp_path / "python")
    python.install(wheel)
    said = python.run("-c", "import mxnet").output.partition("ImportError: ")[2]
    assert all(name in said for name in (*TOOLKIT, "nvcuda.dll", "CUDA Toolkit 10.1", "418.96"))


@pytest.mark.parametrize("cuda", ["8.0", "9.0", "9.1", "9.2", "10.0"])
def test_every_other_prebuilt_row_reaches_cpu(tmp_path, cuda):
    flags = ["--mxnet", "1.3.0" if cuda == "9.1" else "1.5.0", "--cuda", cuda]
    pythons = ["--python", "3.7", "--oldest-deps"] if cuda == "9.1" else ["--python", "3.8"]
    mxforge("build", *flags, "--cuda-runtime", "system", *pythons, cwd=tmp_path)
    (wheel,) = tmp_path.glob("dist/*.whl")
    assert read_record(wheel).level == "cpu"
    external = {e.name for e in read_manifest(wheel).external if e.source == "system"}
    assert len(external) == 5
    assert external < set(shared_workspace().matrix.cuda[cuda].libraries.values())


def test_the_mkl_dnn_gpu_wheel_reaches_cpu(tmp_path):
    mxforge(*CU101, "--blas", "mkl", "--cuda-runtime", "system", "--python", "3.8", cwd=tmp_path)
    (wheel,) = tmp_path.glob("dist/mxnet_cu101mkl_system-*.whl")
    assert (read_record(wheel).level, read_manifest(wheel).onednn) == ("cpu", True)


def test_apaches_own_gpu_wheel_lacks_only_vcomp140(tmp_path):
    wheel = shutil.copy(shared_workspace().fetcher.fetch("apache-1.5.0-cu101"), tmp_path)
    record = json.loads(mxforge("verify", "--wheel", wheel, "--json", expect=6).stdout)
    assert (
        next(iter(record["pythons"].values()))["detail"]
        == "vcomp140.dll is missing (libmxnet.dll -> vcomp140.dll)"
    )


TRUSTED = [
    pytest.param(build, blas, id=f"{build.id}-{blas}")
    for build in shared_workspace().matrix.builds()
    if (wheel := build.published.get("apache")) and wheel.trust_record
    for blas in (["upstream", "mkl"] if wheel.mkl_download else ["upstream"])
]


@pytest.mark.parametrize(("build", "blas"), TRUSTED)
def test_a_trusted_record_and_the_architectures_are_right(build, blas):
    ws = shared_workspace()
    options = BuildOptions(compile=CompileOptions(blas=blas))
    plan = plan_build(ws, build, options).wheel.collect
    found = plan.origin.obtain(ws)
    # The MKL-DNN wheels get our OpenBLAS, which Apache's RECORD does not cover.
    apaches = [dll for dll in found.dlls.dlls if blas == "upstream" or dll.name != OPENBLAS]
    assert mxnet.MAIN in [dll.name for dll in apaches]
    for dll in apaches:
        assert dll.known_sha256 == blobs.sha256(blobs.ZipBlob(dll.archive, dll.info))
    code, ptx = mxnet.architectures(found.dlls.roots)
    assert (code, ptx[-1:]) == (found.architectures, found.ptx)  # the matrix has the newest PTX
