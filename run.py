"""Runs mxforge from a fresh checkout or an unpacked ZIP, with nothing installed but Python.

python run.py TASK [FLAGS]          a task, as `invoke TASK` runs it
python run.py setup [TASK [FLAGS]]  first install Wine and 7-Zip, on Debian or Ubuntu
python run.py test [PYTEST FLAGS]   install what the tests need, then lint, check types and test
python run.py quick [PYTEST FLAGS]  only the tests that need nothing but Python

This file runs on Python 3.7 and later. mxforge needs 3.11, which on Windows it downloads.
"""

import hashlib
import importlib.util
import os
import platform
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
WINDOWS = sys.platform == "win32"
SCRIPTS, EXE = ("Scripts", ".exe") if WINDOWS else ("bin", "")


def is_free(venv: Path) -> bool:
    """Whether a venv is absent or mxforge's. The user may have made one there for MXNet."""
    signs = [venv / ".installed", venv / SCRIPTS / f"mxforge{EXE}"]
    return not (venv / "pyvenv.cfg").exists() or any(sign.exists() for sign in signs)


VENV = ROOT / (".venv" if is_free(ROOT / ".venv") else ".venv-mxforge")
PYTHON = VENV / SCRIPTS / f"python{EXE}"
OWN_PYTHON = ROOT / ".venv-python" / "python.exe"

# The newest Windows Python for which a test checks that every dependency has a wheel.
NEWEST = (3, 15)
INTERRUPTED = 130

# What scripts/get_python.py imports.
FOR_DOWNLOAD = [
    "certifi",
    "packageurl-python==0.17.6",
    "pyyaml",
    "webencodings",
    "zstandard; python_version < '3.14'",
]
# packageurl-python works on 3.7, but says that it needs 3.8. So pip must skip that check.
FOR_DOWNLOAD_ON_37 = [
    "--ignore-requires-python",
    "certifi",
    "packageurl-python==0.17.6",
    "pyyaml==6.0.1",
    "webencodings==0.5.1",
    "zstandard==0.21.0",
]
PIP_FAILED = (
    "pip could not install what mxforge needs. To use a mirror of PyPI, set PIP_INDEX_URL, "
    "or `index-url` in pip's settings. To use a proxy, set HTTPS_PROXY."
)

# Debian's packages, each with a file or program that shows that it is there.
FOR_TASKS = {
    "wine64": "/usr/lib/wine/wine64",
    # It keeps Linux's heap off an address that Wine needs. Without it, a start fails now and then.
    "wine64-preloader": "/usr/lib/wine/wine64-preloader",
    "7zip": "7zz 7z",
}
FOR_TESTS = {
    **FOR_TASKS,
    "chromium": "chromium",
    "chromium-driver": "chromedriver",
    "clang-tools-16": "clang-cl-16",
    "docker.io": "dockerd",
    "g++-mingw-w64-x86-64-posix": "x86_64-w64-mingw32-g++-posix",
    "gcc-mingw-w64-i686-posix": "i686-w64-mingw32-gcc-posix",
    "git": "git",
    "lld-16": "lld-link-16",
    "llvm-16": "llvm-rc-16",
    "openssh-server": "/usr/sbin/sshd",
    "packer": "/usr/bin/packer",
}
QUICK_TESTS = [
    "tests/fetch",
    "tests/formats",
    "tests/matrix",
    "tests/support",
    "tests/install/test_transaction.py",
    "tests/wheel/test_archive.py",
    "tests/wheel/test_metadata.py",
]


def run(*argv: "str | Path", **env: str) -> int:
    """Runs a program, with more variables. Returns its exit code, as a shell would give it."""
    child = subprocess.Popen(list(map(str, argv)), env={**os.environ, **env})
    # The child gets Ctrl-C too, and must be left to clean up.
    interrupts = []
    signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    code = child.wait()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if code and interrupts:
        sys.exit(INTERRUPTED)
    return code if code >= 0 else 128 - code


def call(*argv: "str | Path") -> None:
    """Exits with the program's code if it fails."""
    code = run(*argv)
    if code:
        sys.exit(code)


