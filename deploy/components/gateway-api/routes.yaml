apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: peleja
spec:
  listeners:
    - {name: http, protocol: HTTP, port: 80, hostname: from-the-public-url}
    - name: https
      protocol: HTTPS
      port: 443
      hostname: from-the-public-url
      tls:
        mode: Terminate
        certificateRefs: [{name: tls}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: peleja
spec:
  parentRefs: [{name: peleja, sectionName: https}]
  hostnames: [from-the-public-url]
  rules:
    - backendRefs: [{name: gateway, port: 80}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: to-https
spec:
  parentRefs: [{name: peleja, sectionName: http}]
  hostnames: [from-the-public-url]
  rules:
    - filters:
        - type: RequestRedirect
          requestRedirect: {scheme: https, statusCode: 301}
