"""Redis Cluster with three masters, and NATS with three nodes: real ones, each handled as one server."""

import json

import redis

from tests.harness.processes import NatsServer, RedisServer, fetch, free_port
from tests.harness.waiting import wait_for

NODES = 3
SLOTS = 16384


class _Cluster:
    nodes = ()

    def start(self):
        for node in self.nodes:
            node.start()
        return self

    def freeze(self):
        for node in self.nodes:
            node.freeze()

    def thaw(self):
        for node in self.nodes:
            node.thaw()

    def kill(self):
        for node in self.nodes:
            node.kill()


class RedisCluster(_Cluster):
    name = "redis"

    def __init__(self, folder):
        self._bus_ports = [free_port() for _ in range(NODES)]
        self.nodes = [
            RedisServer(folder / str(port), "--cluster-enabled", "yes", "--cluster-port", str(port))
            for port in self._bus_ports
        ]
        self.url = self.nodes[0].url

    def wait_ready(self):
        clients = [node.wait_ready().client() for node in self.nodes]
        for number, client in enumerate(clients):
            if not _cluster_info(client)["cluster_slots_assigned"].strip("0"):
                slots = (number * SLOTS // NODES, (number + 1) * SLOTS // NODES - 1)
                client.execute_command("CLUSTER", "ADDSLOTSRANGE", *slots)
                client.execute_command("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
        for number, client in enumerate(clients):
            for node, bus_port in zip(self.nodes[:number], self._bus_ports, strict=False):
                client.execute_command("CLUSTER", "MEET", "127.0.0.1", node.port, bus_port)
        wait_for(lambda: all(_cluster_info(c)["cluster_state"] == "ok" for c in clients), "Redis Cluster")
        return self

    def client(self):
        return _EveryMaster.from_url(self.url)


class _EveryMaster(redis.RedisCluster):
    def keys(self, pattern="*"):
        return super().keys(pattern, target_nodes=self.PRIMARIES)


def _cluster_info(client):
    return client.execute_command("CLUSTER INFO")


class WatchedNats(NatsServer):
    """With its monitoring pages, which tell who is connected and what each was sent."""

    def __init__(self, folder, *arguments):
        self._monitor_port = free_port()
        super().__init__(folder, "-m", str(self._monitor_port), *arguments)

    def monitor(self, page):
        return json.loads(fetch(f"http://127.0.0.1:{self._monitor_port}/{page}") or "{}")

    def connections(self):
        return self.monitor("connz?subs=1")["connections"]


class NatsCluster(_Cluster):
    name = "nats"

    def __init__(self, folder):
        routes = [f"nats://127.0.0.1:{free_port()}" for _ in range(NODES)]
        joining = ("--cluster_name", "peleja", "--routes", ",".join(routes))
        self.nodes = [
            WatchedNats(folder / f"n{number}", "--name", f"n{number}", "--cluster", route, *joining)
            for number, route in enumerate(routes)
        ]
        self.url = ",".join(node.url for node in self.nodes)

    def wait_ready(self):
        def led(node):
            return node.monitor("jsz").get("meta_cluster", {}).get("leader")

        wait_for(lambda: all(map(led, self.nodes)), "JetStream to elect a leader")
        return self
