#!/usr/bin/env bash
# Builds as on a computer with no HarfBuzz-Subset, and as on one with no Pango or HarfBuzz at all.
# The libraries are hidden in a private mount namespace, so the system is not changed. Linux only.
set -euo pipefail
goblinprint=${1:-$(cd "$(dirname "$0")/.." && pwd)/.venv/bin/goblinprint}

if [[ -z ${HIDE:-} ]]; then
  as_root=()
  ((EUID == 0)) || as_root=(--map-root-user)
  for pattern in 'libharfbuzz-subset' 'lib(pango|harfbuzz)'; do
    HIDE=$pattern unshare --mount "${as_root[@]}" "$0" "$goblinprint"
  done
  echo "It builds without HarfBuzz-Subset, and fetches its own Pango when there is none."
  exit
fi

fail() {
  echo "With $HIDE hidden, $1" >&2
  cat said >&2
  exit 1
}
build() { "$goblinprint" build --only pregen-cards --seed hidden --set party=2 >said 2>&1; }

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_CACHE_HOME=$scratch/cache XDG_DATA_HOME=$scratch/data
for library in $(/sbin/ldconfig -p | grep -E "$HIDE" | sed 's/.* => //' | xargs -r realpath | sort -u); do
  mount --bind /dev/null "$library"
done

if [[ $HIDE == *pango* ]]; then
  ! build || fail "a build still found Pango"
  grep -q 'goblinprint setup' said || fail "the error does not name the cure"
  "$goblinprint" setup >said 2>&1 || fail "setup failed"
fi
build || fail "the build failed"
! grep -qiE 'warning|error' said || fail "the build complained"
[[ $(pdffonts output/goblindom/pregen-cards.pdf) == *" yes yes "* ]] || fail "no font was subset"
"$goblinprint" setup >said
expected="no HarfBuzz-Subset"
[[ $HIDE != *pango* ]] || expected=$XDG_DATA_HOME
grep -qF "$expected" said || fail "setup does not say \"$expected\""
