apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: backups
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: backups}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: redis}
      ports: [{port: 6379}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redis-backups
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: redis}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: backups}
      ports: [{port: 6379}]
