"""The wheels of Bytedeco's real 1.9 builds."""

import json
import subprocess
import sys
import zipfile

import pytest

from pipeline import api
from pipeline.dll.pe import PeImage
from pipeline.support import blobs
from tests.rig.cli import mxforge
from tests.rig.tools import shared_workspace
from tests.rig.wheels import CUDNN_PARTS, make_driver
from tests.rig.windows import WindowsPython, windows_path
from tests.wheel.python.packages import SCRIPTS

pytestmark = pytest.mark.xdist_group("bytedeco")
large = pytest.mark.large


def build(out, mxnet, cuda, *flags):
    mxforge("build", "--mxnet", mxnet, "--cuda", cuda, "--out", out, *flags, timeout=3600)
    (wheel,) = out.glob("*.whl")
    return wheel


def members_of(download):
    members = blobs.zip_members(shared_workspace().fetcher.fetch(download))
    return {blob.name: blob for blob in members.values()}


def text_in(wheel, ending):
    members = blobs.zip_members(wheel).items()
    return "".join(blobs.read(blob).decode() for path, blob in members if path.endswith(ending))


def test_the_dlls_are_bytedecos_unchanged_and_the_wheel_says_so(wheel_1_9_1):
    manifest, record = api.read_manifest(wheel_1_9_1), api.read_record(wheel_1_9_1)
    theirs = {dll.name: dll for dll in manifest.dlls if dll.origin.startswith("bytedeco-")}
    opencv = {f"opencv_{part}460.dll" for part in ("core", "imgproc", "imgcodecs")}
    assert theirs.keys() == {"libmxnet.dll", *opencv}
    for name, dll in theirs.items():
        assert dll.sha256 == blobs.sha256(members_of(dll.origin)[name])
    assert (manifest.origin, manifest.compiled_by, manifest.onednn) == (
        "bytedeco",
        "Bytedeco",
        True,
    )
    assert (record.origin, record.compiled_by) == ("bytedeco", "Bytedeco")
    assert "compiled by Bytedeco" in text_in(wheel_1_9_1, "/METADATA")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("mxnet/LICENSE", "Apache License"),
        ("onednn/THIRD-PARTY-PROGRAMS", "XByak"),
        ("opencv-4/LICENSE", "Apache License"),
        ("zlib/license.txt", "Mark Adler"),
        ("libjpeg-turbo/README.ijg", "Independent JPEG Group"),
        ("libpng/LICENSE", "PNG Reference Library"),
        ("libtiff/COPYRIGHT", "Sam Leffler"),
        ("libwebp/COPYING", "Google"),
        ("jasper/LICENSE.txt", "JasPer"),
        ("openexr/LICENSE.txt", "Industrial Light"),
        ("openblas-0.3.31/LICENSE", "OpenBLAS"),
        ("tbb-2022.3.0/LICENSE.txt", "Apache License"),
    ],
)
def test_the_licences_ship(wheel_1_9_1, text, words):
    assert words in text_in(wheel_1_9_1, text)
    assert text in text_in(wheel_1_9_1, "licenses/README.txt")


