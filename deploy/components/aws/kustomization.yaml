# For the AWS Load Balancer Controller. It finds the host's certificate in ACM, and doesn't read the Secret `tls`.
# PELEJA_TRUSTED_PROXIES must name the balancer's subnets. Heartbeats keep a websocket within its idle limit.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

components:
  - ../slow-balancer

patches:
  - patch: |-
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: peleja
        annotations:
          alb.ingress.kubernetes.io/scheme: internet-facing
          alb.ingress.kubernetes.io/target-type: ip
          alb.ingress.kubernetes.io/listen-ports: '[{"HTTP": 80}, {"HTTPS": 443}]'
          alb.ingress.kubernetes.io/ssl-redirect: "443"
          alb.ingress.kubernetes.io/healthcheck-path: /readyz
          alb.ingress.kubernetes.io/healthcheck-interval-seconds: "5"
          alb.ingress.kubernetes.io/healthcheck-timeout-seconds: "2"
      spec:
        ingressClassName: alb
