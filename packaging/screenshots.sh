#!/usr/bin/env bash
# Regenerates the manual's screenshots from the real window: screenshots.sh [FOLDER [light|dark [SCALE]]]
# In a FOLDER that you name it also saves every tab, dialog and example.
# It needs ImageMagick, to make the files small.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
folder=${1:-$root/docs/images}
which=${1:+all}

(
    cd "$root"
    cmake --preset release
    cmake --build --preset release --target onefold-screenshots
)
mkdir -p "$folder"
QT_QPA_PLATFORM=offscreen QT_SCALE_FACTOR=${3:-1} \
    "$root/build/release/tests/screenshots/onefold-screenshots" "$folder" "${2:-light}" "${which:-pages}" |
    xargs -d '\n' mogrify -strip +dither -colors 200 -define png:compression-level=9
