"""Walks what a target loads, and turns its unresolved dependencies into findings."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from string import digits

from pipeline.diagnose.doctor.advice import Advisor
from pipeline.diagnose.doctor.diagnosis import Finding, Missing, Problem, Severity
from pipeline.diagnose.doctor.directories import SearchDirectory, machine_of
from pipeline.diagnose.doctor.roots import needed_and_optional
from pipeline.diagnose.doctor.search import DllSearch
from pipeline.diagnose.doctor.target import LIBRARY, Target
from pipeline.dll import rules
from pipeline.dll.closure import Closure, Dependency, Unresolved, runtime_loads, walk
from pipeline.dll.mxnet import ALLOCATOR
from pipeline.dll.pe import X64, PeImage
from pipeline.matrix.model import KnownDll
from pipeline.support.blobs import Blob

Supply = Callable[[str], Blob | None]
"""Offers a DLL that the search does not find. With it, `--fix` tries a copy before making it."""

_FIXES = {
    "architecture": "Replace it with a build for {machine} (WinError 193).",
    "unreadable": "Replace it: a download or copy was cut short (WinError 193).",
    "symbols": "It is from another release than {user} was built with (WinError 127). "
    "Update it, or remove it so that the right copy is found.",
    "old-runtime": "Update the Visual C++ runtime. An older one can crash, or give WinError 1114.",
    "cudnn-parts": "Take all of cuDNN's DLLs from one release (error code 127).",
}


def trace(search: DllSearch, parts: Sequence[str], supply: Supply | None) -> Closure:
    """Walks what the target loads. `parts` are the mxnet_NN.dll files that may be chosen."""
    target, catalogue = search.target, search.known.catalogue

    def find(directories: list[SearchDirectory], name: str) -> Blob | None:
        copies = search.copies(name, directories)
        offered = search.fitting(copies) or (supply(name) if supply else None)
        return offered or next(iter(copies), None)

    def loads(name: str, image: PeImage) -> Iterator[Dependency]:
        yield from runtime_loads(catalogue, name, image)
        if name == LIBRARY:
            yield from (Dependency(name, part, "runtime") for part in parts)
        if image.blob is roots[0]:
            yield from (Dependency(name, blob.name.lower(), "optional") for blob in optional)
            if target.manifest_dll(ALLOCATOR) and not target.chosen_library:
                yield Dependency(name, ALLOCATOR, "runtime")
            if target.kind == "frozen" and target.frozen:
                yield Dependency(name, target.frozen.python_dll, "import")

    optional: list[Blob] = []
    if target.is_bundle:
        roots, optional = needed_and_optional(search)
    elif target.manifest and parts:  # our loader opens the part itself
        roots = [target.folder.files[part] for part in parts]
    else:
        roots = [target.main] if target.main else []
    return walk(
        roots,
        partial(find, search.at_load),
        catalogue,
        find_later=partial(find, search.later),
        supplied=search.is_supplied,
        loads=loads,
        machine=search.machine,
    )


def findings(search: DllSearch, closure: Closure, advisor: Advisor) -> Iterator[Finding]:
    other_project = search.target.is_bundle
    editions: dict[str, list[str]] = {}
    optional = []
    for fault in rules.judge(closure):
        name, chain = fault.name, fault.chain
        # Other projects often delay-load what only some of their features need.
        sure = fault.how == "import" or (fault.how != "optional" and not other_project)
        on_desktop = fault.kind == "missing" and not search.is_real and search.is_of_windows(name)
        if other_project and fault.how == "optional":
            optional += [] if on_desktop or fault.kind == "old-runtime" else [name]
        elif fault.kind == "old-runtime":
            yield from () if other_project else [_problem(search, fault, "warning")]
        elif fault.kind != "missing":
            yield _problem(search, fault, "failure" if sure else "warning")
        elif closure.catalogue.kind_of(name) == "media" and not search.is_real:
            message = f"{name} is missing on some editions of Windows"
            yield Problem("warning", "media", message, advisor.advice(name), name, chain)
        elif on_desktop:
            for edition in closure.catalogue.editions_lacking(name):
                editions.setdefault(edition, []).append(name)
        elif (expected := _is_expected(search, fault)) or sure:
            advice = _packed_by_us(search, fault) or advisor.advice(name)
            advice += _for_program(search, fault)
            yield Missing(name, fault.needed_by, advice, expected, chain, fault.how)
        elif fault.how != "optional":
            message = f"{name} is missing, and is loaded when a feature first needs it"
            yield Problem("warning", "later", message, advisor.advice(name), name, chain)
    yield from (f"{edition} lacks {', '.join(names)}." for edition, names in editions.items())
    if optional:
        names = ", ".join(dict.fromkeys(optional))
        yield f"Some plugins or other optional DLLs won't load for want of {names}."


def _packed_by_us(search: DllSearch, fault: Unresolved) -> str:
    """Advice for a DLL that mxforge's wheel came with. A vendor's own download may not fit."""
    target = search.target
    if not (target.manifest and not target.chosen_library and target.manifest_dll(fault.name)):
        return ""
    known = search.known.catalogue.lookup(fault.name)
    part = f"is part of {known.product}, and " if known else ""
    return (
        f"It {part}was in the wheel. Install that again, and look in your antivirus's quarantine."
    )


def _for_program(search: DllSearch, fault: Unresolved) -> str:
    """More advice for a C++ program that lacks MXNet, or a DLL that MXNet needs."""
    kinds = list(map(search.known.catalogue.kind_of, fault.chain))
    if search.target.kind != "program" or "mxnet" not in kinds or kinds[-1] in ("driver", "debug"):
        return ""
    return (
        " If MXNet came from mxforge, take the copy in its wheel or C++ archive: call "
        "mxnet_copy_dlls() in CMake, or give `doctor --fix` that folder as --dll-path."
    )


def _is_expected(search: DllSearch, fault: Unresolved) -> bool:
    target, known = search.target, search.known.catalogue.lookup(fault.name)
    if target.kind == "package" and (providers := _providers(target, fault.name, known)):
        return bool(providers - {each.name for each in target.installed_dependencies})
    if search.is_real:
        return False
    declared = {dll.name.lower() for dll in target.manifest.external} if target.manifest else ()
    # The user must supply a DLL that the wheel imports. If that DLL lacks another, it is a fault.
    by_the_wheel = any(search.copies(user, search.own) for user in fault.needed_by)
    return bool(known and known.kind == "driver") or (fault.name in declared and by_the_wheel)


def _providers(target: Target, name: str, known: KnownDll | None) -> set[str]:
    """The dependencies that may bring a DLL: by the catalogue, or by having the same name."""
    stem = name.partition(".")[0].rstrip(digits)
    return {
        each
        for each in target.requirements
        if each.rstrip(digits) == stem or (known and re.fullmatch(known.distribution, each))
    }


def _problem(search: DllSearch, fault: Unresolved, severity: Severity) -> Problem:
    advice = _FIXES[fault.kind].format(machine=search.machine, user=" or ".join(fault.needed_by))
    name, main = fault.name, search.target.main
    if fault.kind == "architecture" and len(fault.chain) == 1 and main and machine_of(main) == X64:
        advice = f"Python is {search.machine}. Use a 64-bit Python (WinError 193)."
    return Problem(severity, fault.kind, f"{name} {fault.detail}", advice, name, fault.chain)
