# Part of gke, aws and azure. A cloud's balancer takes longer than a proxy in the cluster to drop a stopping pod.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

patches:
  - target: {kind: Deployment, name: gateway}
    patch: |-
      - {op: replace, path: /spec/template/spec/containers/0/lifecycle/preStop/sleep/seconds, value: 60}
      - {op: replace, path: /spec/template/spec/terminationGracePeriodSeconds, value: 90}
