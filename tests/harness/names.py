"""A DNS server on loopback, for gRPC targets. A name with no address is NXDOMAIN, as in Kubernetes."""

from dnslib import QTYPE, RCODE, RR, A
from dnslib.server import DNSLogger, DNSServer


class Names:
    def __init__(self):
        self.addresses = {}
        self.refused = 0
        self._server = DNSServer(self, "127.0.0.1", 0, logger=DNSLogger(logf=lambda _: None))

    def __enter__(self):
        self._server.start_thread()
        return self

    def __exit__(self, *_):
        self._server.stop()
        self._server.server.server_close()

    def target(self, name, port):
        return f"dns://127.0.0.1:{self._server.server.server_address[1]}/{name}.test.:{port}"

    def resolve(self, query, _):
        reply = query.reply()
        addresses = self.addresses.get(str(query.q.qname).removesuffix(".test."))
        if not addresses:
            self.refused += 1
            reply.header.rcode = RCODE.NXDOMAIN
        elif query.q.qtype == QTYPE.A:
            reply.add_answer(*(RR(query.q.qname, rdata=A(address)) for address in addresses))
        return reply
