import gzip
import json
import platform
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import pqneon

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--vectors", type=Path, help="folder of the public vector files")
    parser.addoption("--slow", action="store_true", help="also run the slow tests")
    parser.addoption("--backends", help="test only these, and fail if the CPU lacks one")


def chosen_backends(config):
    names = config.getoption("--backends")
    return names.split(",") if names else pqneon.backends()


def pytest_configure(config):
    if missing := set(chosen_backends(config)) - set(pqneon.backends()):
        raise pytest.UsageError(f"this CPU cannot run {', '.join(sorted(missing))}")


def pytest_report_header(config):
    return f"pqneon on {platform.machine()}: {', '.join(chosen_backends(config))}"


def pytest_generate_tests(metafunc):
    if "backend" in metafunc.fixturenames:
        metafunc.parametrize("backend", chosen_backends(metafunc.config), indirect=True)


def pytest_collection_modifyitems(config, items):
    for item in items:
        if "vectors" in item.fixturenames:
            item.add_marker(pytest.mark.vectors)
        for marker in ("vectors", "slow"):
            if item.get_closest_marker(marker) and not config.getoption(f"--{marker}"):
                item.add_marker(pytest.mark.skip(reason=f"needs --{marker}"))


@pytest.fixture
def backend(request):
    """Runs the test once on each back end, with that one active."""
    with pqneon.use_backend(request.param):
        yield request.param


class Vectors:
    """Reads the public vector files. A missing one fails the test."""

    def __init__(self, folder):
        self.folder = folder

    def text(self, name):
        data = (self.folder / name).read_bytes()
        return (gzip.decompress(data) if name.endswith(".gz") else data).decode()

    def json(self, name):
        return json.loads(self.text(name))

    def records(self, name):
        """The blocks of `name = value` lines in a NIST response file."""
        blocks = [block.splitlines() for block in self.text(name).split("\n\n")]
        pairs = [[line.partition(" =") for line in block if " =" in line] for block in blocks]
        return [{key: value.strip() for key, _, value in block} for block in pairs if block]


@pytest.fixture(scope="session")
def vectors(request):
    return Vectors(request.config.getoption("--vectors"))
