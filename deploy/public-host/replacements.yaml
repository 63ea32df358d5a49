# Copies the host of PELEJA_PUBLIC_URL to the Ingress, or to the Gateway and its routes.
apiVersion: builtin
kind: ReplacementTransformer
metadata:
  name: public-host
replacements:
  - source:
      kind: ConfigMap
      name: settings
      fieldPath: data.PELEJA_PUBLIC_URL
      options: {delimiter: /, index: 2}
    targets:
      - select: {kind: Ingress}
        fieldPaths: [spec.rules.0.host, spec.tls.0.hosts.0]
      - select: {kind: Gateway}
        fieldPaths: [spec.listeners.*.hostname]
      - select: {kind: HTTPRoute}
        fieldPaths: [spec.hostnames.0]
