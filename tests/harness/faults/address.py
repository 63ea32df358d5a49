"""One address that leads to a server of the test's choosing, as a balancer or a Service does."""

import contextlib
import signal
import socket
import sys
import threading
from pathlib import Path

from tests.harness.processes import Child, accepts, free_port


class Address:
    """A connection stays with the server that it first reached."""

    def __init__(self, leads_to, port=None):
        self.leads_to, self.port = leads_to, port or free_port()
        self._listener = socket.create_server(("127.0.0.1", self.port))
        self._sockets, self._silenced = set(), set()
        self._closed = threading.Event()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closed.set()
        for each in (self._listener, *self._sockets):
            _hang_up(each)

    def silence(self):
        """The open connections are no longer read, and never closed. New ones work."""
        self._silenced |= self._sockets

    def _accept(self):
        with self._listener:
            while True:
                try:
                    client, _ = self._listener.accept()
                except OSError:
                    if self._closed.is_set():
                        return
                    raise
                threading.Thread(target=self._relay, args=(client,), daemon=True).start()

    def _relay(self, client):
        """Closes the two sockets only when neither direction uses them."""
        with (
            client,
            contextlib.suppress(ConnectionError),
            socket.create_connection(("127.0.0.1", self.leads_to)) as server,
        ):
            self._sockets |= {client, server}
            back = threading.Thread(target=self._copy, args=(server, client), daemon=True)
            back.start()
            self._copy(client, server)
            back.join()
            self._sockets -= {client, server}

    def _copy(self, source, sink):
        with contextlib.suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while (data := source.recv(65536)) and source not in self._silenced:
                sink.sendall(data)
        if source in self._silenced:
            self._closed.wait()
        for each in (source, sink):
            _hang_up(each)


class AddressProcess(Child):
    """The same in a process of its own, which a busy test can't slow."""

    def __init__(self, folder, leads_to):
        self.port = free_port()
        command = [sys.executable, "-m", __name__, str(leads_to), str(self.port)]
        super().__init__(
            f"address-{self.port}", command, folder, {"PYTHONPATH": str(Path(__file__).parents[3])}
        )

    def is_ready(self):
        return accepts(self.port)

    def silence(self):
        self.process.send_signal(signal.SIGUSR1)


def _hang_up(each):
    with contextlib.suppress(OSError):
        each.shutdown(socket.SHUT_RDWR)


if __name__ == "__main__":
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
    with Address(*map(int, sys.argv[1:])) as address:
        while signal.sigwait([signal.SIGUSR1]):
            address.silence()
