#!/bin/sh
# Puts what the emulated node is made of into .cache/node: a Debian for the guest, and the programs of its pods.
set -eu
cd "$(dirname "$0")/.."
work=$PWD/.cache/node

if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null || [ "$(uname -m)" != x86_64 ]; then
  echo "The node test needs root on an x86-64 Debian or Ubuntu, for mmdebstrap and buildah." >&2
  exit 1
fi
packages="qemu-system-x86 mmdebstrap buildah debian-archive-keyring e2fsprogs socat"
if [ "$(dpkg -s $packages 2>/dev/null | grep -c 'ok installed')" != "$(echo $packages | wc -w)" ]; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages >/dev/null
fi
mkdir -p "$work"

if [ ! -d "$work/debian" ]; then
  rm -rf "$work/debian.part"
  unshare --mount mmdebstrap --quiet --variant=essential --dpkgopt=force-unsafe-io \
    --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
    --dpkgopt='path-exclude=/usr/share/man/*' \
    --include=linux-image-cloud-amd64,tiny-initramfs,kmod,mount,procps,iproute2,iptables,nftables,conntrack \
    --include=containerd,runc,containernetworking-plugins,busybox-static,catatonit,nats-server \
    trixie "$work/debian.part"
  mv "$work/debian.part" "$work/debian"
fi

scripts/need-cluster-tools.sh
if [ ! -x "$work/tools/bin/traefik" ]; then
  micromamba create --quiet --yes --root-prefix "$PWD/.cache/mamba" --prefix "$work/tools" \
    --override-channels --channel conda-forge \
    coredns=1.8.4 traefik=3.7.1 redis-server=7.4
fi
