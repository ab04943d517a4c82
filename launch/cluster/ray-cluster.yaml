# Two machines of 8 GPUs each, for `ray up`. Both have the `gpu` extra installed in /opt/kopa, and mount /shared.
# Fill in the addresses and the user. docs/cluster.md has the commands.

cluster_name: kopa

provider:
  type: local
  head_ip: HEAD_ADDRESS
  worker_ips: [WORKER_ADDRESS]

auth:
  ssh_user: USER

# A run needs all of its nodes from its first step to its last.
min_workers: 1
max_workers: 1

# A job's `python` is the one on Ray's own PATH, so the environment is activated first.
# ~/.kopa-keys is yours to make, with mode 600: lines such as `export KOPA_NEIS_KEY=...`. Only the head node reads it.
head_start_ray_commands:
  - . /opt/kopa/bin/activate && ray stop
  - >-
    . /opt/kopa/bin/activate && if [ -f ~/.kopa-keys ]; then . ~/.kopa-keys; fi &&
    ray start --head --port=6379 --dashboard-host=127.0.0.1 --disable-usage-stats
    --autoscaling-config=~/ray_bootstrap_config.yaml

worker_start_ray_commands:
  - . /opt/kopa/bin/activate && ray stop
  - . /opt/kopa/bin/activate && ray start --address=$RAY_HEAD_IP:6379
