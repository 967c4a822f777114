import subprocess
import sys

import pytest


@pytest.mark.proof
@pytest.mark.alone
def test_the_fault_drill_passes(settings):
    command = [sys.executable, "-m", "benchmarks.drill"]
    assert subprocess.call(command, cwd=settings.BASE_DIR, timeout=900) == 0
