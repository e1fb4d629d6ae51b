#include "core/base/random.h"
#include "core/store/project.h"
#include "tests/support/testing.h"

#include <SQLiteCpp/Database.h>

using namespace onefold;
using namespace onefold::test;

namespace {

using Lines = std::vector<std::string>;

std::string randomLine(Random& random)
{
    return std::to_string(random.next()) + ",Flat " + std::to_string(random.next()) +
           " of the long road to the harbour";
}

std::string textOfLines(const Lines& lines)
{
    std::string text = "code,street";
    for (const std::string& line : lines) {
        text.append("\n").append(line);
    }
    return text;
}

/// One line in a hundred is changed, removed or repeated.
void liveAMonth(Lines& lines, Random& random)
{
    for (std::size_t count = lines.size() / 300; count > 0; --count) {
        lines[random.below(lines.size())] = randomLine(random);
        lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(random.below(lines.size())));
        lines.push_back(random.pick(lines));
    }
}

std::string viewOf(const std::string& path)
{
    const SQLite::Database database(path);
    Lines lines;
    for (SQLite::Statement row(database, "SELECT code || ',' || street FROM t"); row.executeStep();) {
        lines.push_back(row.getColumn(0).getString());
    }
    return textOfLines(lines);
}

} // namespace

class SharedRowsTest : public QObject {
    Q_OBJECT

private slots:
    void twelveMonthsTakeLittleMoreRoomThanOneAndStayWhole()
    {
        const Scratch scratch;
        const std::string path = scratch.path("p.onefold");
        Project project(path, Project::Mode::OpenOrCreate);
        Progress progress;
        Random random(1);
        Lines lines(6000);
        std::ranges::generate(lines, [&] { return randomLine(random); });
        std::map<TableVersion, std::string> months;
        std::uintmax_t firstSize = 0;
        for (int month = 0; month < 12; ++month) {
            const Table rows = tableOf(textOfLines(lines));
            months[project.saveTable("t", {rows}, progress).version] = textOf(rows);
            QVERIFY(viewOf(path) == textOfLines(lines));
            firstSize = month == 0 ? std::filesystem::file_size(path) : firstSize;
            liveAMonth(lines, random);
            if (month % 3 == 0) {
                std::ranges::sort(lines, {},
                                  [&](const std::string& line) { return hashText(line) * (2U * month + 1); });
            }
        }
        QVERIFY(std::filesystem::file_size(path) < 2 * firstSize);
        for (const auto& [version, text] : months) {
            QVERIFY(textOf(Project(path).loadRows(version, progress)) == text);
        }
    }

    void removingATableErasesTheRowsThatNoRunNeeds()
    {
        const Scratch scratch;
        const std::string path = scratch.path("p.onefold");
        Project project(path, Project::Mode::OpenOrCreate);
        Progress progress;
        project.saveTable("t", {tableOf("a\none\ntwo\nthree\nfirst secret")}, progress);
        const Table needed = tableOf("a\nthree\ntwo\nfour\none");
        const TableVersion pinned = project.saveTable("t", {needed}, progress).version;
        project.pinVersion(pinned);
        project.saveTable("t", {tableOf("a\none\ntwo\nthree\nfour\nlast secret")}, progress);
        project.removeTable("t");
        project.eraseRemovedTables();
        QCOMPARE(readFile(path).find("secret"), std::string::npos);
        QCOMPARE(textOf(Project(path).loadRows(pinned, progress)), textOf(needed));
    }
};

QTEST_APPLESS_MAIN(SharedRowsTest)
#include "shared_rows_test.moc"
