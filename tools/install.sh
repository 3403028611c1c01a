#!/usr/bin/env bash
# What `make install` runs: tools/install.sh BUILD_FOLDER DEFAULT_PREFIX. It honours PREFIX and INSTALL_ROOT.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$1
prefix=${INSTALL_ROOT:+$INSTALL_ROOT/}${PREFIX:-$2}
umask 022

# put MODE FOLDER FILE...
put() {
    mkdir -p "$prefix/$2"
    install -m "$1" "${@:3}" "$prefix/$2"
}

# An older version's files go first: a sheet that is no longer made would still be read.
replace_tree() {
    rm -rf "${prefix:?}/$2"
    mkdir -p "$prefix/$2"
    cp -RL "$1/." "$prefix/$2"
    chmod -R u+w,go-w,a+rX "$prefix/$2"
}

programs=("$build"/bin/dm-{game,editor,tool})
for program in "${programs[@]}"; do
    [[ -x $program ]] || { echo "$program is not built yet. Run make first." >&2 && exit 2; }
done
put 755 bin "${programs[@]}"
mkdir -p "$prefix/lib"
for library in "$build"/lib/libdmcommon.*; do
    if [[ -L $library ]]; then
        ln -sfn "$(readlink "$library")" "$prefix/lib/$(basename "$library")"
    else
        put 644 lib "$library"
    fi
done

replace_tree "$root/data" share/dungeonmaster
# The editor takes data without this file for installed, and will not save into it.
rm "$prefix/share/dungeonmaster/data.pro"
replace_tree "$root/docs" share/doc/dungeonmaster/docs
put 644 share/doc/dungeonmaster "$root/README.md"
put 644 share/man/man6 "$root"/packaging/man/*.6
put 644 share/applications "$root"/packaging/*.desktop
put 644 share/mime/packages "$root/packaging/dungeonmaster.xml"
icons=$prefix/share/icons/hicolor/128x128/apps
mkdir -p "$icons"
for program in game editor; do
    install -m 644 "$root/data/art/icon-$program.png" "$icons/dm-$program.png"
done

# A staged tree leaves the desktop's indexes to its package manager.
if [[ -z ${INSTALL_ROOT:-} ]]; then
    ! command -v update-mime-database >/dev/null || update-mime-database "$prefix/share/mime" >/dev/null 2>&1
    ! command -v update-desktop-database >/dev/null || update-desktop-database -q "$prefix/share/applications"
fi
echo "Installed in $prefix"
