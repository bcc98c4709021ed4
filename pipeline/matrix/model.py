"""What a matrix file holds. Each field is a key of the YAML; docs/matrix.md describes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from pipeline.matrix import document, values
from pipeline.matrix.cards import Cards, load_cards
from pipeline.matrix.document import Pattern, Refers
from pipeline.matrix.packages import Edit, Package
from pipeline.matrix.recipes import Glob, Recipes
from pipeline.matrix.values import Capability, CudaName, DownloadName, Minor, Name, Version
from pipeline.support.locations import data_file

SCHEMA = 1
CPU = "cpu"
APACHE = "apache"
COMPILE = "compile"
"""Two origins of binaries. A matrix names any others, under `published`."""
DllKind = Literal["mxnet", "driver", "cuda", "cudnn", "vc", "debug", "python", "media", "library"]


@dataclass(frozen=True, kw_only=True)
class Download:
    """One file: at a URL, or in the user's pip index, conda-forge or Maven Central."""

    file: values.FileName
    url: values.Url | None = None
    other_urls: tuple[values.Url, ...] = ()
    """More addresses of the same file, tried in order after `url`."""
    pypi: Name | None = None
    conda: Name | None = None
    maven: values.Coordinates | None = None
    sha256: values.Sha256 | None = None
    md5: values.Md5 | None = None
    size: int | None = None

    @property
    def pin(self) -> str:
        return self.sha256 or (f"md5:{self.md5}" if self.md5 else f"file:{self.file}")

    @property
    def urls(self) -> tuple[str, ...]:
        return (self.url, *self.other_urls) if self.url else ()


@dataclass(frozen=True, kw_only=True)
class PipRuntime:
    """NVIDIA's own wheels, for `--cuda-runtime pip`."""

    driver: Version
    requires: dict[values.DllName, str]
    """The requirement that brings each DLL."""


@dataclass(frozen=True, kw_only=True)
class Cuda:
    release: Version
    installer: DownloadName | None = None
    cudnn: DownloadName | None = None
    wheels: dict[Name, DownloadName] = field(default_factory=dict)
    """NVIDIA's wheel of each library, such as cublas, in place of `installer` and `cudnn`."""
    cudnn_version: Version
    driver: Version
    capabilities: tuple[Capability, ...]
    """All that this version can compile for."""
    architectures: tuple[Capability, ...] = ()
    """What a build compiles for by default."""
    libraries: dict[Name, values.DllName]
    pip: PipRuntime | None = None


@dataclass(frozen=True, kw_only=True)
class PublishedBuild:
    """Binaries that somebody has compiled and published."""

    compiled_by: str
    architectures: tuple[Capability, ...] = ()
    ptx: Capability | None = None


@dataclass(frozen=True, kw_only=True)
class ApacheWheel(PublishedBuild):
    compiled_by: str = "Apache"
    download: DownloadName
    mkl_download: DownloadName | None = None
    """Apache's MKL-DNN wheel with the same architectures, for `--blas mkl`."""
    trust_record: bool = False
    """Its RECORD is known to be right, so its DLLs need not be inflated to be hashed."""


@dataclass(frozen=True, kw_only=True)
class Archive:
    download: DownloadName
    dlls: Glob
    """Where its DLLs lie. Of these, only the ones that MXNet needs are shipped."""
    licences: tuple[values.LicenceName, ...]
    """Those of all the code in its DLLs."""


@dataclass(frozen=True, kw_only=True)
class PublishedArchives(PublishedBuild):
    """DLLs in zip files, such as jars, that hold no Python package."""

    archives: tuple[Archive, ...]
    allocator: DownloadName | None = None
    """A download with oneTBB's tbbmalloc.dll, from which MXNet's arrays then take their memory."""
    features: tuple[str, ...] = ()
    """What `mxnet.runtime` must report, beside CUDA and the release's own features."""
    toolchain: dict[Name, str] = field(default_factory=dict)
    """The versions of the tools and libraries that made it."""


@dataclass(frozen=True, kw_only=True)
class Release:
    """A release, and the origins of its binaries: `recipe` and `cuda`, `wheels`, `published`."""

    pythons: tuple[values.PythonName, ...]
    package: values.PackageName
    version: (
        Annotated[str, Pattern(r"\d+(\.\d+)*(\.post\d+)?", "a version such as 1.7.0.post2")] | None
    ) = None
    reports: tuple[Version, ...] = ()
    """Other versions that its own files may claim to be."""
    python_package: DownloadName | None = None
    """A download that holds its Python package, for binaries that come without one."""
    revision: int = 1
    recipe: Annotated[Name, Refers("compile.recipes", "recipe")] | None = None
    cuda: tuple[CudaName, ...] = ()
    wheels: dict[CudaName, ApacheWheel] = field(default_factory=dict)
    published: dict[Name, dict[CudaName, PublishedArchives]] = field(default_factory=dict)
    """Other projects' builds, by the name that `--origin` takes."""

    @property
    def cudas(self) -> list[str]:
        """Every CUDA version that some origin has."""
        others = [cuda for builds in self.published.values() for cuda in builds]
        return list(dict.fromkeys([*self.cuda, *self.wheels, *others]))


