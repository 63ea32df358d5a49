# The base of your own overlay, which adds the image and the settings: see ../example.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: peleja

resources:
  - ../../base
  - ingress.yaml

components:
  - ../../components/monitoring
  - ../../components/nats-cluster
  - replicas

configMapGenerator:
  - name: alertmanager
    literals: ["targets.yml=[]"]
