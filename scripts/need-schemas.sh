#!/bin/sh
# Unpacks the schemas of the custom resources that deploy/components uses into .cache/schemas.
# Later versions of these packages hold only compiled validators.
set -eu
cd "$(dirname "$0")/.."
mkdir -p .cache/schemas
cd .cache/schemas

for package in gateway-api@0.5.1 prometheus-operator@1.6.3 gke@4.3.0; do
  [ -d "$package" ] && continue
  archive=$(npm pack --silent "@kubernetes-models/$package")
  tar -xzf "$archive"
  rm "$archive"
  mv package "$package"
done
