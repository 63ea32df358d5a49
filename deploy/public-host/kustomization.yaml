# A transformer, since kubectl 1.30 runs a component too early for it to see the overlay's own settings.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - replacements.yaml
