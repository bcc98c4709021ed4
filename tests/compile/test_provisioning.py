"""The rendered scripts by themselves, without mxforge, when a vendor lets them down."""

import base64
import os
import re
import subprocess

import pytest

from pipeline.support import files
from tests.compile import vendors
from tests.rig.dlls import make_dll
from tests.rig.tools import shared_workspace

pytestmark = pytest.mark.xdist_group("compile-wine")
TOOLS = "vs-2019-build-tools.exe"


def install(lab, *args, expect, mirror=None, flags=(), more=None):
    for path in map(shared_workspace().fetcher.fetch, vendors.REAL):
        if not (lab.server.folder / path.name).exists():
            (lab.server.folder / path.name).symlink_to(path)
    command = [*lab.section["platform"]["shell"], lab.render(*flags) / "install.ps1", *args]
    env = os.environ | {"MXFORGE_MIRROR": lab.server.url if mirror is None else mirror}
    env |= dict.fromkeys(["PIP_INDEX_URL", "MXFORGE_CONDA_CHANNEL"], lab.server.url)
    done = subprocess.run(
        command, env=env | (more or {}), capture_output=True, text=True, timeout=900
    )
    assert done.returncode == expect, done.stdout
    assert not (lab.root / "tmp").exists()
    return done.stdout


def test_an_installer_that_fails_shows_its_code_and_its_log(lab):
    lab.serve(TOOLS, vendors.installer(vendors.build_tools(), code=1603))
    said = install(lab, expect=5)
    assert "ERROR: The Build Tools installer exited with 1603" in said
    assert "Package 'Win10SDK' failed to install" in said


def test_an_installer_that_installs_nothing_is_found_out(lab):
    lab.serve(TOOLS, vendors.installer({}))
    assert "reported success, but there is no MSVC/14.28.29333" in install(lab, expect=5)
    assert "--addProductLang En-us" in (lab.root / "vs/command-line.txt").read_text()


def test_a_vcvarsall_that_fails_or_gives_no_compiler_is_quoted(lab, wine):
    studio = vendors.write_tree(vendors.build_tools(), lab.folder / "studio")
    (studio / vendors.TOOLSET / "cl.exe").unlink()
    vendors.write_tree(vendors.build_tools("VC/Tools/MSVC/14.29"), lab.root / "vs")
    installer = wine.parent / "prefix/drive_c/Program Files (x86)/Microsoft Visual Studio/Installer"
    vendors.write_tree({"vswhere.exe": vendors.program("wrapper.c")}, installer)
    try:
        said = install(lab, "-Check", expect=3, more={"STANDIN_STUDIO": f"Z:{studio}"})
    finally:
        files.remove_tree(installer)
    assert "Not installed: vs2019-14.28, 7zip" in said and "gave no compiler" in said
    assert "Toolset directory for version 14.28.29333 was not found" in said


def test_a_tool_that_is_there_but_does_not_start_is_quoted(lab, installed):
    (ninja,) = installed.root.glob("tools/ninja-*")
    folder = lab.root / "tools" / ninja.name
    make_dll(folder / "ninja.exe", code='int main(void) { __builtin_puts("Blocked"); return 9; }')
    said = install(lab, "-Check", expect=3)
    assert re.search(r"ninja is in .*ninja-.*, but .* exited with 9 .*\s+Blocked", said)
    assert said.count(" is in ") == 1


def test_the_compilers_helpers_are_stopped_but_not_one_that_was_there_before(lab):
    helpers = {f"{vendors.TOOLSET}/{name}.exe" for name in ("vctip", "mspdbsrv")}
    tools = vendors.build_tools() | dict.fromkeys(helpers, vendors.program("wrapper.c"))
    folder = vendors.write_tree(tools, lab.root / "vs") / vendors.TOOLSET
    scripts = lab.render()
    (scripts / "inner.ps1").write_text("""
        . $PSScriptRoot/common.ps1; . $PSScriptRoot/compiler.ps1
        $null = Enter-Compiler
        $ours = [Diagnostics.Process]::Start((Join-Path $Compiler.Folder vctip.exe))
        Stop-CompilerHelpers
        "ours ended: $($ours.HasExited)"
        if (-not $ours.HasExited) { $ours.Kill() }
    """)
    (scripts / "outer.ps1").write_text(f"""
        $theirs = [Diagnostics.Process]::Start([IO.Path]::GetFullPath('{folder}/vctip.exe'))
        & ([Environment]::ProcessPath) -NoProfile -File $PSScriptRoot/inner.ps1
        "theirs ended: $($theirs.HasExited)"
        $theirs.Kill()
    """)
    command = [*lab.section["platform"]["shell"], scripts / "outer.ps1"]
    env = os.environ | {"STANDIN_LOG": str(calls := lab.folder / "calls.log")}
    said = subprocess.run(command, env=env, capture_output=True, text=True, timeout=900).stdout
    assert "ours ended: True" in said and "theirs ended: False" in said
    assert "mspdbsrv.exe -stop" in calls.read_text()


