# One run on Kubernetes, with KubeRay 1.5.1 or later: a head without GPUs, and two workers of 8 GPUs each.
# YOUR_IMAGE is built from ./Dockerfile. It also needs a ReadWriteMany claim named kopa-shared that holds the model.
# docs/guides/train-on-a-cluster.md has the commands.

apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: kopa-train
spec:
  entrypoint: >-
    kopa train --recipe qwen3.5-4b --out /shared/runs/first --resume
    actor_rollout_ref.model.path=/shared/models/Qwen3.5-4B trainer.nnodes=2
  # A run that fails gets a new cluster, and goes on from its last checkpoint.
  backoffLimit: 2
  shutdownAfterJobFinishes: true
  ttlSecondsAfterFinished: 600
  rayClusterSpec:
    rayVersion: 2.61.0              # the image's
    authOptions: {mode: token}
    headGroupSpec:
      rayStartParams:
        num-cpus: "0"               # keeps veRL's actors on the nodes that have GPUs
        disable-usage-stats: "true"
      template:
        spec:
          containers:
            - name: ray-head
              image: YOUR_IMAGE
              env:
                # The cache and the quota of `live` outlast the pod.
                - {name: KOPA_HOME, value: /shared/kopa-home}
              envFrom:
                - secretRef: {name: kopa-keys, optional: true}
              resources:
                limits: {cpu: "8", memory: 32Gi}
              volumeMounts:
                - {name: shared, mountPath: /shared}
          volumes:
            - name: shared
              persistentVolumeClaim: {claimName: kopa-shared}
    workerGroupSpecs:
      - groupName: gpu
        replicas: 2
        minReplicas: 2
        maxReplicas: 2
        rayStartParams: {}
        template:
          spec:
            containers:
              - name: ray-worker
                image: YOUR_IMAGE
                env:
                  - {name: KOPA_HOME, value: /scratch/kopa-home}
                envFrom:
                  # WANDB_API_KEY, since the process that logs may be on any worker.
                  - secretRef: {name: wandb, optional: true}
                resources:
                  limits: {cpu: "64", memory: 512Gi, nvidia.com/gpu: "8"}
                volumeMounts:
                  - {name: shared, mountPath: /shared}
                  - {name: scratch, mountPath: /scratch}
            volumes:
              - name: shared
                persistentVolumeClaim: {claimName: kopa-shared}
              - name: scratch
                emptyDir: {}
