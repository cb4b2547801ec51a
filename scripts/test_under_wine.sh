#!/usr/bin/env bash
# Run the tests under Windows Python, then build the sample book there and here, and compare.
#
#   scripts/test_under_wine.sh [pytest's arguments]
#   scripts/test_under_wine.sh --run python run.py cluepress --help    # one Windows command only
#
# Needs micromamba, and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32.
# All that it sets up is in ~/.cache/cluepress-wine, or in $CLUEPRESS_WINE. Delete that to start anew.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
cache=${CLUEPRESS_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/cluepress-wine}
copy="$cache/Zoë's files/cluepress" # as awkward as a real user's folder

export WINEPREFIX=$cache/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# NumPy calls functions that only Microsoft's C library has. Wine need not fetch .NET or Gecko.
export WINEDLLOVERRIDES='ucrtbase=n,b;mscoree,mshtml='
export WINEPATH="Z:$cache/python;Z:$cache/python/Library/bin"
unset CI PYTHONUTF8 PYTHONIOENCODING PYTHONDONTWRITEBYTECODE

# Windows Python cannot start under Wine unless its standard streams are pipes.
windows() { : | wine "$@" 2>&1 | cat; }

set_up() {
  hash micromamba wine x86_64-w64-mingw32-gcc || {
    echo "Install micromamba, and: apt-get install wine wine64 gcc-mingw-w64-x86-64-win32" >&2
    exit 1
  }
  mkdir -p "$cache"
  micromamba create --yes --quiet --prefix "$cache/python" --platform win-64 \
    --override-channels --channel conda-forge python=3.11 poppler # later Pythons call what Wine 8 lacks
  windows wineboot --init
  windows winecfg -v win10
  # Libraries written in Rust get their random numbers from a file that Wine 8 lacks.
  x86_64-w64-mingw32-gcc -shared -x c - -ladvapi32 \
    -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" <<'C'
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *to, unsigned long long size) {
  return SystemFunction036(to, size);
}
C
  touch "$cache/ready"
}

# The working tree, uncommitted changes included, as Git for Windows would check it out.
check_out() {
  local tree index=$cache/$$.index
  cp -p "$(git rev-parse --git-path index)" "$index"
  tree=$(export GIT_INDEX_FILE=$index && git add --all && git write-tree)
  rm "$index"
  mkdir -p "$copy"
  GIT_INDEX_FILE=$cache/copy.index flock "$cache/ready" \
    git -c core.autocrlf=true --work-tree="$copy" read-tree --reset -u "$tree"
  ln -sfn "$checkout/../shared" "$copy/../shared"
}

# Each system builds from its own copy of the sample, since a build may write a lock.
compare_books() {
  local books=$cache/books system
  [ -x "$checkout/.venv/bin/cluepress" ] || python3 "$checkout/run.py" cluepress --version
  rm -rf "$books" && mkdir "$books"
  cp -r "$checkout/samples/book" "$books/linux"
  cp -r "$copy/samples/book" "$books/windows"
  for system in linux windows; do
    local cluepress=("$checkout/.venv/bin/cluepress")
    [ $system = linux ] || cluepress=(windows python "Z:$copy/run.py" cluepress)
    cd "$books/$system"
    "${cluepress[@]}" build book.yaml --quiet --jobs 2 -o book.pdf
    "${cluepress[@]}" build book.yaml --quiet -o frozen.json
    "${cluepress[@]}" cover book.yaml --quiet -o cover.pdf
  done
  diff --recursive --brief "$books/linux" "$books/windows"
  echo "The sample book, its cover and its frozen spec have the same bytes on both systems."
}

[ -e "$cache/ready" ] || set_up
check_out
cd "$copy"
if [ "${1-}" = --run ]; then
  windows "${@:2}"
  exit
fi
status=0
windows python run.py pytest -rfEs "$@" || status=$?
compare_books
exit $status
