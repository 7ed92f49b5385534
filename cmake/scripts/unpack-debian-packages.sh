#!/usr/bin/env bash
# Unpacks Debian packages that conda-forge lacks into DIR.
# It uses this machine's Debian mirror, needs no root and leaves the system as it is.
set -euo pipefail
target=$(realpath -m "${1:?usage: $0 DIR SUITE PACKAGE...}")
suite=${2:?}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir -p lists/partial sources.d "$target"

# shellcheck disable=SC2016 # apt expands this, not the shell
mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -E '/debian/?$' | sed -n 1p)
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >sources.list

private_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$scratch/sources.list" -o "Dir::Etc::SourceParts=$scratch/sources.d" \
        -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o "APT::Sandbox::User=$(id -un)" "$@"
}
private_apt update
private_apt download "${@:3}"
for package in ./*.deb; do
    dpkg-deb -x "$package" "$target"
done