def test_pip_takes_it_for_a_range_of_1_9(wheel_1_9_1, tmp_path):
    target = ["--platform", "win_amd64", "--python-version", "3.12", "--only-binary", ":all:"]
    source = ["--no-index", "--no-deps", "--find-links", wheel_1_9_1.parent]
    command = [sys.executable, "-m", "pip", "download", *target, *source, "mxnet>=1.9,<2"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert (tmp_path / wheel_1_9_1.name).exists()


@pytest.mark.parametrize("mxnet", ["1.9.1", pytest.param("1.9.0", marks=large)])
def test_it_is_verified_and_can_be_made_again_byte_for_byte(tmp_path, mxnet):
    wheel = build(tmp_path / "one", mxnet, "cpu", "--python", "3.14")
    run = api.read_record(wheel).pythons["3.14"]
    assert (run.level, run.stand_ins) == ("cpu", ())
    assert {"training", "blas", "gluon", "images", "features"} <= {*run.checks}
    mxforge("build", "--from-manifest", wheel, "--no-verify", "--out", tmp_path / "two")
    assert (tmp_path / "two" / wheel.name).read_bytes() == wheel.read_bytes()


@large
@pytest.mark.parametrize("mxnet", ["1.9.0", "1.9.1"])
def test_both_ends_of_every_range_pass_on_every_python(tmp_path, mxnet):
    wheel = build(tmp_path, mxnet, "cpu", "--python", "all", "--oldest-deps")
    passed = {(run.python, run.dependencies) for run in api.read_record(wheel).runs if run.numpy}
    pythons = shared_workspace().matrix.releases[mxnet].pythons
    assert passed == {(python, end) for python in pythons for end in ("oldest", "newest")}


@large
def test_repair_completes_a_wheel_that_was_put_together_by_hand(wheel_1_9_1, tmp_path):
    by_hand = tmp_path / "mxnet-1.9.1-py3-none-win_amd64.whl"
    package = blobs.zip_members(shared_workspace().fetcher.fetch("apache-1.9.1-linux"))
    with zipfile.ZipFile(by_hand, "w") as archive:
        for path, blob in package.items():
            if ".so" not in path:
                archive.writestr(path, blobs.read(blob))
        for path, blob in blobs.zip_members(wheel_1_9_1).items():
            if path.endswith(".dll") and "140" not in path:  # without the Visual C++ runtime
                archive.writestr(path, b"".join(blobs.chunks(blob)))
    mxforge("repair", "--wheel", by_hand, "--python", "3.12", "--out", tmp_path / "out")
    (wheel,) = tmp_path.glob("out/*.whl")
    assert api.read_record(wheel).level == "cpu"
    assert api.read_manifest(wheel).compiled_by is None


ASK_FOR_GPU = """
import json, os, warnings
os.environ["LOCALAPPDATA"] = os.environ["TEST_LOCALAPPDATA"]
warnings.simplefilter("error", RuntimeWarning)
import mxnet as mx
mx.gpu(), mx.gpu()
names = ["mxnet_35.dll", "libmxnet.dll", "nvrtc-builtins64_118.dll"]
print(json.dumps([bool(mx._mxforge._loaded_path(name)) for name in names]))
"""


@large
@pytest.mark.parametrize(
    ("mxnet", "cuda", "runtime", "driver"),
    [
        ("1.9.1", "11.8", "bundle", "522.06"),
        ("1.9.1", "11.8", "pip", "522.06"),
        ("1.9.0", "11.6", "bundle", "511.23"),
        ("1.9.0", "11.6", "pip", "511.23"),
    ],
)
def test_a_gpu_wheel_trains_on_the_cpu_with_nvidias_own_dlls(
    tmp_path, mxnet, cuda, runtime, driver
):
    wheel = build(tmp_path, mxnet, cuda, "--cuda-runtime", runtime, "--python", "3.12")
    manifest, run = api.read_manifest(wheel), api.read_record(wheel).pythons["3.12"]
    assert (run.level, run.stand_ins) == ("cpu", ("nvcuda.dll",))
    assert "training" in run.checks and "no GPU has run it" in run.detail
    assert (manifest.architectures, manifest.ptx, manifest.driver) == (["3.5"], ["3.5"], driver)
    dlls = {dll.name: dll for dll in manifest.dlls}
    own = dlls["mxnet_35.dll"]
    assert own.sha256 == blobs.sha256(members_of(own.origin)[own.name])
    later = {*CUDNN_PARTS, "cublasLt64_11.dll", "nvrtc-builtins64_118.dll"}
    assert later & dlls.keys() == (later if runtime == "bundle" else set())
    assert "no text found" not in text_in(wheel, "licenses/README.txt")
    wheel.unlink()  # up to two gigabytes


@large
def test_the_real_gpu_dll_is_loaded_directly_and_announces_its_compile(tmp_path):
    wheel = build(tmp_path, "1.9.1", "11.8", "--cuda-runtime", "pip", "--no-verify")
    python = WindowsPython(tmp_path / "python", "3.12")
    python.install(wheel)
    make_driver(python.home / "nvcuda.dll", also=imported_from_driver(python.site))
    env = {"TEST_GPUS": "89", "TEST_LOCALAPPDATA": windows_path(tmp_path)}
    output = python.run("-c", ASK_FOR_GPU, env=env).output
    assert output.count("driver is compiling") == 1, output
    assert json.loads(output.splitlines()[-1]) == [True, False, True]
    assert "pooled: True" in python.run(windows_path(SCRIPTS / "pool.py"), "pooled", env=env).output


def imported_from_driver(site):
    imports = PeImage(blobs.FileBlob(site / "mxnet" / "mxnet_35.dll")).imports
    return [name for entry in imports if entry.dll == "nvcuda.dll" for name in entry.symbols]
