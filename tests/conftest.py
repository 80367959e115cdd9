import os

import pytest
from hypothesis import settings

# Test workers already fill the cores; more threads only make the oracles slower.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ.setdefault(variable, "1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real progress folder."""
    monkeypatch.setenv("BYHAND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
