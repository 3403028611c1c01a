#!/usr/bin/env bash
# Runs clang-format and clang-tidy on the given files, or on all of them. It needs no build.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/tools/packages.sh"
require_packages clang-22 clang-format-22 clang-tidy-22 python3 qmake6 qt6-base-dev qt6-multimedia-dev libgl-dev \
    libzip-dev libzstd-dev zlib1g-dev

files=("$@")
if ((${#files[@]} == 0)); then
    cd "$root"
    mapfile -t files < <(find common editor game qmake tests tools -name '*.cpp' -o -name '*.h' | sort)
fi
clang-format-22 --dry-run --Werror "${files[@]}"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# moc's output is not ours to check, so empty files stand in for it.
for file in "${files[@]}"; do
    touch "$scratch/$(basename "$file" .cpp).moc"
done

qt=$(qmake6 -query QT_INSTALL_HEADERS)
flags=(-std=c++20 -fPIC -I"$root" -isystem "$qt" -DQT_GUI_LIB -DQT_WIDGETS_LIB -DQT_MULTIMEDIA_LIB -DQT_NO_DEBUG
    '-DDM_VERSION="0"' '-DDM_SOURCE_ROOT="."')
for folder in "$qt"/Qt{Core,Gui,Xml,Widgets,Test} "$scratch"; do
    flags+=(-isystem "$folder")
done

# Reading Qt's headers is most of the work, so each file starts from a precompiled set of them.
status=0
for set in Core Widgets Tests; do
    sources=()
    for file in "${files[@]}"; do
        case $(realpath --relative-to="$root" "$file") in
        *.h) needs= ;;
        tests/*) needs=Tests ;;
        editor/* | game/ui/* | game/app/*) needs=Widgets ;;
        *) needs=Core ;;
        esac
        [[ $needs != "$set" ]] || sources+=("$file")
    done
    ((${#sources[@]} > 0)) || continue
    clang++-22 "${flags[@]}" -fpch-instantiate-templates -x c++-header "$root/qmake/Precompiled$set.h" -o "$scratch/$set"
    "$root/tools/lint_batches.py" "$scratch/$set" "${sources[@]}" -- "${flags[@]}" || status=1
done
((status == 0))
echo "clang-format and clang-tidy found nothing in ${#files[@]} files"
