# For kind or minikube. It works as it is.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: peleja

images:
  - {name: peleja, newName: peleja, newTag: local}

resources:
  - ../../base

components:
  - ../../components/monitoring
  # - ../../components/autoscaling

# Not secret: only the game's own pods can reach Redis and NATS, on your own machine.
secretGenerator:
  - name: credentials
    literals: [REDIS_PASSWORD=local-only, NATS_PASSWORD=local-only]

patches:
  # Kubernetes itself requests half of a 2-CPU node. This leaves room to scale and to roll.
  - target: {kind: Deployment|StatefulSet}
    patch: |-
      - {op: replace, path: /spec/template/spec/containers/0/resources/requests/cpu, value: 25m}
  # A port-forward would tie every player to one pod, and end with it.
  - target: {kind: Service, name: gateway}
    patch: |-
      - {op: add, path: /spec/type, value: NodePort}
      - {op: add, path: /spec/ports/0/nodePort, value: 30080}
