#!/usr/bin/env bash
# Cross-builds Onefold for Windows on Debian 12.
#   windows.sh                       makes the installer and the portable zip, in build/windows
#   windows.sh test [CTEST_ARGUMENT...]   runs the tests under Wine
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ ${1:-test} != test ]]; then
    echo "Usage: packaging/windows.sh [test [CTEST_ARGUMENT...]]" >&2
    exit 2
fi

cache=${XDG_CACHE_HOME:-$HOME/.cache}/onefold/windows
export ONEFOLD_WINDOWS_LIBRARIES=$cache/prefix
export PKG_CONFIG_LIBDIR=$cache/prefix/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig
export CCACHE_DIR=$cache/ccache

# The native packages give Qt's tools and the licence notices.
packaging/install-packages.sh run windows
packaging/windows/libraries.sh "$cache"
cmake --preset windows

if (($# == 0)); then
    cmake --build build/windows --target onefold onefold-cli
    cpack --config build/windows/CPackConfig.cmake -B build/windows
    exit
fi

packaging/install-packages.sh wine
cmake --build build/windows
runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe,winemenubuilder.exe='
export WINEPATH="$cache/prefix/bin;$runtime;/usr/x86_64-w64-mingw32/lib" LC_ALL=C.UTF-8
# Wine hides Qt's variables from its programs, unless they are named so.
export WINEQT_QPA_PLATFORM=offscreen WINEQT_QPA_FONTDIR=/usr/share/fonts/truetype/dejavu WINEQT_FORCE_STDERR_LOGGING=1
wine winecfg -v win10
ctest --test-dir build/windows --output-on-failure --timeout 600 --parallel "$(nproc)" "${@:2}"
