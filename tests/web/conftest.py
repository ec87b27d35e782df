import pytest

from tests.web.serving import Server


@pytest.fixture
def serve(tmp_path):
    """Starts `expedition serve` on loopback, with these options."""
    servers = []

    def start(*options):
        servers.append(Server(tmp_path, *options))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
