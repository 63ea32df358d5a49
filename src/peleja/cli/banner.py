"""Tells people where the game is: on this machine and, with a QR code, on its network."""

import contextlib

import click
import ifaddr
import segno

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = ("0.0.0.0", "::")


def print_banner(host: str, port: int) -> None:
    here = LOOPBACK if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    click.echo(f"Peleja is at http://{here}:{port}  (Ctrl-C stops it)")
    if host in EVERY_ADDRESS and (address := _lan_address()):
        url = f"http://{address}:{port}"
        click.echo(f"On this network: {url}")
        with contextlib.suppress(UnicodeEncodeError):
            segno.make(url, micro=False).terminal(compact=True, border=2)
        click.echo()


def _lan_address() -> str | None:
    """A private address of this machine, a home network's before a container bridge's."""
    addresses = [
        ip.ip
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return min(addresses, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")), default=None)
