#!/usr/bin/env bash
# servers.sh COMMAND...: runs a command beside a PostgreSQL and a MariaDB server of its own, on loopback, and then
# removes them. The data sources "postgresql" and "mariadb" lead to an empty database of the user "steward".
set -euo pipefail

folder=$(mktemp -d)
postgres_bin=$(find /usr/lib/postgresql -maxdepth 2 -name bin | sort -V | tail -n 1)
as_owner=()
if ((EUID == 0)); then
    # Neither server runs as the superuser.
    as_owner=(setpriv --reuid nobody --regid nogroup --clear-groups)
    chown nobody "$folder"
fi

servers=()
stop() {
    if ((${#servers[@]} > 0)); then
        kill -QUIT "${servers[@]}" || true
        wait
    fi
    rm -rf "$folder"
}
trap stop EXIT

free_port() {
    python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

wait_for() {
    for _ in {1..600}; do
        if "$@" &>/dev/null; then
            return
        fi
        sleep 0.2
    done
    cat "$folder"/*.log >&2
    return 1
}

# With every character that a connection string or a driver might take for its own.
password='p;w={d}%41 +é'
export PGHOST=$folder PGUSER=postgres PGDATABASE=postgres
PGPORT=$(free_port)
export PGPORT
mariadb_port=$(free_port)
mariadb=(mariadb --no-defaults --socket "$folder/mariadb.socket" --user root --default-character-set utf8mb4)

pushd "$folder" >/dev/null
"${as_owner[@]}" "$postgres_bin/initdb" --pgdata postgresql --username postgres --encoding UTF8 --locale C --no-sync \
    --auth-local trust --auth-host scram-sha-256 >initdb.log
"${as_owner[@]}" "$postgres_bin/postgres" -D postgresql -h 127.0.0.1 -k "$folder" -F -c timezone=UTC &>postgresql.log &
servers+=($!)
"${as_owner[@]}" mariadb-install-db --no-defaults --datadir="$folder/mariadb" --skip-test-db \
    --auth-root-authentication-method=normal &>install.log
"${as_owner[@]}" /usr/sbin/mariadbd --no-defaults --datadir="$folder/mariadb" --socket="$folder/mariadb.socket" \
    --bind-address=127.0.0.1 --port="$mariadb_port" --skip-name-resolve &>mariadb.log &
servers+=($!)
popd >/dev/null

wait_for psql --command 'SELECT 1'
psql --quiet --command "CREATE USER steward PASSWORD '$password'" --command 'CREATE DATABASE crm OWNER steward'
wait_for "${mariadb[@]}" --execute 'SELECT 1'
"${mariadb[@]}" --execute "DELETE FROM mysql.global_priv WHERE user = 'root' AND host <> 'localhost'; FLUSH PRIVILEGES;
    CREATE DATABASE crm; GRANT ALL ON crm.* TO steward@'127.0.0.1' IDENTIFIED BY '$password'"

cat >"$folder/odbc.ini" <<END
[postgresql]
Driver = PostgreSQL Unicode
Servername = 127.0.0.1
Port = $PGPORT
Database = crm
Username = steward

[mariadb]
Driver = MariaDB Unicode
Server = 127.0.0.1
Port = $mariadb_port
Database = crm
User = steward
END

ODBCINI=$folder/odbc.ini ONEFOLD_ODBC_PASSWORD=$password ONEFOLD_MARIADB_SOCKET=$folder/mariadb.socket \
    PGUSER=steward PGDATABASE=crm "$@"
