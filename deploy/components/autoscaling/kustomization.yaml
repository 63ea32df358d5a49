# Hands the replica counts to HorizontalPodAutoscalers. It needs metrics-server.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - autoscalers.yaml

patches:
  # With a count left in the manifest, every apply would undo the autoscaler's.
  - target: {kind: Deployment, name: gateway|lobby|table|bots}
    patch: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: any}
      spec:
        replicas: null
