#!/usr/bin/env bash
# Starts Ray on a Slurm allocation and trains on all of its nodes. The arguments are those of `kopa train`:
#   sbatch --nodes=2 launch/cluster/train.sbatch --recipe qwen3.5-4b --out /shared/runs/first --resume
# Activate the environment first. It and --out must be on storage that every node mounts.
# Or set KOPA_IMAGE to an Apptainer image made from ./Dockerfile, and keep it and --out under /shared.
#SBATCH --job-name=kopa
#SBATCH --ntasks-per-node=1
#SBATCH --gpus-per-node=8
#SBATCH --cpus-per-task=64
#SBATCH --mem=0
#SBATCH --exclusive
set -euo pipefail

inside=(${KOPA_IMAGE:+apptainer exec --nv --bind /shared "$KOPA_IMAGE"})

# Other people's jobs can reach these nodes' ports.
RAY_AUTH_TOKEN=$("${inside[@]}" python -c 'import secrets; print(secrets.token_hex(32))')
export RAY_AUTH_MODE=token RAY_AUTH_TOKEN

# This script runs on the head node, so the dashboard stays on loopback.
head=$SLURMD_NODENAME
start=(srun --nodes=1 --ntasks=1 --cpus-per-task="$SLURM_CPUS_PER_TASK")
ray=("${inside[@]}" ray start --block --num-cpus="$SLURM_CPUS_PER_TASK")

wait_for_nodes() {
    for _ in {1..60}; do
        alive=$("${inside[@]}" ray list nodes --address=http://127.0.0.1:8265 --filter=state=ALIVE --limit=10000 \
            --format=json 2>/dev/null | grep -o '"node_id"' | wc -l) || true
        if ((alive >= $1)); then return; fi
        sleep 5
    done
    echo "only $alive of $1 Ray nodes came up" >&2
    exit 1
}

"${start[@]}" --nodelist="$head" "${ray[@]}" --head --port=6379 --dashboard-host=127.0.0.1 --disable-usage-stats &
wait_for_nodes 1
for node in $(scontrol show hostnames "$SLURM_JOB_NODELIST"); do
    if [[ $node != "$head" ]]; then
        "${start[@]}" --nodelist="$node" "${ray[@]}" --address="$head:6379" &
    fi
done
wait_for_nodes "$SLURM_JOB_NUM_NODES"

# Slurm ends Ray's steps when this script ends.
"${inside[@]}" kopa train --address http://127.0.0.1:8265 "$@" trainer.nnodes="$SLURM_JOB_NUM_NODES"
