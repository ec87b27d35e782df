import pytest

from expedition.web.door import Door, is_loopback


@pytest.mark.parametrize(
    "host", ["127.0.0.1:8000", "127.0.0.2:8000", "localhost:8000", "LocalHost", "[::1]:8000"]
)
def test_every_name_for_loopback_is_let_in(host):
    assert Door("127.0.0.1").refusal(host, f"http://{host}") == ""
    assert Door("127.0.0.1").refusal(host, None) == ""


def test_the_name_that_the_operator_gave_is_let_in():
    assert Door("Booth").refusal("booth:8000", "http://booth:8000") == ""


@pytest.mark.parametrize(
    "host", ["other.example:8000", "localhost.other.example", "127.0.0.1.other.example", "", "["]
)
def test_on_loopback_a_foreign_host_is_refused_even_with_a_matching_origin(host):
    assert "own names" in Door("127.0.0.1").refusal(host, f"http://{host}")


@pytest.mark.parametrize("host", ["192.0.2.7:8000", "booth.local:8000", "[2001:db8::7]:8000"])
def test_on_a_network_any_address_serves_its_own_page(host):
    assert Door("0.0.0.0", local=False).refusal(host, f"http://{host}") == ""


@pytest.mark.parametrize("local", [True, False])
@pytest.mark.parametrize(
    "origin",
    ["http://other.example", "http://localhost:8001", "http://localhost:8000.example", "null", ""],
)
def test_another_origin_is_refused(origin, local):
    assert "another site" in Door("localhost", local).refusal("localhost:8000", origin)


@pytest.mark.parametrize("address", ["0.0.0.0", "::", "192.0.2.7"])
def test_an_open_address_is_not_loopback(address):
    assert not is_loopback(address)
