# The pod that answers an HTTP-01 challenge runs in this namespace, where the default is to deny.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: acme-solver
spec:
  podSelector:
    matchLabels: {acme.cert-manager.io/http01-solver: "true"}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 8089}]
