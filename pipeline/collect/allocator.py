"""Adds oneTBB's allocator to published binaries, for the loader to make a memory pool of."""

from dataclasses import replace

from pipeline.collect.binaries import Binaries
from pipeline.collect.sources import Installer
from pipeline.dll.mxnet import ALLOCATOR
from pipeline.fetch.services import Services
from pipeline.support.errors import InputError


def with_allocator(services: Services, binaries: Binaries, download: str) -> Binaries:
    archive = Installer(services, services.fetcher.fetch(download))
    if not (dll := archive.find(ALLOCATOR)):
        raise InputError(f"The download {download} has no {ALLOCATOR}")
    pooled = replace(binaries, pooled=True, runtime_loads=(*binaries.runtime_loads, ALLOCATOR))
    return pooled.with_dll(dll, download, archive.licences())
