#!/usr/bin/env bash
# Cross-builds Onefold's libraries from Debian's source packages into FOLDER/prefix: libraries.sh FOLDER [LIBRARY...]
# A library is built again only when its version, options or recipe have changed.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cache=$1
only=("${@:2}")
prefix=$cache/prefix

# The list of source packages is kept in the cache, so that the system's own lists stay as they are.
apt=(-o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$cache/apt/sources"
    -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt" -o APT::Sandbox::User="$(id -un)")
mkdir -p "$cache"/{apt/sources,apt/lists/partial,src,build,built,prefix/sources}
rm -f "$cache"/apt/sources/*
# shellcheck disable=SC2016
apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Component: main' |
    grep -E ' bookworm(-security|-updates)? ' | sort -u >"$cache/apt/sources/debian.list"
apt-get "${apt[@]}" -qq update

# build NAME SOURCE_PACKAGE [CMAKE_OPTION...]: with recipes/NAME.cmake if there is one, else with its own build.
build() {
    local name=$1 package=$2 recipe=$here/recipes/$1.cmake version wanted source
    shift 2
    if ((${#only[@]})) && [[ " ${only[*]} " != *" $name "* ]]; then
        return
    fi
    version=$(apt-cache "${apt[@]}" showsrc --only-source "$package" | sed -n 's/^Version: //p' | sort -V | tail -n 1)
    echo "$package $version" >"$prefix/sources/$name"
    wanted="$version $* $(cat "$recipe" 2>/dev/null || true)"
    if [[ -f $cache/built/$name && $(<"$cache/built/$name") == "$wanted" ]]; then
        return
    fi

    echo "Building $package $version; its log is $cache/build/$name.log" >&2
    source=${version#*:}
    source=$cache/src/$package-${source%-*}
    if [[ ! -d $source || $(dpkg-parsechangelog -l "$source/debian/changelog" -S Version) != "$version" ]]; then
        rm -rf "$source" "$cache/build/$name"
        (cd "$cache/src" && apt-get "${apt[@]}" -qq source --only-source "$package=$version" >/dev/null)
    fi
    if [[ -f $recipe ]]; then
        set -- "-DRECIPE=$name" "-DSOURCE=$source" "$@"
        source=$here/recipes
    fi
    {
        cmake -S "$source" -B "$cache/build/$name" -G Ninja --toolchain "$here/mingw.cmake" \
            -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" \
            -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_FIND_ROOT_PATH="$prefix" "$@"
        cmake --build "$cache/build/$name"
        cmake --install "$cache/build/$name"
    } >"$cache/build/$name.log" 2>&1
    echo "$wanted" >"$cache/built/$name"
}

quickly=("-DCMAKE_"{C,CXX}"_FLAGS_RELEASE=-O1 -DNDEBUG")

build cli11 cli11 -DCLI11_BUILD_{DOCS,EXAMPLES,TESTS}=OFF
build json nlohmann-json3 -DJSON_BuildTests=OFF
build nanoflann nanoflann -DNANOFLANN_BUILD_{EXAMPLES,TESTS}=OFF
build xxhash xxhash
build fmt fmtlib -DFMT_{DOC,TEST}=OFF
build md libmd
build geographiclib geographiclib
build highway highway -DBUILD_TESTING=OFF -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
build highway-math highway
build tbb onetbb -DTBB_{ENABLE_IPO,STRICT,TEST}=OFF -DTBBMALLOC_BUILD=OFF -DTBB_DISABLE_HWLOC_AUTOMATIC_SEARCH=ON
build zip libzip -DBUILD_{DOC,EXAMPLES,REGRESS,TOOLS}=OFF -DENABLE_{BZIP2,GNUTLS,LZMA,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
build sqlite sqlite3
build sqlitecpp sqlitecpp -DSQLITECPP_{INTERNAL_SQLITE,RUN_CPPCHECK,RUN_CPPLINT,USE_STACK_PROTECTION}=OFF
build icu icu "${quickly[@]}"
build abseil abseil "${quickly[@]}"
build protobuf protobuf "${quickly[@]}"
build phonenumber libphonenumber "${quickly[@]}"

# AVX is off because MinGW misaligns it on the stack, and Onefold uses none of the rest.
unused=(avx androiddeployqt calendarwidget colordialog columnview commandlinkbutton datawidgetmapper datetimeedit dbus
    dial direct2d1_1 dnslookup dockwidget dtls errormessage fontcombobox fontdialog gif graphicseffect graphicsview ico
    imageformat_ppm imageformat_xbm keysequenceedit lcdnumber localserver mdiarea movie networklistmanager pkg_config
    printsupport qmake sharedmemory splashscreen sql system_zlib systemsemaphore systemtrayicon tabletevent
    textodfwriter toolbox tuiotouch udpsocket undoview vulkan wizard xml)
unused=("${unused[@]/#/-DFEATURE_}")
build qt qt6-base "${quickly[@]}" "${unused[@]/%/=OFF}" -DINPUT_opengl=no -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON \
    -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR=/usr/lib/x86_64-linux-gnu/cmake
