"""The loader that goes into the wheel, the plan that it follows, and PyInstaller's hook."""

import json
from posixpath import basename
from typing import Any

from pipeline.choose.wheel_table import wheel_table
from pipeline.collect.gather import Gathered
from pipeline.dll.catalogue import Catalogue
from pipeline.dll.mxnet import split_architecture
from pipeline.fetch.services import Services
from pipeline.formats.manifest import External
from pipeline.matrix.model import Build
from pipeline.matrix.values import numbers
from pipeline.support.blobs import Blob, BytesBlob

ENTRY_POINTS = b"[pyinstaller40]\nhook-dirs = _mxnet_pyinstaller:hook_dirs\n"
"""The wheel's entry_points.txt, by which PyInstaller finds the hook."""

_TEMPLATES = {
    "mxnet/_mxforge.py": "wheel/loader.py",
    "mxnet/_mxforge_cuda.py": "wheel/cuda.py",
    "mxnet/_mxforge_gpu.py": "wheel/gpu.py",
    "mxnet/_mxforge_memory.py": "wheel/memory.py",
    "mxnet/_mxforge_threads.py": "wheel/threads.py",
    "_mxnet_pyinstaller/__init__.py": "wheel/pyinstaller_dirs.py",
    "_mxnet_pyinstaller/hook-mxnet.py": "wheel/pyinstaller_hook.py",
}


def loader_files(
    services: Services, build: Build, gathered: Gathered, driver: str | None
) -> dict[str, Blob]:
    binaries = gathered.binaries
    split = {name: split_architecture(name) for name in gathered.sources}
    plan = {
        "build": build.id,
        "driver": driver or "",
        "split": {capability: name for name, capability in split.items() if capability},
        "architectures": binaries.architectures,
        "ptx": binaries.ptx,
        "cards": wheel_table(gathered.plan.matrix, build, binaries.architectures, binaries.ptx),
        "nvrtc": max(build.toolkit.capabilities, key=numbers) if build.toolkit else "",
        "features": sorted(binaries.features),
        "pooled": {dll.name.lower(): dll.size for dll in binaries.dlls.roots if binaries.pooled},
        "libraries": _libraries(build, gathered),
    }
    texts = {path: services.templates.text(template) for path, template in _TEMPLATES.items()}
    texts["mxnet/_mxforge_plan.py"] = (
        f"# What _mxforge loads.\nPLAN = {json.dumps(plan, indent=4)}\n"
    )
    return {path: BytesBlob(basename(path), text.encode()) for path, text in texts.items()}


def _libraries(build: Build, gathered: Gathered) -> list[dict[str, object]]:
    """Groups of DLLs that must come from one folder, each after those that it needs."""
    closure, catalogue = gathered.closure, gathered.closure.catalogue
    external = {entry.name: entry for entry in gathered.external}
    imported = {need.name for need in closure.needs if need.how == "import"}
    # The imports of external DLLs are not known, so they load in the matrix's order.
    listed = list(build.toolkit.libraries.values()) if build.toolkit else []
    outside = sorted(
        external,
        key=lambda name: (
            external[name].source != "driver",
            listed.index(name) if name in listed else len(listed),
        ),
    )
    inside = [name for name in closure.load_order() if name in gathered.sources]
    groups: dict[str, dict[str, Any]] = {}
    for name in outside + inside:
        known, entry = catalogue.lookup(name), external.get(name)
        if (known and known.kind == "mxnet") or (entry and name not in imported):
            continue
        family = known.family if known else ""
        group = groups.setdefault(family or name, {"dlls": []})
        group["dlls"] += _with_parts(catalogue, listed, entry) if entry else [name]
        group["source"] = entry.source if entry else "wheel"
        # A library's parts load together, or a later search by name could find another release.
        group["mode"] = "together" if family else "early" if name in imported else "later"
        group["cure"] = _fix(build, entry)
    return list(groups.values())


def _with_parts(catalogue: Catalogue, toolkit_dlls: list[str], entry: External) -> list[str]:
    """An external DLL with the other parts of its library, such as cublasLt for cuBLAS."""
    known = catalogue.lookup(entry.name)
    if not (known and known.family and toolkit_dlls):
        return [entry.name]
    others = catalogue.relatives(entry.name, toolkit_dlls)
    # NVIDIA's wheels are of a later CUDA, whose NVRTC has built-ins of another name.
    if known.loads_named and entry.source == "pip":
        others = [name.partition("64_")[0] + "64_*.dll" for name in others]
    return [*others, entry.name, *known.loads]


def _fix(build: Build, entry: External | None) -> str:
    if entry is None or build.toolkit is None:
        return "It belongs to this wheel: reinstall it, and check your antivirus's quarantine."
    if entry.source == "driver":
        return "It comes with the NVIDIA driver. Without an NVIDIA GPU, install the CPU wheel."
    if entry.source == "pip" and build.toolkit.pip:
        return f'Run: pip install "{build.toolkit.pip.requires.get(entry.name, "")}"'
    if entry.name.startswith("cudnn"):
        version = build.toolkit.cudnn_version
        return f"Add cuDNN {version} for CUDA {build.cuda} to the toolkit's bin folder."
    return f"Install CUDA Toolkit {build.cuda}, or set CUDA_PATH to its folder."