def fail(code: int, message: str) -> NoReturn:
    say(f"error: {message}")
    sys.exit(code)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def install_system(packages: "dict[str, str]") -> None:
    if sys.platform != "linux" or platform.machine() != "x86_64":
        return
    absent = [name for name, signs in packages.items() if not any(map(shutil.which, signs.split()))]
    if not absent:
        return
    sudo = [] if os.geteuid() == 0 else ["sudo"] if sys.stdin.isatty() else ["sudo", "-n"]
    if not shutil.which("apt-get") or (sudo and not shutil.which("sudo")):
        say(f"Going on without {', '.join(absent)}: installing them needs apt-get and root.")
        return
    say(f"Installing {', '.join(absent)}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-y"]
    subprocess.run([*apt, "update"], stdout=sys.stderr)
    for name in absent:  # one by one, so that a package that this release lacks stops no other
        install = [*apt, "install", "--no-install-recommends", name]
        if subprocess.run(install, stdout=subprocess.DEVNULL).returncode:
            say(f"Going on without {name}.")


def is_recent(python: "str | Path") -> bool:
    """Whether a Python starts, and is 3.11 or later."""
    check = [str(python), "-c", "import sys; sys.exit(sys.version_info < (3, 11))"]
    try:
        return subprocess.run(check, capture_output=True).returncode == 0
    except OSError:
        return False


def base_python() -> "str | Path":
    """A Python to make mxforge's environment with: this one, another on PATH, or a download."""
    recent = sys.version_info >= (3, 11)
    if not WINDOWS:
        others = filter(None, (shutil.which(f"python3.{minor}") for minor in range(11, 20)))
        found = sys.executable if recent else next(filter(is_recent, others), None)
        version = platform.python_version()
        return found or fail(3, f"mxforge needs Python 3.11 or later, and this is {version}.")
    usual = sysconfig.get_platform() == "win-amd64"
    usual &= not sysconfig.get_config_var("Py_GIL_DISABLED")
    if usual and recent and sys.version_info[:2] <= NEWEST:
        return sys.executable
    code = 0 if is_recent(OWN_PYTHON) else download_python()
    if not code:
        return OWN_PYTHON
    if not recent:
        sys.exit(code)
    say(f"Going on with Python {platform.python_version()}.")
    return sys.executable


def download_python() -> int:
    """Puts a Python beside this file, leaving the user's own unchanged. Returns an exit code."""
    if sys.platform == "win32" and sys.getwindowsversion().major < 10:
        say("error: the Python that mxforge downloads needs Windows 10 or later.")
        return 3
    say(f"Getting a Python for mxforge's own use, into {OWN_PYTHON.parent}")
    with tempfile.TemporaryDirectory(prefix=".venv-", dir=ROOT) as libraries:
        # If this Python has no pip installed, pip runs from the wheel that comes with Python.
        bundled = Path(sysconfig.get_path("stdlib")).glob("ensurepip/_bundled/pip-*.whl")
        pip = "" if importlib.util.find_spec("pip") else str(next(bundled, ""))
        wanted = FOR_DOWNLOAD_ON_37 if sys.version_info < (3, 8) else FOR_DOWNLOAD
        flags = ["--no-deps", "--target", libraries]
        if not pip_install(sys.executable, *flags, *wanted, PYTHONPATH=pip):
            say(f"error: {PIP_FAILED}")
            return 4
        path = os.pathsep.join(filter(None, [str(ROOT), libraries, pip]))
        script = ROOT / "scripts" / "get_python.py"
        return run(sys.executable, script, OWN_PYTHON.parent, *sys.argv[1:], PYTHONPATH=path)


def pip_install(python: "str | Path", *arguments: str, **env: str) -> bool:
    argv = ["-m", "pip", "install", "-qq", "--disable-pip-version-check", "--no-compile"]
    argv += arguments
    # An old pip ignores a variable that it does not know, but would refuse the flag.
    env.update(PIP_USER="0", PIP_REQUIRE_VIRTUALENV="0", PIP_PREFER_BINARY="1")
    failed = run(python, *argv, **env)
    if not (failed and WINDOWS):
        return not failed
    import ssl

    # A proxy that inspects TLS has its certificate in Windows' store, which an older pip ignores.
    say("Trying again, with the certificates that Windows trusts.")
    trusted = ssl.create_default_context().get_ca_certs(binary_form=True)
    with tempfile.TemporaryDirectory(prefix=".venv-", dir=ROOT) as folder:
        bundle = os.path.join(folder, "windows.pem")
        Path(bundle).write_text("".join(map(ssl.DER_cert_to_PEM_cert, trusted)))
        return not run(python, *argv, **env, PIP_CERT=bundle, REQUESTS_CA_BUNDLE=bundle)