@pytest.mark.large
def test_a_compiler_with_a_32_bit_host_is_not_taken(lab):
    contents = vendors.build_tools(vendors.TOOLSET.replace("Hostx64", "Hostx86"))
    batch = next(iter(contents))
    contents[batch] = contents[batch].replace(b"Hostx64", b"Hostx86")
    lab.serve(TOOLS, vendors.installer(contents))
    assert "there is no MSVC/14.28.29333/bin/Hostx64/x64/cl.exe" in install(lab, expect=5)


@pytest.mark.parametrize("digest", ["sha256", "md5"])
def test_a_file_with_the_wrong_digest_is_never_run(lab, digest):
    pin = lab.matrix["downloads"]["vs-2019-build-tools"]
    pin[digest] = "a" * len(pin.pop("sha256")[: 32 if digest == "md5" else 64])
    lab.save()
    assert f"from the mirror is not the pinned file: its {digest} is" in install(lab, expect=4)
    assert not (lab.root / "vs").exists()


def test_a_download_with_no_digest_stops_the_script_before_anything_is_downloaded(lab):
    del lab.matrix["downloads"]["cudnn-8.2.1-cuda-11.3"]["sha256"]
    lab.save()
    assert "No digest is known for cudnn" in install(lab, expect=4)
    assert not lab.server.requests


def test_a_busy_server_is_tried_again_and_a_missing_file_is_not(lab):
    lab.server.script = [
        401,
        503,
        404,
    ]  # the mirror refuses, and the origin is busy, then has nothing
    mirror = lab.server.url.replace("://", "://me:very%40secret@") + "/files/?token=hidden"
    said = install(lab, "compiler", expect=4, mirror=mirror)
    paths = [path for path, _ in lab.server.requests]
    assert paths == [f"/files/{TOOLS}?token=hidden", f"/origin/{TOOLS}", f"/origin/{TOOLS}"]
    assert "the mirror: HTTP 401" in said and "127.0.0.1: HTTP 404" in said
    assert "secret" not in said and "hidden" not in said
    credentials = base64.b64encode(b"me:very@secret").decode()
    assert [headers.get("Authorization") for _, headers in lab.server.requests] == [
        f"Basic {credentials}", None, None
    ]  # fmt: skip


@pytest.mark.large
def test_a_toolkit_without_thrust_is_not_installed(ready):
    parts = {name: data for name, data in vendors.cuda_parts().items() if "thrust" not in name}
    ready.serve("cuda-11.3.exe", vendors.self_extracting(parts))
    said = install(ready, "libraries", expect=5, mirror=f"Z:{ready.server.folder}")
    assert "cuda did not install: it has no include/thrust/version.h" in said
    assert len(list(ready.root.glob("tools/cuda-*"))) == 1 and not ready.server.requests


@pytest.mark.large
def test_the_flat_layout_of_cuda_10_is_merged_too(ready):
    parts = {name.partition("/")[2] or name: data for name, data in vendors.cuda_parts().items()}
    ready.serve("cuda-11.3.exe", vendors.self_extracting(parts))
    before = set(ready.root.glob("tools/cuda-*"))
    install(ready, "libraries", expect=0)
    (flat,) = set(ready.root.glob("tools/cuda-*")) - before
    try:
        assert vendors.read_tree(flat).keys() == vendors.read_tree(*before).keys()
    finally:
        files.remove_tree(flat)


def test_a_library_that_needs_a_dll_that_windows_lacks_is_refused_at_once(ready):
    dll = make_dll(ready.folder / "videoio.dll", imports={"mfplat.dll": ["MFStartup"]})
    ready.serve("videoio.zip", vendors.zip_of({"videoio.dll": dll.read_bytes()}))
    tool = {"version": "1", "parts": [{"download": "videoio"}], "files": "*.dll", "loads": "*.dll"}
    ready.section["tools"]["videoio"] = tool
    ready.section["recipes"]["mxnet-1.9.0"]["cpu"]["tools"] = ["videoio"]
    ready.save()
    said = install(ready, "libraries", expect=5, flags=["--cuda", "cpu"])
    assert "videoio.dll of videoio does not load here" in said


def test_an_archive_without_its_submodules_is_refused_before_cmake(ready):
    source = {name: data for name, data in vendors.source_tree().items() if "dmlc-core" not in name}
    (ready.folder / "My Fork.TGZ").write_bytes(vendors.tar_of(source, "fork"))
    said = ready.build("--backend", "host", "--source", "My Fork.TGZ", expect=5).stderr
    assert "not complete" in said and "3rdparty/dmlc-core/CMakeLists.txt" in said