@dataclass(frozen=True, kw_only=True)
class Family:
    """A way for `repair` to package a release that `releases` does not list."""

    package: values.PackageName
    pythons: tuple[values.PythonName, ...]


@dataclass(frozen=True, kw_only=True)
class Licence:
    """Licence texts, by their name in the wheel and their path in a download."""

    download: DownloadName | None = None
    """Without one, the paths are among mxforge's own files."""
    files: dict[values.FileName, str]


@dataclass(frozen=True, kw_only=True)
class KnownDll:
    """What is known of a DLL by its name. data/dlls.yaml describes each key."""

    match: str
    kind: DllKind
    product: str
    family: str = ""
    licences: tuple[Name, ...] = ()
    licence_file: str = ""
    loads: tuple[values.DllName, ...] = ()
    loads_named: str = ""
    may_load_named: str = ""
    distribution: str = ""
    advice: str = ""


@dataclass(frozen=True, kw_only=True)
class Python:
    packages: tuple[DownloadName, ...] = ()
    """Downloads that make up a Windows Python. Without any, the user must supply one."""


@dataclass(frozen=True, kw_only=True)
class Default:
    mxnet: Version
    cuda: CudaName


@dataclass(frozen=True, kw_only=True)
class MatrixFile:
    schema: int
    include: tuple[str, ...] = ()
    default: Default
    releases: dict[Version, Release]
    families: dict[Minor, tuple[Family, ...]] = field(default_factory=dict)
    cuda: dict[CudaName, Cuda] = field(default_factory=dict)
    pythons: dict[Minor, Python]
    vc_runtime: tuple[DownloadName, ...] = ()
    openblas: DownloadName | None = None
    """The download whose OpenBLAS replaces the one in Apache's wheels."""
    packages: dict[Name, Package]
    edits: dict[Name, tuple[Edit, ...]] = field(default_factory=dict)
    licences: dict[Name, Licence] = field(default_factory=dict)
    dlls: tuple[KnownDll, ...] = ()
    windows: str = ""
    """More DLLs to count as parts of Windows, separated by spaces. `.dll` is implied."""
    compile: Recipes = field(default_factory=Recipes)
    downloads: dict[Name, Download] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class WindowsEditions:
    """data/windows.yaml. Each value lists names with spaces between them, and `.dll` implied."""

    everywhere: str
    desktop: str
    lacking: dict[str, str]


@dataclass(frozen=True, kw_only=True)
class Matrix(MatrixFile):
    """A matrix that was read from `path`, with the data files beside it or the shipped ones."""

    path: Path = field(compare=False)

    @cached_property
    def cards(self) -> Cards:
        return load_cards(self.path)

    @cached_property
    def editions(self) -> WindowsEditions:
        path = data_file("data/windows.yaml", self.path)
        return document.load(path, WindowsEditions, "The list of Windows' editions")

    @property
    def origins(self) -> list[str]:
        """The names that `--origin` takes."""
        others = {name for release in self.releases.values() for name in release.published}
        return [APACHE, *sorted(others), COMPILE]

    def pins(self, *downloads: str | None) -> dict[str, str]:
        """What each download is pinned to. The lock file is local, so it is left out."""
        return {name: self.downloads[name].pin for name in downloads if name}

    def builds(self) -> list["Build"]:
        return [
            Build(mxnet, cuda, release, self.cuda.get(cuda))
            for mxnet, release in self.releases.items()
            for cuda in release.cudas
        ]


@dataclass(frozen=True)
class Build:
    """One MXNet release with one CUDA version."""

    mxnet: str
    cuda: str
    release: Release = field(compare=False, repr=False)
    toolkit: Cuda | None = field(compare=False, repr=False)

    @property
    def flavour(self) -> str:
        """`cpu` or `cu113`."""
        return CPU if self.cuda == CPU else "cu" + self.cuda.replace(".", "")

    @property
    def id(self) -> str:
        return f"{self.mxnet}-{self.flavour}"

    @property
    def published(self) -> dict[str, PublishedBuild]:
        """The origins that need no compile, by name."""
        tables: dict[str, Mapping[str, PublishedBuild]] = {APACHE: self.release.wheels}
        tables |= self.release.published
        return {name: table[self.cuda] for name, table in tables.items() if self.cuda in table}

    @property
    def compiles(self) -> bool:
        return self.cuda in self.release.cuda

    @property
    def origins(self) -> list[str]:
        """Every origin of its binaries, the default first."""
        return [*self.published, *[COMPILE] * self.compiles]

    @property
    def origin(self) -> Literal["source", "prebuilt"]:
        """Whether its default origin is a compile."""
        return "prebuilt" if self.published else "source"

    @property
    def pythons(self) -> tuple[str, ...]:
        return self.release.pythons

    @property
    def reported_versions(self) -> tuple[str, ...]:
        return (self.mxnet, *self.release.reports)
