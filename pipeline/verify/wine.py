"""Runs Windows programs under Wine, set up so that Wine hides no missing DLL."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from pipeline.formats.record import Where
from pipeline.support import files, process
from pipeline.support.cache import Cache
from pipeline.support.errors import HostError

INSTALL_HINT = (
    "Install 64-bit Wine (Debian and Ubuntu: `apt install wine64 wine64-preloader`), "
    "or set MXFORGE_WINE."
)
ABSENT = f"There is no Wine to run Windows Python in. {INSTALL_HINT}"

# DLLs to hide: Wine has its own copy of each, and a clean Windows or Server Core has none.
_NOT_IN_WINDOWS = (
    "concrt140 msvcp140 msvcp140_1 msvcp140_2 msvcp140_atomic_wait msvcp140_codecvt_ids "
    "vccorlib140 vcomp140 vcruntime140 vcruntime140_1 msvcp100 msvcp110 msvcp120 msvcr100 "
    "msvcr110 msvcr120 vcomp100 vcomp110 vcomp120 mf mfplat mfreadwrite nvcuda"
)
_OVERRIDES = (
    "mscoree,mshtml=",  # else Wine offers to download Mono and Gecko
    "winedbg.exe,winemenubuilder.exe=d",  # else a crash waits for a debugger
    "ucrtbase=n,b",  # Wine's own lacks functions that NumPy 2 calls
    f"{_NOT_IN_WINDOWS.replace(' ', ',')}=n",
)


def find_wine() -> str | None:
    if sys.platform == "win32" or platform.machine().lower() not in ("x86_64", "amd64"):
        return None
    # Debian keeps wine64 off the PATH.
    chosen = os.environ.get("MXFORGE_WINE")
    candidates = [chosen] if chosen else ["wine64", "/usr/lib/wine/wine64", "wine"]
    return next(filter(None, map(shutil.which, candidates)), None)


class Wine:
    where: Where = "wine"

    def __init__(self, program: str, cache: Cache) -> None:
        self.program = program
        self._cache = cache
        self.prefix = cache.root / "wine" / files.digest_of(program, _OVERRIDES)[:8]

    def environment(self) -> dict[str, str]:
        """The variables to run Wine with, free of the host's. Makes the prefix at first use."""
        env = {
            "HOME": str(self.prefix.parent),
            "PATH": os.defpath,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self.prefix),
            "WINEPATH": r"C:\windows\system32;C:\windows",
            "WINEDEBUG": "-all,err+module",
            "WINEDLLOVERRIDES": ";".join(_OVERRIDES),
        }
        ready = self.prefix / ".ready"
        with self._cache.lock("wine", "the Wine prefix"):
            if not ready.exists():
                files.remove_tree(self.prefix)
                self.prefix.mkdir(parents=True)
                for step in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
                    outcome = process.run([self.program, *step], env=env, timeout=600)
                    if outcome.code != 0:
                        raise HostError("Wine does not start", outcome.tail(5), fix=INSTALL_HINT)
                # Delete Wine's copies. An override is not enough to stop them hiding the real ones.
                for name in _NOT_IN_WINDOWS.split():
                    (self.prefix / f"drive_c/windows/system32/{name}.dll").unlink(missing_ok=True)
                ready.touch()
        # Start Wine's services now, or they would inherit the program's output and hold it open.
        quiet = subprocess.DEVNULL
        wake = [self.program, "cmd", "/c", "exit"]
        subprocess.run(wake, env=env, stdin=quiet, stdout=quiet, stderr=quiet)
        return env

    def run(
        self, root: Path, argv: Sequence[str], env: Mapping[str, str], timeout: float
    ) -> process.Outcome:
        command = [self.program, str(root / argv[0]), *argv[1:]]
        return process.run(command, env=self.environment() | dict(env), cwd=root, timeout=timeout)
