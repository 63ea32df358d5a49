#!/bin/sh
# Prints the build arguments that fill in the image's labels.
set -eu
cd "$(dirname "$0")/.."
echo "--build-arg VERSION=$(sed -n 's/^version = "\(.*\)"$/\1/p' pyproject.toml)"
echo "--build-arg REVISION=$(git rev-parse HEAD)"
echo "--build-arg CREATED=$(date -u +%Y-%m-%dT%H:%M:%SZ)"
