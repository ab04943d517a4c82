# Two machines of 8 GPUs each, for `ray up`. Both have Docker with NVIDIA's container toolkit, and mount /shared.
# Fill in the addresses, the user, and the image that you built from ./Dockerfile.
# docs/guides/train-on-a-cluster.md has the commands.

cluster_name: kopa

provider:
  type: local
  head_ip: HEAD_ADDRESS
  worker_ips: [WORKER_ADDRESS]

auth:
  ssh_user: USER

docker:
  image: YOUR_IMAGE
  container_name: kopa
  run_options:
    - --gpus=all
    - --ulimit=memlock=-1
    - --volume=/shared:/shared
    - --volume=kopa-home:/root      # models, compiled kernels, and the cache and quota of `live` outlast the container
  head_run_options:
    - --volume=$HOME/.kopa-keys:/root/.kopa-keys:ro

# On each machine, outside the container. Docker would make a folder in the place of a missing file.
initialization_commands:
  - umask 077 && touch ~/.kopa-keys

# A run needs all of its nodes from its first step to its last.
min_workers: 1
max_workers: 1

# A job's `python` is the one on Ray's own PATH, so the environment is activated first.
# The head machine's ~/.kopa-keys is yours to fill: lines such as `export KOPA_NEIS_KEY=...`.
head_start_ray_commands:
  - . /opt/kopa/bin/activate && ray stop
  - >-
    . /opt/kopa/bin/activate && . ~/.kopa-keys &&
    ray start --head --port=6379 --dashboard-host=127.0.0.1 --disable-usage-stats
    --autoscaling-config=~/ray_bootstrap_config.yaml

worker_start_ray_commands:
  - . /opt/kopa/bin/activate && ray stop
  - . /opt/kopa/bin/activate && ray start --address=$RAY_HEAD_IP:6379
