# The image of the files in this folder: kopa and its `gpu` extra in /opt/kopa. It has never been built.
# From the repository's root:  docker build -f launch/cluster/Dockerfile -t YOUR_IMAGE .

# A `devel` image, since kernels are compiled during a run. Its CUDA is the one that vLLM's torch was built for.
FROM nvidia/cuda:13.0.2-devel-ubuntu24.04

# `ray up` copies files in with rsync, and KubeRay probes a pod with wget.
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        g++ git openssh-client python3-dev python3-venv rsync wget \
    && rm -rf /var/lib/apt/lists/* \
    && python3 -m venv /opt/kopa
ENV CUDA_HOME=/usr/local/cuda PATH=/opt/kopa/bin:$PATH PIP_NO_CACHE_DIR=1

# flash-attn's long build comes before our code, so that a change to the code does not repeat it.
# 90 is the H100 and the H200; 80 is the A100. Each compiler job takes several GB of memory.
ARG FLASH_ATTN_CUDA_ARCHS=90
ARG MAX_JOBS=16
RUN pip install vllm==0.24.0 wheel \
    && FLASH_ATTENTION_FORCE_BUILD=TRUE pip install flash-attn==2.8.3 --no-build-isolation

WORKDIR /src
COPY pyproject.toml README.md ./
COPY kopa_env kopa_env
COPY curricula curricula
COPY policies policies
COPY rewards rewards
COPY launch/kopa launch/kopa
COPY launch/kopa_launch launch/kopa_launch
COPY launch/recipes launch/recipes
RUN pip install '.[gpu]' ray==2.61.0
WORKDIR /root
