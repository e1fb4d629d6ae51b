#include "core/learn/suggest/suggester.h"
#include "core/review/review_queue.h"
#include "core/run/run.h"
#include "core/workflow/files/input.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

class QueueOrderTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstTenthHoldsMostOfTheWrongGroups_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<double>("least");
        QTest::newRow("crm") << QString::fromStdString(sourceFile("tests/cases/crm/january.xlsx").string()) << 0.6;
        const auto addPublic =
            [](const std::string& name, double least) {
                QTest::newRow(name.c_str())
                    << QString::fromStdString(publicData("labelled/" + name + "/records.csv").string()) << least;
            };
        addPublic("historical_50k", 0.6);
        // Here the rule is as sure of most wrong groups as of right ones, which no order can make up for.
        addPublic("uk_company_donors", 0.15);
    }

    void theFirstTenthHoldsMostOfTheWrongGroups()
    {
        QFETCH(QString, path);
        QFETCH(double, least);
        if (path.isEmpty()) {
            QSKIP("ONEFOLD_TEST_DATA is not set");
        }
        Progress progress;
        const Table table = readInput({path.toStdString()}, progress).rows;
        const Table truth = readInput({QFileInfo(path).path().toStdString() + "/truth.csv"}, progress).rows;
        const Run run = runMatch({suggestJob({table}, {}, progress).job, {}, {table}}, progress);
        const FactBook book(table.rowCount());
        DecidedGrouping grouping(run.result.matches, book, CollectionNumbers(table.rowCount()));
        ReviewBoard board(grouping, {}, {});
        board.refreshAll(progress);
        ReviewQueue queue(board, table);
        queue.setFilter({ReviewFilter::Show::All});

        const IdLookup ids(truth.sharedColumn(0));
        const auto entityOf = [&](Row record) { return truth.cell(ids.find(table.cell(record, 0)), 1); };
        const auto isWrong = [&](const ReviewItem* item) {
            return std::ranges::count(item->records, entityOf(item->records.front()), entityOf) <
                   std::ssize(item->records);
        };
        ItemList groups = *queue.items();
        std::erase_if(groups, [](const ReviewItem* item) { return item->isNearMiss; });
        const auto wrong = static_cast<double>(std::ranges::count_if(groups, isWrong));
        const auto early =
            static_cast<double>(std::ranges::count_if(std::span(groups).first(groups.size() / 10), isWrong));
        const auto unseen =
            std::ranges::count_if(groups, [&](const ReviewItem* item) { return item->isSure() && isWrong(item); });
        qInfo(
            "Of %zu groups, %.0f are wrong and %.0f of those come in the first tenth. Of %zu sure ones, %td are wrong.",
            groups.size(), wrong, early, board.counts().sure, unseen);
        QVERIFY(early >= least * wrong);
    }
};

QTEST_APPLESS_MAIN(QueueOrderTest)
#include "queue_order_test.moc"