def install_project(extras: str) -> None:
    """Makes mxforge's environment, and updates it whenever pyproject.toml has changed."""
    if not (ROOT / "pyproject.toml").exists():  # Explorer unpacks only the file that is opened
        fail(2, "run.py needs the files beside it. Unpack the whole ZIP first.")
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamps = [VENV / f".installed{name}" for name in {extras, ""}]
    current = all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps)
    # A venv stops working when the Python that it was made with is removed or moved.
    if not (is_recent(PYTHON) and (VENV / SCRIPTS / f"pip{EXE}").exists()):
        make_venv(base_python())
    elif current:
        return
    say(f"Setting up {VENV}. This is needed only once.")
    # The user's environment may have pip settings of its own. The Store's only say `user = yes`.
    settings = Path(sys.prefix, "pip.ini" if WINDOWS else "pip.conf")
    if settings.is_file() and "WindowsApps" not in settings.parts:
        with suppress(shutil.SameFileError):
            shutil.copy(settings, VENV)
    if not pip_install(PYTHON, "-e", f"{ROOT}{extras}"):
        fail(4, PIP_FAILED)
    # The link to this folder is written as UTF-8, but Python 3.11 reads it in the ANSI code page.
    for link in VENV.glob("Lib/site-packages/*mxforge*.pth") if WINDOWS else ():
        link.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n")
    for stamp in stamps:
        stamp.write_text(wanted)


def make_venv(base: "str | Path") -> None:
    if (VENV / ".installed").exists():
        shutil.rmtree(VENV)
    VENV.mkdir(exist_ok=True)
    (VENV / ".installed").touch()  # marks the folder as ours, even if the rest is cut off
    if run(base, "-m", "venv", VENV):
        fail(3, "Python's venv module is needed (Debian and Ubuntu: apt install python3-venv).")


def prepare_environment() -> None:
    """Sets the variables for the programs that this one starts."""
    # The user's packages may be for another Python. Tasks get these back where they need them.
    for name in ("PYTHONPATH", "PYTHONHOME"):
        if name in os.environ:
            os.environ[f"MXFORGE_USER_{name}"] = os.environ.pop(name)
    base = Path(sys.base_prefix)
    if WINDOWS and (base / "conda-meta").is_dir():  # unless activated, it can't find OpenSSL
        os.environ["PATH"] = f"{base / 'Library' / 'bin'};{os.environ.get('PATH', '')}"


def test(flags: "list[str]") -> None:
    install_system(FOR_TESTS)
    install_project("[dev]")
    os.chdir(ROOT)
    call(PYTHON, "-m", "ruff", "check", ".")
    call(PYTHON, "-m", "ruff", "format", "--check", ".")
    call(PYTHON, "-m", "mypy")
    call(PYTHON.with_name("lint-imports"))
    pytest(flags)


def quick(flags: "list[str]") -> None:
    install_project("[dev]")
    os.chdir(ROOT)
    pytest([*QUICK_TESTS, *flags])


def pytest(flags: "list[str]") -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start Python thousands of times
    workers = str(min(os.cpu_count() or 1, 4))
    call(PYTHON, "-m", "pytest", "-n", workers, "--dist", "loadgroup", *flags)


def main(arguments: "list[str]") -> None:
    prepare_environment()
    if arguments[:1] in (["test"], ["quick"]):
        os.environ.pop("MXFORGE_USER_PYTHONPATH", None)
        (test if arguments[0] == "test" else quick)(arguments[1:])
        return
    if WINDOWS:  # tasks take this for the user's Python, unless it is mxforge's own
        os.environ["MXFORGE_STARTED_BY"] = sys.prefix
    setup = arguments[:1] == ["setup"]
    if setup:
        install_system(FOR_TASKS)
    install_project("")
    task = arguments[1:] if setup else arguments or ["--help"]
    if task:
        call(PYTHON, "-P", "-m", "pipeline", *task)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        fail(3, f"{error}\nrun.py must be able to write in {ROOT}.")
