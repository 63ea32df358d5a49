# Not a CronJob: a pod that stays can report the backups' age, and `kubectl exec` can fetch one.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: backups
spec:
  serviceName: backups
  selector:
    matchLabels: {app.kubernetes.io/name: backups}
  template:
    metadata:
      labels: {app.kubernetes.io/name: backups, app.kubernetes.io/part-of: peleja}
      annotations: {kubectl.kubernetes.io/default-container: back-up}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        seccompProfile: {type: RuntimeDefault}
      # Where volumes are a node's own disk, a backup beside Redis would be lost with it.
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app.kubernetes.io/name: redis}
      containers:
        - name: back-up
          image: docker.io/library/redis:7.4.9-alpine
          command: [sh, /etc/backups/back-up.sh]
          workingDir: /backups
          envFrom:
            - configMapRef: {name: backups}
          env:
            - {name: REDIS_HOST, value: redis}
            - {name: REDIS_PORT, value: "6379"}
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: {name: credentials, key: REDIS_PASSWORD}
          resources:
            requests: {cpu: 10m, memory: 16Mi}
            limits: {memory: 256Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: scripts, mountPath: /etc/backups}
            - {name: data, mountPath: /backups}
        - name: metrics
          image: peleja
          command: [python, /etc/backups/metrics.py]
          workingDir: /backups
          envFrom:
            - configMapRef: {name: backups}
          env:
            - {name: PELEJA_HOST, value: 0.0.0.0}
            - {name: PELEJA_OPS_PORT, value: "9100"}
          ports:
            - {name: ops, containerPort: 9100}
          resources:
            requests: {cpu: 10m, memory: 32Mi}
            limits: {memory: 64Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: scripts, mountPath: /etc/backups}
            - {name: data, mountPath: /backups}
      volumes:
        - name: scripts
          configMap: {name: backup-scripts}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          # KEEP backups of a full Redis, and one being written.
          requests: {storage: 16Gi}
