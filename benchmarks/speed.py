"""The speed of our 1.9.1 wheel, beside Apache's wheels and onnxruntime.

Run `python -m benchmarks.speed` on an idle Linux machine with Wine. It prints the tables of
docs/benchmarks.md. `--rounds` trades time for steadier figures.
"""

import argparse
import importlib
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from pipeline.fetch.unpack import unpack

# The tests' rig has no annotations.
windows: Any = importlib.import_module("tests.rig.windows")
tools: Any = importlib.import_module("tests.rig.tools")
packages: Any = importlib.import_module("tests.wheel.python.packages")

PYTHON, REQUIRES = "3.8", ["numpy==1.23.5", "requests", "graphviz", "pillow"]
SETTLE = 0.22  # seconds: OpenMP's threads spin for 0.2 s, which would slow the next in turn
THREADS = {"one": {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}, "default": {}}
WORK = {
    "resnet": "ResNet-50",
    "resnet-imperative": "ResNet-50, not hybridized",
    "mobilenet": "MobileNet",
    "mobilenet-dynamic": "MobileNet, without `static_alloc`",
    "mobilenet-imperative": "MobileNet, not hybridized",
    "training": "Training step",
    "lstm": "LSTM",
    "dot": "`dot`",
    "attention": "Attention",
    "small": "1,000 small operators",
    "decoding": "Decoding 10 images",
    "fused": "ResNet-50, fused",
    "int8": "ResNet-50, int8",
}
PEERS = {
    "apache": "Apache's 1.7.0 for Windows",
    "linux": "Apache's 1.9.1 for Linux",
    "onnxruntime": "onnxruntime, float32",
    "unpooled": "Ours without its memory pool",
}
BESIDE = {
    "resnet": ["apache", "linux"],
    "resnet-imperative": ["linux", "unpooled"],
    "fused": ["onnxruntime"],
    "int8": ["onnxruntime"],
}
# Our 1.7.0 has no oneDNN, so it divides its work between OpenBLAS and OpenMP in another way.
ALSO_ON_1_7 = ("resnet", "mobilenet", "training", "lstm", "dot")
IMPORT = """
import time
start = time.perf_counter()
import mxnet
print("seconds", time.perf_counter() - start)
"""

Process = subprocess.Popen[str]
Times = Sequence[float]


