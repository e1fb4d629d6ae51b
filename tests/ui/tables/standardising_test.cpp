#include "tests/ui/support/window_harness.h"
#include "ui/widgets/table_grid.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QTreeWidget>

using namespace onefold;
using namespace onefold::test;
using namespace onefold::ui;

namespace {

constexpr auto people = "First name,Last name,Street,City,Zip,E-mail,Deceased\n"
                        "LAURA,MCDONALD,1 Oak Court,Portland,97201,laura@oak.example,no\n"
                        "Andrew,McDonald,1 Oak Ct.,PORTLAND,97201,andrew@oak,no\n"
                        "Tom,Reed,5 Elm Kourt,Portland,97202,tom@elm.example,yes\n"
                        "Sue,Hill,9 Ash Road,Portlnad,97203,sue@ash.example,no";

void showCleaning(WindowHarness& ui)
{
    ui.workspace().showPage(PageId::Tables, ui.addTable("people", tableOf(people)));
    ui.waitUntilIdle();
    ui.find<QTabWidget>("sidePanels").setCurrentIndex(1);
}

std::string shown(WindowHarness& ui, std::string_view column)
{
    return cellsOf(ui.find<TableGrid>("rows").table(), column);
}

} // namespace

class StandardisingWindowTest : public QObject {
    Q_OBJECT

private slots:
    void suggestsStepsThatFollowTheDictionaries()
    {
        WindowHarness ui;
        showCleaning(ui);
        ui.click("standardise");
        QCOMPARE(ui.find<QTreeWidget>("suggestedSteps").topLevelItem(1)->text(2), "McDonald");
        ui.click("addSuggestedSteps");
        QCOMPARE(shown(ui, "Street"), "1 Oak Court,1 Oak Court,5 Elm Kourt,9 Ash Road");

        ui.trigger("dictionaries");
        auto& names = ui.find<QListWidget>("dictionaryNames");
        names.setCurrentItem(names.findItems("Street types", Qt::MatchExactly).front());
        ui.find<QLineEdit>("dictionarySearch").setText("court");
        QCOMPARE(ui.find<QListWidget>("builtInEntries").count(), 1);
        ui.find<QPlainTextEdit>("ownEntries").setPlainText("Court, Kourt");
        ui.click("saveDictionaries");
        VERIFY_CONTAINS(shown(ui, "Street"), "5 Elm Court");
        ui.trigger("undo");
        VERIFY_CONTAINS(shown(ui, "Street"), "5 Elm Kourt");
    }

    void listsInvalidValues()
    {
        WindowHarness ui;
        showCleaning(ui);
        auto& aspects = ui.find<QTabBar>("aspects");
        aspects.setCurrentIndex(aspects.count() - 1);
        ui.waitUntilIdle();
        QCOMPARE(shown(ui, "value"), "andrew@oak");
    }

    void keepsOneSpellingAsAStep()
    {
        WindowHarness ui;
        showCleaning(ui);
        ui.trigger("spellings");
        QCOMPARE(ui.find<QLabel>("spellingTotals").text(), "1 cluster · 2 rows change");
        QAbstractItemModel& clusters = *ui.find<QTableView>("spellingClusters").model();
        clusters.setData(clusters.index(0, 0), "Portland City");
        ui.find<QListWidget>("clusterSpellings")
            .findItems("Portlnad", Qt::MatchStartsWith)
            .front()
            ->setCheckState(Qt::Unchecked);
        ui.click("applySpellings");
        QCOMPARE(shown(ui, "City"), "Portland City,Portland City,Portland City,Portlnad");
        ui.trigger("spellings");
        QCOMPARE(ui.find<QTableView>("spellingClusters").model()->rowCount(), 0);
    }

    void makesLettersForHouseholds()
    {
        WindowHarness ui;
        showCleaning(ui);
        ui.trigger("households");
        ui.type("householdGreeting", "Hello {given}");
        QCOMPARE(cellsOf(ui.find<TableGrid>("householdRows").table(), "Greeting"), "Hello Laura and Andrew,Hello Sue");
        ui.click("householdKeep");
        QCOMPARE(cellsOf(ui.tableRows("people_households"), "Addressee"), "Laura and Andrew McDonald,Sue Hill");
    }
};

QTEST_MAIN(StandardisingWindowTest)
#include "standardising_test.moc"
