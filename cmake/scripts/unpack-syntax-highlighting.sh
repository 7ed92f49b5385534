#!/usr/bin/env bash
# Unpacks Debian 13's KSyntaxHighlighting 6 into DIR, since conda-forge has none for Qt 6.
# It uses this machine's Debian mirror, needs no root and leaves the system as it is.
set -euo pipefail
target=$(realpath -m "${1:?usage: $0 DIR}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir -p lists/partial sources.d "$target"

# shellcheck disable=SC2016 # apt expands this, not the shell
mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -E '/debian/?$' | sed -n 1p)
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >sources.list

private_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$scratch/sources.list" -o "Dir::Etc::SourceParts=$scratch/sources.d" \
        -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o "APT::Sandbox::User=$(id -un)" "$@"
}
private_apt update
private_apt download libkf6syntaxhighlighting6 libkf6syntaxhighlighting-dev libkf6syntaxhighlighting-data
for package in ./*.deb; do
    dpkg-deb -x "$package" "$target"
done
