#!/usr/bin/env bash
# Fuzzes the given readers, or all of them, for FUZZ_SECONDS each (300) under ASan and UBSan. It needs an ordinary build.
# Each keeps its corpus in build/fuzz/corpus/READER, where more samples may be put. A finding lands in build/fuzz/found.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/tools/packages.sh"
require_packages clang-22 libclang-rt-22-dev llvm-22

readers=("$@")
((${#readers[@]} > 0)) || readers=(dungeon dmsave dmpack tmx tmj dat catalogs script wav sheet)
jobs=${FUZZ_JOBS:-$(getconf _NPROCESSORS_ONLN)}
mkdir -p "$root"/build/fuzz/{corpus,found}
cd "$root/build/fuzz"
qmake6 "$root/tests/fuzz/fuzz.pro" -spec linux-clang QMAKE_CXX=clang++-22 QMAKE_LINK=clang++-22 >/dev/null
make -s -j"$jobs"

seed() {
    local data=$root/data tool=$root/build/bin/dm-tool example
    mkdir -p corpus/{dungeon,dmsave,dmpack,tmx,tmj,dat,catalogs,script,wav,sheet}
    cp "$data"/dungeons/examples/*.dungeon corpus/dungeon
    cp "$data"/dungeons/examples/*.script corpus/script
    cp "$data"/art/item-*.json corpus/sheet
    cp "$root"/tests/game/save/*.dmsave corpus/dmsave
    for example in "$data"/sounds/{button,coin}.wav; do
        head -c 2000 "$example" >"corpus/wav/$(basename "$example")"
    done
    for example in "$data"/catalogs/*.xml; do
        printf '<items/>\n@@%s\n' "$(basename "$example")" | cat - "$example" >"corpus/catalogs/$(basename "$example")"
    done
    for example in keys-and-coins rails-shunting; do
        "$tool" convert "$data/dungeons/examples/$example.dungeon" "corpus/dmpack/$example.dmpack" >/dev/null
        cp "$data/dungeons/examples/$example.dungeon" corpus/dmpack
    done
    # The tests write the files that they make of the other formats.
    DM_KEEP_SAMPLES=$PWD/corpus "$root/build/tests/test-common" TiledImportTest >/dev/null
    DM_KEEP_SAMPLES=$PWD/corpus "$root/build/tests/test-common" DatFileTest >/dev/null
    DM_KEEP_SAMPLES=$PWD/corpus "$root/build/tests/test-game" DatSensorsTest >/dev/null
}
[[ -d corpus/dungeon ]] || seed

# shellcheck disable=SC2016
printf '%s\n' "${readers[@]}" | xargs -P"$jobs" -I{} sh -c '
    DM_READER={} ./fuzzer corpus/{} -max_total_time="${FUZZ_SECONDS:-300}" -max_len=50000 -timeout=20 \
        -artifact_prefix=found/{}- >{}.log 2>&1
    status=$?
    echo "{}: $(tail -n 1 {}.log)"
    exit $((status != 0))'
