"""What can be told of MXNet's own DLLs without loading them."""

import re
from collections.abc import Iterable, Sequence

from pipeline.dll import fatbin
from pipeline.dll.closure import Closure
from pipeline.dll.pe import PeImage
from pipeline.matrix.values import numbers
from pipeline.support import blobs
from pipeline.support.blobs import Blob

ALLOCATOR = "tbbmalloc.dll"  # our loader opens it, so no import table names it
MAIN = "libmxnet.dll"
WITHOUT_GPU = "mxnet_30.dll"
"""What the dispatcher of a split build loads when it finds no GPU."""
DISPATCHER_SIZE = 8 << 20  # a whole libmxnet is many times larger
_DISPATCH = ("mxnet_%d.dll", "mxnet_*.dll")
_BLAS = re.compile(r"(cblas|LAPACKE)_\w+|[sdcz][a-z0-9]{3,6}_")
_STORE_CONSTANT = re.compile(rb"(?s)\xc7[\0-\7](..)\0\0")  # mov dword ptr [register], constant


def split_architecture(name: str) -> str | None:
    """`8.6` for `mxnet_86.dll`, and nothing for any other DLL."""
    match = re.fullmatch(r"mxnet_([0-9]{1,2})([0-9])\.dll", name.lower())
    return f"{match[1]}.{match[2]}" if match else None


def split_parts(names: Iterable[str]) -> list[str]:
    """The mxnet_NN.dll files among these names, the oldest architecture first."""
    return sorted(filter(split_architecture, names), key=numbers)


def linked_dll(names: Iterable[str]) -> str:
    """The DLL that programs import. A lone mxnet_NN.dll needs no dispatcher to choose it."""
    parts = split_parts(names)
    return parts[0] if len(parts) == 1 else MAIN


def roots_among(dlls: Iterable[Blob]) -> list[Blob]:
    """libmxnet.dll, then the DLL of each architecture in a split build."""
    own = [blob for blob in dlls if blob.name.lower() == MAIN or split_architecture(blob.name)]
    return sorted(own, key=lambda blob: numbers(blob.name))


def architectures(roots: Sequence[Blob]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The compute capabilities with machine code, and those with PTX."""
    code, ptx = fatbin.architectures(roots)
    split = {*filter(None, (split_architecture(blob.name) for blob in roots))}
    return tuple(sorted(code | split, key=numbers)), tuple(sorted(ptx | split, key=numbers))


def is_dispatcher(blob: Blob) -> bool:
    """Whether it is the small libmxnet.dll of a split build, which only loads an mxnet_NN.dll."""
    data = blobs.read(blob) if blob.size < DISPATCHER_SIZE else b""
    return any(text.encode(code) in data for text in _DISPATCH for code in ("ascii", "utf-16-le"))


def is_lone_dispatcher(roots: Sequence[Blob]) -> bool:
    return len(roots) == 1 and is_dispatcher(roots[0])


def compiled_version(image: PeImage) -> str | None:
    """The version in the code of MXGetVersion, which stores 10900 for 1.9.0."""
    for constant in _STORE_CONSTANT.findall(image.code("MXGetVersion", 96)):
        if 900 <= (number := int.from_bytes(constant, "little")) < 30000:
            return f"{number // 10000}.{number // 100 % 100}.{number % 100}"
    return None


def blas_imports(closure: Closure) -> dict[str, list[str]]:
    """The BLAS and LAPACK functions that MXNet imports, by the DLL that has them."""
    found: dict[str, set[str]] = {}
    for need in closure.needs:
        if closure.catalogue.kind_of(need.by) == "mxnet":
            names = (s for s in need.symbols if isinstance(s, str) and _BLAS.fullmatch(s))
            found.setdefault(need.name, set()).update(names)
    return {dll: sorted(names) for dll, names in found.items() if names}
