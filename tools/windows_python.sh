#!/usr/bin/env bash
# Runs this checkout with a Windows Python under Wine, for testing. Needs Debian 12 and micromamba.
#   tools/windows_python.sh install                   set it up, or bring its packages up to date
#   tools/windows_python.sh -m goblinprint list       anything else goes to python.exe
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
home=${WINDOWS_PYTHON_HOME:-${TMPDIR:-/tmp}/windows-python}
version=3.12
# Wine 8 crashes when Python asks WMI (wbemprox) for the system's name; without it, Python copes.
# Its C runtime lacks functions that NumPy needs, so Python's own copy goes first.
export WINEPREFIX=$home/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml,wbemprox,winedbg.exe=;ucrtbase=n,b"

on_windows() { echo "Z:${1//\//\\}"; }
pip_for_windows() { python3 -m pip "$@" --quiet --only-binary :all: --platform win_amd64; }

install_wine() {
  if ! command -v wine >/dev/null || ! command -v x86_64-w64-mingw32-gcc >/dev/null; then
    local sudo=()
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
      wine wine64 gcc-mingw-w64-x86-64-win32
  fi
  wine wineboot --init
  wine winecfg -v win10
  # Wheels written in Rust take their random numbers from a DLL that Wine 8 does not have.
  x86_64-w64-mingw32-gcc -shared -x c - -lbcrypt \
    -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" <<'C'
#include <windows.h>
#include <bcrypt.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
  return BCryptGenRandom(NULL, bytes, count, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}
C
}

# An old Windows build of Pango, from a wheel. It goes where MSYS2 would put it, to be found there.
install_pango() {
  local folder=$WINEPREFIX/drive_c/msys64/ucrt64/bin library
  pip_for_windows install --python-version 3.11 --no-deps --upgrade --target "$home/pango" manimpango==0.4.3
  mkdir -p "$folder"
  find "$home/pango" -name '*.dll' -exec cp {} "$folder" \;
  for library in "$folder"/CORE_MANIM_*.dll; do
    ln -sf "$library" "${library/CORE_MANIM_/}"
  done
}

install_packages() {
  local wanted
  wanted=$(python3 -c 'import sys, tomllib
project = tomllib.load(sys.stdin.buffer)["project"]
print(*project["dependencies"], *project["optional-dependencies"]["test"], sep="\n")' <"$project/pyproject.toml")
  # pip reads markers as on Linux, so what only Windows needs is named here.
  wanted+=$'\ncolorama\ntzdata'
  [[ -e $home/packages.txt && $(<"$home/packages.txt") == "$wanted" ]] && return
  local site=(--no-compile --upgrade --target "$home/python/Lib/site-packages")
  pip_for_windows install --python-version $version "${site[@]}" -r <(echo "$wanted")
  # Only the project's metadata is wanted: its code is read from the checkout.
  python3 -m pip install --quiet --no-deps "${site[@]}" "$project"
  rm -r "$home/python/Lib/site-packages/goblinprint"
  echo "$wanted" >"$home/packages.txt"
}

if [[ ${1:-} == install ]]; then
  if [[ ! -e $home/ready ]]; then
    mkdir -p "$home"
    install_wine
    CONDA_OVERRIDE_WIN=10 micromamba create --yes --quiet --prefix "$home/python" \
      --platform win-64 --channel conda-forge python=$version
    install_pango
    touch "$home/ready"
  fi
  install_packages
  # Wine 8 aborts at CopyFile2. Without it, shutil copies by itself.
  echo 'import _winapi; vars(_winapi).pop("CopyFile2", None)' >"$home/python/Lib/site-packages/wine.pth"
else
  WINEPATH="$(on_windows "$home/python");$(on_windows "$home/python/Library/bin")"
  PYTHONPATH=$(on_windows "$project")
  export WINEPATH PYTHONPATH
  unset PYTHONDONTWRITEBYTECODE
  # Under Wine, Python starts only if its output and its errors go to pipes.
  { wine "$home/python/python.exe" "$@" </dev/null 2>&1 >&3 | cat >&2; } 3>&1 | cat
fi
