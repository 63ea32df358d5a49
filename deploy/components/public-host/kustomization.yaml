# Copies the host of PELEJA_PUBLIC_URL to the Ingress or the Gateway. It must be the last component.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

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
