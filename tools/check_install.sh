#!/usr/bin/env bash
# Builds the kit away from the checkout, from a wheel and from a git URL, and compares the two.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"${PYTHON:-python3}" -m venv venv
pip=(venv/bin/pip --quiet --disable-pip-version-check)
"${pip[@]}" wheel --no-deps --wheel-dir wheel "$project"
"${pip[@]}" install wheel/*.whl
XDG_CACHE_HOME=$scratch/cache-1 venv/bin/goblinprint build --seed install -o from-wheel

"${pip[@]}" install --force-reinstall --no-deps "git+file://$project"
XDG_CACHE_HOME=$scratch/cache-2 venv/bin/goblinprint build --seed install -o from-git >/dev/null

# The git URL installs the last commit, so uncommitted work may rightly differ.
if [ -z "$(git -C "$project" status --porcelain)" ]; then
  diff -r from-wheel from-git
fi
echo "The kit builds from a wheel and from a git URL."
