"""MXNet's binaries and Python package, in the one shape that every origin gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import IO

from pipeline.collect.sources import Members
from pipeline.support.blobs import Blob
from pipeline.verify.machine import Machine
from pipeline.verify.pythons import CleanPython


@dataclass(frozen=True)
class RenamedBlob:
    """A vendor's DLL under the name that libmxnet.dll imports. Its bytes are unchanged."""

    name: str
    original: Blob

    @property
    def size(self) -> int:
        return self.original.size

    def open(self) -> IO[bytes]:
        return self.original.open()

    def __str__(self) -> str:
        return str(self.original)


@dataclass(frozen=True)
class OpGenerator:
    """MXNet's script that writes op.h, and where to run it."""

    files: Mapping[str, Blob]
    """The script and the files around it. All paths here are from the top of the source."""
    script: str
    header: str
    python: CleanPython
    machine: Machine


@dataclass(frozen=True, kw_only=True)
class Binaries:
    dlls: Members
    package: Mapping[str, Blob]
    """All other files, by their path in the wheel."""
    known_recipe: bool = True
    """Whether the matrix says how they were compiled. If so, verify checks their features."""
    may_be_stale: bool = False
    """Whether the DLLs beside MXNet's may be left over from another build."""
    local_source: bool = False
    """Whether they were made from the user's own copy of the source."""
    licences: Mapping[str, Blob] = field(default_factory=dict)
    """By `<mxnet, or a download's name>/<file>`."""
    features: tuple[str, ...] = ()
    """What `mxnet.runtime` must report, beside CUDA and the release's own features."""
    architectures: tuple[str, ...] = ()
    ptx: tuple[str, ...] = ()
    toolchain: Mapping[str, str] = field(default_factory=dict)
    origins: Mapping[str, str] = field(default_factory=dict)
    """The download that each vendor's DLL came from, by the DLL's lower-case name."""
    runtime_loads: tuple[str, ...] = ()
    """DLLs that must ship although no import table names them."""
    pooled: bool = False
    """Whether the loader gives MXNet's DLL a memory pool."""
    cpp: Mapping[str, Blob] = field(default_factory=dict)
    """The headers of the C++ archive, by their path in it. Empty if there is to be none."""
    op_generator: OpGenerator | None = None
    """Set if `cpp` still lacks op.h. A compile has made its own."""

    def with_dll(self, dll: Blob, download: str, licences: Mapping[str, Blob]) -> "Binaries":
        """Adds a DLL of a download, in place of any other of its name."""
        name = dll.name.lower()
        others = [other for other in self.dlls.dlls if other.name.lower() != name]
        texts = {f"{download}/{file}": text for file, text in licences.items()}
        return replace(
            self,
            dlls=Members(self.dlls.origin, [*others, dll]),
            origins={**self.origins, name: download},
            licences={**self.licences, **texts},
        )