class Rig(ExitStack):
    """A Python for each contender. Those for Windows run under Wine."""

    def __init__(self, work: Path) -> None:
        super().__init__()
        self._work, ws = work, tools.shared_workspace()
        wine = windows.shared_wine()
        self._environment = wine.environment
        ours = {each: packages.built_wheel(each, work / each) for each in ("1.9.1", "1.7.0")}
        pythons = {
            name: windows.WindowsPython(work / name, "3.13" if name == "onnxruntime" else PYTHON)
            for name in ("ours", "ours-1.7", "apache", "unedited", "onnxruntime")
        }
        pythons["ours"].install(f"{ours['1.9.1']}[onnx]", *REQUIRES)
        pythons["ours-1.7"].install(ours["1.7.0"], *REQUIRES)
        pythons["onnxruntime"].install("onnxruntime")
        packages.add_vc_runtime(pythons["onnxruntime"], "msvcp140.dll", "msvcp140_1.dll")
        pythons["apache"].install(*REQUIRES)
        unpack(ws.fetcher.fetch("apache-1.7.0-cpu"), pythons["apache"].site)
        packages.add_vc_runtime(pythons["apache"], "vcomp140.dll")
        # The import is timed where only the wheel's own requirements are installed.
        pythons["bare"] = windows.WindowsPython(work / "bare", PYTHON)
        pythons["bare"].install(ours["1.9.1"], *REQUIRES)
        pythons["unedited"].install(*REQUIRES)
        unpack(ws.fetcher.fetch("apache-1.9.1-linux"), pythons["unedited"].site)
        for dll in pythons["bare"].site.glob("mxnet/*.dll"):
            shutil.copy(dll, pythons["unedited"].site / "mxnet")
        self._linux = packages.LinuxInstall(work / "linux", "1.9.1", PYTHON, REQUIRES)
        self._commands = {name: [wine.program, python.exe] for name, python in pythons.items()}
        self._commands |= {"linux": [self._linux.python], "unpooled": self._commands["ours"]}

    def start(self, name: str, env: Mapping[str, str], *arguments: str | Path) -> Process:
        """The process ends when the rig is closed, if not before."""
        linux = {"PATH": os.defpath, "PYTHONPATH": str(self._linux.site)}
        pool = {"MXNET_CPU_MEM_POOL_TYPE": "Unpooled"} if name == "unpooled" else {}
        process = subprocess.Popen(
            [*self._commands[name], "-Wignore", *arguments],
            env=(linux if name == "linux" else self._environment()) | pool | dict(env),
            cwd=self._work,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        return self.enter_context(process)


def seconds(process: Process, workload: str = "") -> float:
    assert process.stdin and process.stdout
    if workload:
        print(workload, file=process.stdin, flush=True)
    said = ""
    for line in process.stdout:
        said += line
        if line.startswith("seconds "):
            return float(line.split()[1])
    sys.exit(f"{process.args!r} ended with no answer:\n{said}")


def measure(
    processes: Mapping[tuple[str, str], Process], workload: str, rounds: int
) -> dict[tuple[str, str], list[float]]:
    """The times of each contender on each number of threads. They take turns."""
    names = ["ours", *BESIDE.get(workload, ["linux"]), *["ours-1.7"] * (workload in ALSO_ON_1_7)]
    times: dict[tuple[str, str], list[float]] = {(n, t): [] for t in THREADS for n in names}
    for _ in range(rounds):
        for (name, threads), taken in times.items():
            asked = name if name == "onnxruntime" else workload
            taken.append(seconds(processes[name, threads], asked))
            time.sleep(SETTLE if threads == "default" else 0)
    return times


def milliseconds(times: Times) -> str:
    value = 1000 * statistics.median(times)
    return f"{value:.0f} ms" if value >= 10 else f"{value:.1f} ms"


def speed(ours: Times, theirs: Times) -> str:
    """The median of the ratios within each round. Above 1, the first is faster."""
    return f"{statistics.median(b / a for a, b in zip(ours, theirs, strict=True)):.2f}x"


def side_by_side(times: Mapping[tuple[str, str], Times], ours: str, peer: str) -> list[str]:
    pairs = [(times[ours, threads], times[peer, threads]) for threads in THREADS]
    return [cell for a, b in pairs for cell in (milliseconds(a), milliseconds(b), speed(a, b))]


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def heading(*titles: str) -> None:
    print()
    row(*titles)
    print("|---" * len(titles) + "|")


def compare(rig: Rig, rounds: int) -> None:
    script = Path(__file__).with_name("workloads.py")
    processes = {
        (name, threads): rig.start(name, env, script)
        for name in ("ours", "ours-1.7", *PEERS)
        for threads, env in THREADS.items()
    }
    seconds(processes["ours", "one"], "export")
    columns = ["Ours, one thread", "Peer", "Speed", "Ours, default threads", "Peer", "Speed"]
    heading("Work", "Peer", *columns)
    gains = []
    for workload, title in WORK.items():
        times = measure(processes, workload, rounds)
        for peer in BESIDE.get(workload, ["linux"]):
            row(title, PEERS[peer], *side_by_side(times, "ours", peer))
            if peer == "apache":
                row(f"{title}, in our 1.7.0", PEERS[peer], *side_by_side(times, "ours-1.7", peer))
        gain = [
            speed(times[name, "default"], times[name, "one"]) if (name, "one") in times else ""
            for name in ("ours", "ours-1.7")
        ]
        gains.append([title, *gain])
    heading("Default threads against one", "Our 1.9.1", "Our 1.7.0")
    for cells_of_row in gains:
        row(*cells_of_row)


def importing(rig: Rig, rounds: int) -> None:
    def once(name: str) -> float:
        with rig.start(name, {}, "-c", IMPORT) as process:
            return seconds(process)

    times = [(once("bare"), once("unedited")) for _ in range(1 + rounds)]
    ours, theirs = zip(*times[1:], strict=True)  # the first round writes bytecode
    heading("Work", "Peer", "Ours", "Peer", "Speed")
    cells = milliseconds(ours), milliseconds(theirs), speed(ours, theirs)
    row("`import mxnet`", "Apache's unedited package on the same DLL", *cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    rounds = parser.parse_args().rounds
    described = Path("/proc/cpuinfo").read_text()
    processors = re.findall(r"(?m)^model name\s*: (.*)", described)
    vnni = "with" if "vnni" in described else "without"
    print(f"{processors[0]} {vnni} VNNI, {len(processors)} logical processors, {rounds} rounds")
    with tempfile.TemporaryDirectory() as folder, Rig(Path(folder)) as rig:
        importing(rig, min(rounds, 7))  # it is slow, and varies little
        compare(rig, rounds)


if __name__ == "__main__":
    main()
