#!/usr/bin/env bash
# Measures whole programs: loading and saving beside Tiled, the game's start, and idle windows.
# docs/performance.md says what each figure means. It needs an ordinary build.
#   tools/bench.sh [files | start | idle]...
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/tools/packages.sh"
require_packages tiled time xvfb xdotool
bin=$build/bin
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work XDG_RUNTIME_DIR=$work
rounds=5

median() { sort -n | sed -n "$(((rounds + 1) / 2))p"; }
still_runs() { kill -0 $! 2>/dev/null || { echo "A program ended before it was measured." >&2 && exit 1; }; }

# Writes the same levels and items as $work/in.dungeon and $work/in.tmx. A fifth of the tiles are rock.
make_maps() {
    awk -v levels="$1" -v dungeon="$work/in.dungeon" -v tmx="$work/in.tmx" '
    function isRock(x, y) { return x < 0 || y < 0 || x > 255 || y > 255 || (x * 7 + y * 13 + x * y + level) % 5 == 4 }
    function edge(a, b, wall) { return a == b ? " " : wall }
    BEGIN {
        print "<dungeon format=\"1\" name=\"Large\"><start level=\"L0\" x=\"0\" y=\"0\" facing=\"east\"/>" > dungeon
        print "<map version=\"1.8\" orientation=\"orthogonal\" width=\"256\" height=\"256\" tilewidth=\"16\" tileheight=\"16\">" > tmx
        print "<tileset firstgid=\"1\" name=\"T\" tilewidth=\"16\" tileheight=\"16\"><tile id=\"0\"/><tile id=\"1\"/></tileset>" > tmx
        for (level = 0; level < levels; level++) {
            printf "<level name=\"L%d\"><plan>\n", level > dungeon
            printf "<layer name=\"L%d\" width=\"256\" height=\"256\"><data encoding=\"csv\">\n", level > tmx
            for (y = 0; y <= 256; y++) {
                above = "+"; row = "|"; csv = ""
                for (x = 0; x < 256; x++) {
                    rock = isRock(x, y)
                    above = above edge(rock, isRock(x, y - 1), "-") "+"
                    row = row (rock ? "#" : ".") edge(rock, isRock(x + 1, y), "|")
                    csv = csv (rock ? 1 : 2) (x == 255 && y == 255 ? "" : ",")
                }
                print "<row>" above "</row>" > dungeon
                if (y < 256) { print "<row>" row "</row>" > dungeon; print csv > tmx }
            }
            print "</plan>" > dungeon
            print "</data></layer><objectgroup name=\"Items " level "\">" > tmx
            for (items = at = 0; items < 1250; at += 37) {
                x = at % 256; y = int(at / 256) % 256
                if (isRock(x, y)) continue
                items++
                printf "<item x=\"%d\" y=\"%d\" corner=\"nw\" type=\"Sword\"/>\n", x, y > dungeon
                printf "<object id=\"%d\" type=\"Sword\" x=\"%d\" y=\"%d\">", ++id, x * 16, y * 16 > tmx
                print "<properties><property name=\"corner\" value=\"nw\"/></properties></object>" > tmx
            }
            print "</level>" > dungeon
            print "</objectgroup>" > tmx
        }
        print "</dungeon>" > dungeon
        print "</map>" > tmx
    }'
}

# Adds a command's milliseconds and peak megabytes to the file of that name.
time_command() {
    local name=$1 begun
    shift
    begun=${EPOCHREALTIME/[.,]/}
    /usr/bin/time -f %M -o "$work/peak" "$@" >/dev/null 2>&1
    echo "$(((${EPOCHREALTIME/[.,]/} - begun) / 1000)) $(($(cat "$work/peak") / 1024))" >>"$work/times/$name"
}

# The programs take turns, so that a busy spell of the machine falls on all alike.
files() {
    local tiled=(env QT_QPA_PLATFORM=offscreen tiled --export-map) rounds
    mkdir -p "$work/times"
    for levels in 16 160; do
        rounds=$((levels == 16 ? 41 : 5))
        make_maps $levels
        sed 's|<properties>.*</properties>||' "$work/in.tmx" >"$work/bare.tmx"
        local names=("dm-tool, $levels levels" "Tiled, $levels levels" "Tiled, $levels levels, no corners")
        for _ in $(seq $rounds); do
            time_command "${names[0]}" "$bin/dm-tool" convert "$work/in.dungeon" "$work/out.dungeon"
            time_command "${names[1]}" "${tiled[@]}" "$work/in.tmx" "$work/out.tmx"
            time_command "${names[2]}" "${tiled[@]}" "$work/bare.tmx" "$work/out.tmx"
        done
        for name in "${names[@]}"; do
            median <"$work/times/$name" | xargs printf '%-32s %6d ms %5d MB\n' "$name"
        done
    done
}

# A display whose pixels are the file $screen.
open_display() {
    [[ -z ${screen:-} ]] || return 0
    Xvfb -displayfd 3 -screen 0 1366x900x24 -nocursor -noreset -fbdir "$work" 3>"$work/display" 2>/dev/null &
    until [[ -s $work/display ]]; do still_runs && sleep 0.1; done
    DISPLAY=:$(cat "$work/display")
    export DISPLAY QT_QPA_PLATFORM=xcb
    screen=$work/Xvfb_screen0
}

time_start() {
    local name=$1 begun
    shift
    for _ in $(seq $rounds); do
        sleep 0.5
        cp "$screen" "$work/blank"
        begun=${EPOCHREALTIME/[.,]/}
        "$bin/dm-game" "$@" 2>/dev/null &
        while cmp -s "$screen" "$work/blank"; do still_runs && sleep 0.01; done
        printf '%d ' $(((${EPOCHREALTIME/[.,]/} - begun) / 1000))
        sleep 1
        awk '/VmHWM/ { print int($2 / 1024) }' /proc/$!/status
        kill $!
    done | median | xargs printf '%-32s %6d ms %5d MB\n' "$name"
}

start() {
    open_display
    time_start "Start to the title"
    time_start "Start to the first level" "$campaign"
}

# Lets the last program in the background settle, and counts what all its threads then do in ten seconds.
watch_idle() {
    local before
    ticks() { awk '{ print $14 + $15 }' /proc/$!/stat; }
    wakings() { cat /proc/$!/task/*/status | awk '/^voluntary_ctxt_switches/ { sum += $2 } END { print sum }'; }
    sleep 4
    before=("$(ticks)" "$(wakings)")
    sleep 10
    printf '%-32s %6d ms %5d wakings\n' "$1" $((($(ticks) - before[0]) * 1000 / $(getconf CLK_TCK))) $(($(wakings) - before[1]))
}

idle() {
    open_display
    "$bin/dm-editor" "$campaign" 2>/dev/null &
    watch_idle "An idle editor"
    kill $!
    "$bin/dm-game" "$campaign" 2>/dev/null &
    sleep 2
    xdotool mousemove 300 300 key p
    watch_idle "A paused game"
    kill $!
}

campaign=$bin/../share/dungeonmaster/dungeons/campaign.dungeon
(($# > 0)) || set -- files start idle
for part in "$@"; do
    case $part in
    files | start | idle) "$part" ;;
    *) echo "usage: $0 [files | start | idle]..." >&2 && exit 2 ;;
    esac
done
