# Has cert-manager create and renew the Secret `tls`. Your overlay names the ClusterIssuer.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - network-policy.yaml

patches:
  - target: {kind: Ingress|Gateway}
    patch: |-
      apiVersion: v1
      kind: Any
      metadata:
        name: peleja
        annotations: {cert-manager.io/cluster-issuer: letsencrypt}
