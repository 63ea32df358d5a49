# Every apply sets these counts. To keep a `kubectl scale`, write its count in your own overlay.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

replicas:
  - {name: gateway, count: 3}
  - {name: lobby, count: 2}
  - {name: table, count: 3}
  - {name: bots, count: 2}

patches:
  # Spreads the pods of each service, and of each release in a rollout, over the nodes.
  - target: {name: gateway|lobby|table|bots|nats, kind: Deployment|StatefulSet}
    patch: |-
      - op: add
        path: /spec/template/spec/topologySpreadConstraints
        value:
          - topologyKey: kubernetes.io/hostname
            maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            nodeTaintsPolicy: Honor
            labelSelector: {}
            matchLabelKeys: [app.kubernetes.io/name, pod-template-hash]
