# Three NATS servers, so that moves go on while one is away.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - policies.yaml

configMapGenerator:
  - name: nats
    behavior: merge
    files: [cluster.conf]

patches:
  - target: {kind: StatefulSet, name: nats}
    patch: |-
      - {op: add, path: /spec/replicas, value: 3}
      # Time for JetStream to elect a leader before the next server goes.
      - {op: add, path: /spec/minReadySeconds, value: 5}
      - {op: replace, path: /spec/template/spec/containers/0/args/0, value: --config=/etc/nats/cluster.conf}
      - op: add
        path: /spec/template/spec/containers/0/env/-
        value:
          name: PEERS
          value: >-
            ["nats://peer:$(NATS_PASSWORD)@nats-0.nats-peers:6222",
            "nats://peer:$(NATS_PASSWORD)@nats-1.nats-peers:6222",
            "nats://peer:$(NATS_PASSWORD)@nats-2.nats-peers:6222"]
