apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: redis
spec:
  serviceName: redis
  selector:
    matchLabels: {app.kubernetes.io/name: redis}
  template:
    metadata:
      labels: {app.kubernetes.io/name: redis}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: redis
          image: docker.io/library/redis:7.4.9-alpine
          command: [sh, /etc/redis/start-redis.sh]
          env:
            # Under this name, redis-cli finds it too.
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: {name: credentials, key: REDIS_PASSWORD}
          ports:
            - {name: redis, containerPort: 6379}
          # Redis listens while it loads its file, and answers LOADING: alive, but not ready.
          livenessProbe:
            tcpSocket: {port: redis}
            periodSeconds: 10
            failureThreshold: 6
          readinessProbe:
            exec:
              command: [redis-cli, -e, -h, localhost, ping]
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 5
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            # Twice maxmemory: rewriting the AOF forks.
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: config, mountPath: /etc/redis}
            - {name: data, mountPath: /data}
      volumes:
        - name: config
          configMap: {name: redis}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 4Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: redis
spec:
  # Not headless: the address outlives the pod, so no client waits for DNS after a restart.
  selector: {app.kubernetes.io/name: redis}
  ports:
    - {name: redis, port: 6379, targetPort: redis}
