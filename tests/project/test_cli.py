import json
import os
import subprocess
import sys

import pytest

from tests.rig.cli import ARGV, environment, mxforge
from tests.rig.dlls import make_dll
from tests.rig.tools import ROOT
from tests.rig.wheels import Project, make_mxnet

CPU = ["--mxnet", "1.7.0", "--cuda", "cpu"]


def test_list_prints_only_json():
    builds = json.loads(mxforge("list", "--json", "--cuda", "101", "--python", "py27").stdout)
    pythons = ["2.7", *(f"3.{minor}" for minor in range(7, 15))]
    assert builds == [
        {
            "id": "1.5.0-cu101",
            "mxnet": "1.5.0",
            "cuda": "10.1",
            "pythons": pythons,
            "origin": "prebuilt",
            "origins": ["apache"],
            "compiled_by": {"apache": "Apache"},
        }
    ]


def test_invoke_runs_the_same_tasks():
    command = [sys.executable, "-m", "invoke", "list"]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == mxforge("list").stdout


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (["build", "--bogus"], 1, "--bogus"),
        (["build", "--cuda", "--force"], 1, "needed value"),
        (["build", *CPU, "--python"], 1, "--python needs a value"),
        (["build", "--cuda", "11"], 2, "ambiguous"),
        (["build", *CPU, "--arch", "8.6"], 2, "flags for the compile don't apply"),
        (["build", *CPU, "--onednn", "off"], 2, "flags for the compile don't apply"),
        (["build", "--layout", "double"], 2, "split, single"),
        (["build", *CPU, "--json"], 2, "goes with --dry-run"),
        (["build", "--from-manifest", "a.whl", "--layout", "split"], 2, "says what to build"),
        (["build", *CPU, "--jobs", "many"], 2, "whole number"),
        (["build", *CPU, "--cuda-runtime", "system"], 2, "has no CUDA"),
        (["build", "--cuda", "9.1", "--cuda-runtime", "pip"], 2, "CUDA 11.2 or 11.3"),
        (["build", *CPU, "--cuda-runtime", "conda"], 2, "bundle, system, pip"),
        (["build", *CPU, "--dll-path", "absent"], 2, "does not exist"),
        (["build", *CPU, "--out", ROOT / "LICENSE" / "dist"], 2, "is a file"),
        (["build", *CPU, "--templates", "absent"], 2, "does not exist"),
        (["build", *CPU, "--offline"], 4, "--offline"),
        (["list", "--matrix", "absent.yaml"], 2, "Cannot read"),
        (["collect", *CPU], 2, "--binaries"),
        (["verify"], 2, "--wheel"),
        (["verify", "--wheel", "absent.whl"], 2, "no wheel"),
        (["verify", "--wheel", ROOT / "LICENSE"], 2, "not a whole zip"),
        (["--dry", "verify", "--wheel", "a.whl"], 2, "no dry run"),
    ],
    ids=lambda value: " ".join(map(str, value))[-40:] if isinstance(value, list) else "",
)
def test_a_mistake_gets_its_exit_code_and_writes_nothing(tmp_path, arguments, code, said):
    result = mxforge(*arguments, cwd=tmp_path, cache=tmp_path / "cache", expect=code)
    assert said in result.stderr
    assert {path.name for path in tmp_path.iterdir()} <= {"cache"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows needs no Wine")
def test_without_wine_a_build_ends_at_static_and_says_what_to_install(tmp_path):
    env = {"MXFORGE_WINE": tmp_path / "absent"}
    report = mxforge("check", *CPU, env=env).stdout
    assert "1.7.0-cpu  yes        none" in report
    assert "apt install wine64 wine64-preloader" in report
    project = Project(tmp_path)
    make_mxnet(project.release / "libmxnet.dll")
    # The shared cache may hold a verdict on the same bytes.
    result = project.run(
        "collect", "--binaries", project.release, env=env, cache=tmp_path / "cache"
    )
    assert "apt install wine64 wine64-preloader" in result.stderr
    assert "2.7 static, 3.8 static" in result.stdout


def test_all_goes_on_past_a_failed_build(tmp_path):
    project = Project(tmp_path)
    make_mxnet(project.release / "libmxnet.dll")
    project.offer_upstream()
    project.offer("gone", "gone.whl")
    project.matrix["releases"]["1.9.0"]["wheels"]["10.1"] = {"download": "gone"}
    result = project.run("build", "--all", "--no-verify", expect=4)
    rows = [line.split()[:2] for line in result.stdout.splitlines()[1:]]
    assert rows == [["1.9.0-cu101", "failed"], ["1.9.0-cu113", "built"], ["1.9.0-cpu", "built"]]
    assert "\x1b" not in result.stdout + result.stderr


def test_each_build_has_a_log(tmp_path):
    project = Project(tmp_path)
    make_mxnet(project.release / "libmxnet.dll", ["absent.dll"])
    result = project.collect(cache=tmp_path / "cache", expect=6)
    log = tmp_path / "cache" / "logs" / "1.9.0-cpu.log"
    assert str(log) in result.stderr
    assert "absent.dll is missing" in log.read_text("utf-8")


def test_lock_records_ahead_of_time_what_locked_refuses(tmp_path):
    project = Project(tmp_path)
    make_mxnet(project.release / "libmxnet.dll", answer=12)
    project.offer_upstream()
    digest = project.matrix["downloads"]["upstream"].pop("sha256")
    project.run("build", "--no-verify", "--locked", "--force", expect=4)
    project.run("lock", "--cuda", "cpu")
    assert json.loads((tmp_path / "mxforge.lock").read_text())["sha256"] == {"upstream.whl": digest}
    project.run("build", "--no-verify", "--locked", "--force")


def test_text_that_the_console_cannot_show_is_no_crash(tmp_path):
    result = mxforge("list", "--matrix", "矩阵.yaml", env={"PYTHONIOENCODING": "ascii"}, expect=2)
    assert "\\u77e9" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("ci", "bars"), [("", True), ("true", False)])
def test_a_terminal_gets_bars_except_in_ci(tmp_path, ci, bars):
    project = Project(tmp_path)
    make_mxnet(project.release / "libmxnet.dll", ["[red].dll"])
    make_dll(project.release / "[red].dll", ["call"])
    ours, theirs = os.openpty()
    command = [
        *ARGV,
        "collect",
        *project.flags(),
        "--binaries",
        project.release,
        "--no-verify",
        "--force",
    ]
    env = environment(CI=ci, TERM="xterm")
    with subprocess.Popen(command, cwd=tmp_path, env=env, stderr=theirs) as child:
        os.close(theirs)
        shown = b""
        with open(ours, "rb", buffering=0) as terminal, pytest.raises((OSError, EOFError)):
            while chunk := terminal.read(4096):
                shown += chunk
            raise EOFError
    assert child.returncode == 0
    assert b"Pack the wheel (" in shown
    assert ("━".encode() in shown) == bars


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe gives another error there")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("words", ["--help", "build --help", "list"])
def test_a_reader_that_stops_early_causes_no_traceback(words, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed:
        env = environment(PYTHONUNBUFFERED=unbuffered)
        result = subprocess.run(
            [*ARGV, *words.split()], stdout=closed, stderr=subprocess.PIPE, env=env
        )
    assert result.stderr == b""
