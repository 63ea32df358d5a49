# A Gateway and its routes, in place of the Ingress. Your overlay names the GatewayClass.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - routes.yaml
  - network-policy.yaml

patches:
  - target: {kind: Ingress}
    patch: |-
      $patch: delete
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: peleja}
  # The Gateway API's way to ask for websockets. Plain requests pass too.
  - target: {kind: Service, name: gateway}
    patch: |-
      - {op: add, path: /spec/ports/0/appProtocol, value: kubernetes.io/ws}
