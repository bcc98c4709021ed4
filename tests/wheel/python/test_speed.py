"""What makes the wheel quick changes no result. benchmarks.speed has the timings."""

import pytest

from tests.wheel.python.packages import built_wheel, run_script
from tests.wheel.python.users import python_with, save_example

large = pytest.mark.large


def run_the_docs(python, folder, *models):
    save_example("speed.md", "Fused operators", folder / "fused.py")
    save_example("speed.md", "int8", folder / "int8.py")
    run_script(python, "inference.py", *models, cwd=folder)


@pytest.fixture(scope="module")
def python(wheel_1_9_1, tmp_path_factory):
    return python_with(tmp_path_factory.mktemp("speed"), "3.13", wheel_1_9_1, "scipy")


def test_the_import_puts_work_off_and_loses_nothing(python, server, tmp_path):
    (server.folder / "labels.txt").write_text("cat")
    run_script(python, "put_off.py", f"{server.url}/labels.txt", cwd=tmp_path)


def test_the_docs_fuse_and_quantize_a_trained_model(python, tmp_path):
    run_the_docs(python, tmp_path, "trained")


@pytest.mark.parametrize(("count", "threads"), [(25, 1), pytest.param(400, 2, marks=large)])
def test_moving_the_strides_of_a_fused_network_changes_no_result(python, tmp_path, count, threads):
    run_script(python, "strides.py", count, cwd=tmp_path, threads=threads)


@large
@pytest.mark.parametrize("release", ["1.7.0", "1.9.0"])
def test_the_other_releases_put_work_off_too(release, server, tmp_path):
    (server.folder / "labels.txt").write_text("cat")
    python = python_with(tmp_path, "3.7", built_wheel(release, tmp_path), "scipy")
    run_script(python, "put_off.py", f"{server.url}/labels.txt", cwd=tmp_path)


@large
@pytest.mark.parametrize("version", ["3.8", "3.13"])
def test_each_way_to_int8_agrees_with_the_float_model(wheel_1_9_1, tmp_path, version):
    python = python_with(tmp_path, version, wheel_1_9_1, "scipy")
    run_the_docs(python, tmp_path, "trained", "other-ways", "resnet50_v1", "mobilenetv2_1.0")
