#!/usr/bin/env bash
# Tests the built onefold-cli on real PostgreSQL and MariaDB servers, which it installs from Debian if they are missing.
#   tests/databases/run.sh [TEST...]            the tests
#   tests/databases/run.sh bench RECORDS.csv    the comparison with psql's \copy
set -euo pipefail
here=$(dirname "$(realpath "$0")")

"$here/../../packaging/install-packages.sh" databases
export PYTHONDONTWRITEBYTECODE=1
build=${ONEFOLD_BUILD:-$here/../../build/release}
export ONEFOLD_CLI=$build/bin/onefold-cli

if [[ ${1:-} == bench ]]; then
    exec "$here/servers.sh" python3 "$here/bench.py" "${@:2}"
fi
"$here/servers.sh" "$build/tests/core_io_odbc_test"
exec "$here/servers.sh" python3 "$here/databases_test.py" --verbose "$@"
