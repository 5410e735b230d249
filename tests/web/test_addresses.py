"""The links that the server prints, and the names that it answers to."""

import socket
from types import SimpleNamespace

import pytest

pytest.importorskip("starlette")

from websockets.exceptions import InvalidStatus

from stoodno.web.server import addresses
from support.server import Client, ThreadServer


@pytest.mark.parametrize(
    ("routed", "order"),
    [("10.0.0.23", ["10.0.0.23", "192.168.56.1"]), (None, ["192.168.56.1", "10.0.0.23"])],
)
def test_the_adapter_with_the_default_route_comes_first(monkeypatch, routed, order):
    found = ["127.0.0.1", "192.168.56.1", ("fe80::1", 0, 2), "169.254.3.3", "10.0.0.23"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in found]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "_address_of_default_route", lambda: routed)
    everywhere = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8101))
    links = [f"http://{ip}:8101/" for ip in order]
    assert addresses.links(everywhere) == ("http://localhost:8101/", links)


def test_it_answers_to_its_names_as_browsers_send_them(tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Küche.fritz.box")
    with ThreadServer(tmp_path / "tables.sqlite", url="http://карты.example/") as server:
        kitchen = "xn--kche-0ra"
        for host in (kitchen, f"{kitchen}.local", f"{kitchen}.fritz.box", "xn--80atti9b.example"):
            Client(server, host=host).ask("ping")
        with pytest.raises(InvalidStatus, match="403"):
            Client(server, host="fritz.box")


def test_a_local_proxy_is_trusted_under_each_of_its_addresses(tmp_path):
    from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

    with ThreadServer(tmp_path / "tables.sqlite") as server:
        trusted = ProxyHeadersMiddleware(None, server._server.config.forwarded_allow_ips)
    verdicts = {"127.0.0.1": True, "::1": True, "::ffff:127.0.0.1": True, "10.0.0.23": False}
    assert {address: address in trusted.trusted_hosts for address in verdicts} == verdicts
