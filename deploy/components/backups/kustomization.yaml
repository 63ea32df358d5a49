# Copies the bundled Redis to a volume of its own on a schedule. It doesn't go with outside-redis.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - backups.yaml
  - network-policies.yaml

configMapGenerator:
  - name: backups
    literals: [EVERY_SECONDS=3600, KEEP=24]
  - name: backup-scripts
    files: [back-up.sh, metrics.py]

patches:
  # Tells PelejaBackupMissing to expect backups, even if their pod never starts.
  - target: {kind: Deployment, name: lobby}
    patch: |-
      - {op: add, path: /spec/template/metadata/labels/backups, value: expected}
