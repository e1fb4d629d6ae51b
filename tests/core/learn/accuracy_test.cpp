#include "core/text/normalize.h"
#include "core/text/numbers.h"
#include "core/text/words.h"
#include "tests/lists/labelled_tables.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void everySetReachesTheFigureInTheManual_data()
    {
        QTest::addColumn<QString>("set");
        QTest::addColumn<double>("f1");
        const std::string manual = readFile(sourceFile("docs/accuracy.md"));
        for (const std::string_view line : split(manual, '\n')) {
            const std::vector<std::string_view> cells = split(line, '|');
            if (const auto f1 =
                    cells.size() > 5 && line.starts_with("| `") ? parseNumber(trimmed(cells[4])) : std::nullopt) {
                const std::string set(split(cells[1], '`')[1]);
                QTest::newRow(set.c_str()) << QString::fromStdString(set) << *f1;
            }
        }
    }

    void everySetReachesTheFigureInTheManual()
    {
        REQUIRE_PUBLIC_DATA();
        QFETCH(QString, set);
        QFETCH(double, f1);
        const double reached = readLabelled(publicData("labelled/" + set.toStdString())).accuracy().f1();
        // Another mathematics library may round a pair across the line.
        QVERIFY2(reached >= f1 - 0.003, qPrintable(QString::number(reached)));
    }
};

QTEST_GUILESS_MAIN(AccuracyTest)
#include "accuracy_test.moc"
