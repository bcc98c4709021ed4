"""Gives published binaries the matrix's OpenBLAS."""

from pipeline.collect.binaries import Binaries, RenamedBlob
from pipeline.collect.sources import Installer
from pipeline.fetch.services import Services
from pipeline.support.errors import InputError

OPENBLAS = "libopenblas.dll"
"""The name by which published builds import it."""


def with_openblas(services: Services, binaries: Binaries, download: str) -> Binaries:
    archive = Installer(services, services.fetcher.fetch(download))
    if not (new := archive.find("openblas.dll") or archive.find(OPENBLAS)):
        raise InputError(f"The download {download} has no openblas.dll")
    # An old OpenBLAS's MinGW runtime stays in the list, but nothing imports it, so it won't ship.
    dll = new if new.name == OPENBLAS else RenamedBlob(OPENBLAS, new)
    return binaries.with_dll(dll, download, archive.licences())
