"""Reads and writes real servers through onefold-cli. Run it with run.sh."""

import csv
import io
import os
import pty
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

CLI = os.environ["ONEFOLD_CLI"]
PASSWORD = os.environ["ONEFOLD_ODBC_PASSWORD"]
TEXTS = ["Zoë 東京 😀", 'a "b", (c) \\ d\\\\', "one\ntwo\r\nthree\t", " padded ", "NULL", "?", "{d '1'}", "é😀x" * 40000]
csv.field_size_limit(1 << 30)


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def start(*arguments, **environment):
    return subprocess.Popen([CLI, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                            env={**os.environ, "LC_ALL": "C", **environment})


class AnyServer:
    """What must hold on every server."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.project = str(self.folder / "p.onefold")

    def at(self, table):
        return f"odbc:{self.source}:{table}"

    def cli(self, *arguments, text="", fails=False, **environment):
        """The output, or the message if it is meant to fail."""
        process = start(*arguments, **environment)
        out, err = (stream.decode() for stream in process.communicate(text.encode(), timeout=300))
        self.assertEqual(process.returncode, int(fails), err)
        self.assertNotIn(PASSWORD, err)
        return err if fails else out

    def read(self, location, *options):
        return list(csv.reader(io.StringIO(self.cli("export", location, "--exact", *options), newline="")))

    def write(self, table, rows, fails=False):
        return self.cli("export", "-", "--exact", "--header-rows", "1", "-o", self.at(table), text=as_csv(rows),
                        fails=fails)

    def tables(self):
        return self.cli("export", f"odbc:{self.source}", fails=True)

    def cut_connection_during(self, statement, process):
        while not (session := self.session_running(statement)):
            self.assertIsNone(process.poll(), "It finished too soon")
            time.sleep(0.01)
        self.end_session(session)
        message = process.communicate(timeout=60)[1].decode()
        self.assertEqual(process.returncode, 1, message)
        self.assertIn("was lost", message)

    def test_values_arrive_as_exact_text(self):
        types, values, expected = zip(*self.values)
        names = [f"c{index}" for index in range(len(types))]
        self.sql(f"CREATE TABLE kinds ({', '.join(map(' '.join, zip(names, types)))});"
                 f"INSERT INTO kinds VALUES ({', '.join(values)}), ({', '.join(['NULL'] * len(types))})")
        for table in ["kinds", "SELECT * FROM kinds"]:
            self.assertEqual(self.read(self.at(table)), [names, list(expected), [""] * len(types)])
        self.assertEqual(self.read(self.at("kinds"), "--column", "c1", "--column", "c0")[1], [expected[1], expected[0]])

    def test_any_text_and_name_is_written_and_read_back(self):
        name = "Kunden 02.01.2027 \"x\" `y` 'z'?; --é"
        rows = [["id", name, "select"]] + [[str(index), text, ""] for index, text in enumerate(TEXTS)]
        self.write(name, rows)
        self.assertEqual(self.read(self.at(name)), rows)

    def test_many_rows_keep_their_order(self):
        rows = [["id", "name"]] + [[str(number), f"n{number}"] for number in range(16384)]
        self.write("many", rows)
        self.assertEqual(self.read(self.at("MANY")), rows)
        query = "select name, name from many where id like '1638_' order by id desc; "
        self.assertEqual(self.read(self.at(query))[:2], [["name", "name_2"], ["n16383", "n16383"]])

    def test_a_table_is_never_replaced(self):
        self.write("kept", [["name"], ["Ann"]])
        self.assertIn("never replaces", self.write("Kept", [["name"], ["Bo"]], fails=True))
        self.assertEqual(self.read(self.at("kept")), [["name"], ["Ann"]])
        self.assertIn("too long", self.write("long", [["x" * 300], ["Bo"]], fails=True))
        self.assertIn('Did you mean', self.cli("export", self.at(self.schema + "kpet"), fails=True))

    def test_a_query_changes_nothing(self):
        self.sql("CREATE SEQUENCE counter")
        message = self.cli("export", self.at(f"SELECT {self.next_value}"), fails=True)
        self.assertRegex(message, "(?i)read.only")

    def test_a_table_is_refreshed_and_its_export_repeated(self):
        self.write("people", [["id", "email"], ["1", "a@x.org"], ["2", "a@x.org"]])
        rule = self.folder / "rule.json"
        rule.write_text('{"suspectField": "email", "algorithms": ["ExactMatch"]}')
        self.cli("import", self.at("people"), "--project", self.project, "--id", "id")
        self.cli("dedupe", self.project + ":people", "--rule", rule, "-o", self.at("january"))
        self.sql("INSERT INTO people VALUES ('3', 'a@x.org')")
        self.cli("run", self.project, self.at("people"), "-o", self.at("february"))
        self.assertEqual(self.read(self.at("february"), "--column", "CollectionNumber")[1:], [["1"]] * 3)
        self.sql("DELETE FROM people WHERE id = '1'")
        self.cli("import", self.at("people"), "--project", self.project, "--replace")
        self.assertEqual(len(self.read(self.project + ":people")), 3)
        self.assertIn(f"february in {self.source}", self.cli("runs", self.project))
        self.assertNotIn(PASSWORD.encode(), Path(self.project).read_bytes())

    def test_a_result_in_parts_is_written_whole_or_not_at_all(self):
        rule, people, refusers = (self.folder / name for name in ["rule.json", "people.csv", "refusers.csv"])
        rule.write_text('{"suspectField": "email", "algorithms": ["ExactMatch"]}')
        people.write_text("email\na@x.org\nb@x.org\n")
        refusers.write_text("email\nb@x.org\n")
        command = ["suppress", people, refusers, "--rule", rule, "-o", self.at("mailing")]
        self.sql("CREATE TABLE mailing_removed (x int)")
        self.assertIn("never replaces", self.cli(*command, fails=True))
        self.sql("DROP TABLE mailing_removed")
        self.cli(*command)
        self.assertEqual(self.read(self.at("mailing"), "--column", "email")[1:], [["a@x.org"]])
        self.assertEqual(self.read(self.at("mailing_removed"), "--column", "email")[1:], [["b@x.org"]])

    def test_passwords(self):
        query = self.at("SELECT 1 AS one")
        message = self.cli("export", query, fails=True, ONEFOLD_ODBC_PASSWORD="wrong-one")
        self.assertIn("ONEFOLD_ODBC_PASSWORD", message)
        self.assertNotIn("wrong-one", message)
        own = {"ONEFOLD_ODBC_PASSWORD": "wrong-one", f"ONEFOLD_ODBC_PASSWORD_{self.source.upper()}": PASSWORD}
        self.assertEqual(self.cli("export", query, **own), "one\n1\n")
        self.assertNotIn("hunter2", self.cli("export", f"odbc:DSN={self.source};Pwd=hunter2:t", fails=True))

    def test_a_terminal_is_asked_for_the_password(self):
        ours, theirs = pty.openpty()
        process = subprocess.Popen([CLI, "export", self.at("SELECT 1 AS one")], stdin=theirs, stderr=theirs,
                                   stdout=subprocess.PIPE, env={**os.environ, "ONEFOLD_ODBC_PASSWORD": ""})
        self.assertIn(b"Password for", os.read(ours, 1000))
        os.write(ours, PASSWORD.encode() + b"\n")
        self.assertEqual(process.communicate(timeout=60)[0], b"one\n1\n")
        self.assertNotIn(PASSWORD.encode(), os.read(ours, 1000))
        os.close(ours)
        os.close(theirs)

    def test_a_connection_lost_while_reading_changes_nothing(self):
        self.cli("import", "-", "--table", "t", "--project", self.project, text="name\nAnn\n")
        process = start("import", self.at(self.slow_query), "--project", self.project, "--table", "t", "--replace")
        self.cut_connection_during(self.slow_statement, process)
        self.assertEqual(self.read(self.project + ":t"), [["name"], ["Ann"]])

    def test_a_connection_lost_while_writing_leaves_no_table(self):
        before = self.tables()
        file = self.folder / "rows.csv"
        file.write_text("id,name\n" + "1,Ann\n" * 2_000_000)
        self.cut_connection_during("INSERT", start("export", file, "-o", self.at("half")))
        self.assertEqual(self.tables(), before)


class PostgreSql(AnyServer, unittest.TestCase):
    source = "postgresql"
    schema = "public."
    next_value = "nextval('counter')"
    slow_query = "SELECT n, pg_sleep(CASE n WHEN 20000 THEN 60 END) FROM generate_series(1, 30000) n"
    slow_statement = "FETCH"
    values = [
        ("numeric", "123456789012345678901234567890.1234567890", "123456789012345678901234567890.1234567890"),
        ("bigint", "-9223372036854775808", "-9223372036854775808"),
        ("float8", "0.30000000000000004", "0.30000000000000004"),
        ("date", "'0044-03-15'", "0044-03-15"),
        ("date", "'infinity'", "infinity"),
        ("timestamp", "'2027-01-02 03:04:05.000006'", "2027-01-02 03:04:05.000006"),
        ("timestamptz", "'2027-01-02 09:00+05:30'", "2027-01-02 03:30:00+00"),
        ("timetz", "'09:00+05:30'", "09:00:00+05:30"),
        ("boolean", "true", "t"),
        ("bytea", r"'\x00ff'", r"\x00ff"),
        ("text[]", "ARRAY['a b', 'c']", '{"a b",c}'),
        ("jsonb", """'{"a": null}'""", '{"a": null}'),
    ]

    def sql(self, statements):
        return subprocess.check_output(["psql", "-qAt", "-v", "ON_ERROR_STOP=1", "-c", statements], text=True).strip()

    def session_running(self, statement):
        return self.sql(f"SELECT pid FROM pg_stat_activity WHERE query LIKE '{statement}%'")

    def end_session(self, session):
        self.sql(f"SELECT pg_terminate_backend({session})")

    def test_schemas(self):
        self.sql("CREATE SCHEMA sales; CREATE MATERIALIZED VIEW twice AS SELECT 'public' AS name")
        self.write("sales.twice", [["name"], ["sales"]])
        self.assertEqual(self.sql("SELECT name FROM sales.twice"), "sales")
        self.assertEqual(self.read(self.at("public.twice"))[1], ["public"])
        self.assertIn("Give the whole name", self.cli("export", self.at("twice"), fails=True))

    def test_a_connection_string_needs_no_data_source(self):
        source = f"Driver={{PostgreSQL Unicode}};Server=127.0.0.1;Port={os.environ['PGPORT']};Database=crm;UID=steward"
        self.assertEqual(self.read(f"odbc:{source}:SELECT 'a;b=c'::text AS name"), [["name"], ["a;b=c"]])

    def test_a_failed_write_leaves_no_table(self):
        self.assertIn("Row 3000", self.write("failed", [["name"]] + [["Ann"]] * 2999 + [["a\0b"]], fails=True))
        self.assertNotIn("failed", self.tables())


class MariaDb(AnyServer, unittest.TestCase):
    source = "mariadb"
    schema = ""
    next_value = "NEXTVAL(counter)"
    slow_query = "SELECT seq, SLEEP(60 * (seq = 20000)) FROM seq_1_to_30000"
    slow_statement = "SELECT seq"
    values = [
        ("decimal(50, 10)", "123456789012345678901234567890.1234567890", "123456789012345678901234567890.1234567890"),
        ("bigint unsigned", "18446744073709551615", "18446744073709551615"),
        ("double", "0.30000000000000004e0", "0.30000000000000004"),
        ("float", "0.1", "0.1"),
        ("int(5) zerofill", "417", "00417"),
        ("date", "'0000-00-00'", "0000-00-00"),
        ("datetime(6)", "'2027-01-02 03:04:05.000006'", "2027-01-02 03:04:05.000006"),
        ("time", "'-838:59:59'", "-838:59:59"),
        ("year", "1999", "1999"),
        ("bit(1)", "1", "1"),
        ("bit(1)", "0", "0"),
        ("blob", "x'00ff'", "00FF"),
        ("varchar(9) character set latin1", "'Zoë'", "Zoë"),
        ("varchar(9) collate utf8mb4_bin", "'😀'", "😀"),
        ("json", """'{"a": null}'""", '{"a": null}'),
    ]

    def sql(self, statements):
        return subprocess.check_output(
            ["mariadb", "--no-defaults", "--socket", os.environ["ONEFOLD_MARIADB_SOCKET"], "--user", "root", "-sN",
             "--default-character-set", "utf8mb4", "crm", "-e", statements], text=True).strip()

    def session_running(self, statement):
        return self.sql(f"SELECT id FROM information_schema.processlist WHERE info LIKE '{statement}%'")

    def end_session(self, session):
        self.sql(f"KILL {session}")


if __name__ == "__main__":
    unittest.main()
