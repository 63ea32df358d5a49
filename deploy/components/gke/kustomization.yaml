# For GKE's own Ingress controller. PELEJA_TRUSTED_PROXIES must name 35.191.0.0/16, 130.211.0.0/22
# and the balancer's public address, which it appends to X-Forwarded-For.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - balancer.yaml

components:
  - ../slow-balancer

patches:
  - patch: |-
      apiVersion: v1
      kind: Service
      metadata:
        name: gateway
        annotations:
          cloud.google.com/neg: '{"ingress": true}'
          cloud.google.com/backend-config: '{"default": "gateway"}'
  - patch: |-
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: peleja
        annotations:
          networking.gke.io/v1beta1.FrontendConfig: to-https
