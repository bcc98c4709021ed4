"""Binaries from another project's archives, such as Bytedeco's jars, as the matrix pins them."""

from pathlib import PurePosixPath

from pipeline.collect import contradictions, package
from pipeline.collect.allocator import with_allocator
from pipeline.collect.binaries import Binaries
from pipeline.collect.licences import licence_texts
from pipeline.collect.openblas import with_openblas
from pipeline.collect.sources import Members
from pipeline.dll.mxnet import MAIN
from pipeline.fetch.services import Services
from pipeline.matrix.model import Archive, Build, Matrix, PublishedArchives
from pipeline.matrix.values import Blas
from pipeline.support import blobs
from pipeline.support.blobs import Blob
from pipeline.support.errors import InputError


class Archives:
    def __init__(
        self, matrix: Matrix, build: Build, blas: Blas, name: str, published: PublishedArchives
    ) -> None:
        if blas != "openblas":
            compiles = blas == "mkl" and build.compiles
            raise InputError(
                f"{published.compiled_by}'s {build.id} takes our OpenBLAS, "
                f"so --blas {blas} does not apply",
                fix="Leave it out, or use --origin compile." if compiles else "Leave it out.",
            )
        self.name, self.compiled_by, self.settings = name, published.compiled_by, published
        self._matrix, self._build, self._published = matrix, build, published

    def inputs(self, services: Services) -> dict[str, str]:
        matrix, archives = self._matrix, self._published.archives
        return matrix.pins(
            *(archive.download for archive in archives),
            self._build.release.python_package,
            matrix.openblas,
            self._published.allocator,
            *(matrix.licences[name].download for each in archives for name in each.licences),
        )

    def obtain(self, services: Services) -> Binaries:
        published, matrix = self._published, self._matrix
        found = {archive.download: _dlls(services, archive) for archive in published.archives}
        home = next((name for name, dlls in found.items() if dlls.find(MAIN)), None)
        if not home:
            raise InputError(f"There is no {MAIN} in {' or '.join(found) or 'any archive'}")
        licences = {
            f"{'mxnet' if archive.download == home else archive.download}/{name}/{file}": text
            for archive in published.archives
            for name in archive.licences
            for file, text in licence_texts(services, matrix.licences[name]).items()
        }
        binaries = Binaries(
            dlls=Members(home, [dll for dlls in found.values() for dll in dlls.dlls]),
            package=self._python_package(services),
            licences=licences,
            features=published.features,
            architectures=published.architectures,
            ptx=(published.ptx,) if published.ptx else (),
            toolchain=published.toolchain,
            origins={dll.name.lower(): name for name, dlls in found.items() for dll in dlls.dlls},
        )
        if published.allocator:
            binaries = with_allocator(services, binaries, published.allocator)
        return with_openblas(services, binaries, matrix.openblas) if matrix.openblas else binaries

    def _python_package(self, services: Services) -> dict[str, Blob]:
        assert self._build.release.python_package
        files = package.from_download(services, self._build.release.python_package)
        contradictions.check_package(self._build, package.declared_version(files))
        return files


def _dlls(services: Services, archive: Archive) -> Members:
    members = blobs.zip_members(services.fetcher.fetch(archive.download))
    # With a leading slash, the pattern must match the whole path.
    taken = [b for path, b in members.items() if PurePosixPath("/", path).match(f"/{archive.dlls}")]
    if not taken:
        raise InputError(f"The download {archive.download} has no {archive.dlls}")
    return Members(archive.download, taken)
