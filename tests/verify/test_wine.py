"""The Wine that run.py installs."""

import pytest

from tests.rig.dlls import make_dll
from tests.rig.windows import NATIVE, run_windows

STARTS_ITSELF = """
#include <process.h>
#include <stdio.h>
int main(int argc, char **argv) {
    int started = 0;
    if (argc > 1) return 0;
    for (int i = 0; i < 150; i++) started += !_spawnl(_P_WAIT, argv[0], "child", "again", NULL);
    return printf("%d started", started) < 0;
}
"""


@pytest.mark.skipif(NATIVE, reason="Windows needs no Wine")
def test_a_program_starts_wherever_linux_puts_its_heap(tmp_path):
    # The heap starts at random, and may cover 0x7ffe0000, where Windows has its shared data.
    # A heap of 1 GiB does so once in 20 starts, unless the preloader has reserved that address.
    program = make_dll(tmp_path / "starts.exe", code=STARTS_ITSELF)
    said = run_windows(program, env={"MALLOC_TOP_PAD_": str(2**30)}).output
    assert "150 started" in said, "Is wine64-preloader installed?"
