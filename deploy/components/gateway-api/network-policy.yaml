# Some controllers start the Gateway's proxies in this namespace, where the default is to deny.
# Their ports and their control plane's address differ with each controller.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway-api-proxies
spec:
  podSelector:
    matchLabels: {gateway.networking.k8s.io/gateway-name: peleja}
  policyTypes: [Ingress, Egress]
  ingress:
    - {}
  egress:
    - {}
