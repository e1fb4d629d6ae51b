#include "core/workflow/run/jobs.h"
#include "tests/ui/match/match_fixture.h"
#include "ui/map/map_view.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QScrollBar>
#include <QTimer>

#include <fstream>
#include <iostream>

using namespace onefold;
using namespace onefold::test;
using ui::PageId;

namespace {

using IsWanted = std::function<bool(std::string_view part)>;

/// Prints how long each action takes until the window is idle, and the longest that its thread went without an event.
class Stopwatch {
public:
    explicit Stopwatch(MatchFixture& window) : m_window(window)
    {
        m_heartbeat.setTimerType(Qt::PreciseTimer);
        m_heartbeat.callOnTimeout([this] { beat(); });
        m_heartbeat.start(1);
    }

    /// The time is that of one of the `repeats`.
    void time(std::string_view name, const std::function<void()>& action, int repeats = 1)
    {
        m_longestStall = 0;
        m_sinceBeat.start();
        QElapsedTimer whole;
        whole.start();
        for (int round = 0; round < repeats; ++round) {
            action();
            m_window.waitUntilIdle();
            beat();
        }
        std::cout << name << '\t' << whole.elapsed() / repeats << '\t' << m_longestStall << std::endl;
    }

    /// Also prints how long the Match page takes to show a count, which on a large table is an estimate.
    void timeEdit(const std::string& name, const std::function<void()>& edit)
    {
        ui::MatchState& state = m_window.state();
        QElapsedTimer sinceEdit;
        std::optional<qint64> toCount;
        const QObject listener;
        QObject::connect(&state, &ui::MatchState::changed, &listener, [&] {
            if (!toCount && (state.estimate() || state.status() == ui::MatchState::Status::Current)) {
                toCount = sinceEdit.elapsed();
            }
        });
        sinceEdit.start();
        time(name, edit);
        std::cout << name << ": the first count\t" << toCount.value() << "\t" << std::endl;
    }

    /// Also prints how long it takes until `isShown`.
    void timeUntil(const std::string& name, const std::function<void()>& action, std::string_view what,
                   const std::function<bool()>& isShown)
    {
        QElapsedTimer sinceAction;
        std::optional<qint64> toShow;
        QTimer poll;
        poll.callOnTimeout([&] { toShow = !toShow && isShown() ? sinceAction.elapsed() : toShow; });
        poll.start(5);
        sinceAction.start();
        time(name, action);
        std::cout << name << ": " << what << '\t' << toShow.value_or(sinceAction.elapsed()) << '\t' << std::endl;
    }

private:
    void beat() { m_longestStall = std::max(m_longestStall, m_sinceBeat.restart()); }

    MatchFixture& m_window;
    QTimer m_heartbeat;
    QElapsedTimer m_sinceBeat;
    qint64 m_longestStall = 0;
};

/// Where the system tells it.
void printMemory(std::string_view when, std::string_view figure = "VmRSS:")
{
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (long kilobytes = 0; word == figure && status >> kilobytes) {
            std::cout << "Megabytes " << when << '\t' << kilobytes / 1024 << '\t' << std::endl;
        }
    }
}

void timeTables(MatchFixture& window, Stopwatch& watch, const std::string& records)
{
    watch.time("Preview a file", [&] { window.open(records); });
    watch.time("Import it", [&] { window.click("confirmImport"); });
    watch.time("Open the project and its table", [&] { window.reopen(); });
    auto& grid = window.find<ui::TableGrid>("rows");
    QScrollBar& bar = *grid.verticalScrollBar();
    watch.time("Scroll far", [&] { bar.setValue(bar.value() + bar.maximum() / 50); }, 50);
    QHeaderView& header = *grid.horizontalHeader();
    const QPoint lastName(header.sectionViewportPosition(2) + 20, 5);
    watch.time("Sort", [&] { QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, lastName); });
    watch.time("Search", [&] { window.type("search", "son"); });
}

void timeMatching(MatchFixture& window, Stopwatch& watch, MatchSettings settings, const IsWanted& isWanted)
{
    settings.maxPairs *= 1000;
    window.setup().setSettings(settings, "Rule");
    watch.timeEdit("Match", [&] { window.showPage(PageId::Match); });
    if (!isWanted("tuning")) {
        return;
    }
    watch.timeEdit("Move the threshold", [&] { window.drag("threshold", 87); });
    window.clickNode({0});
    watch.timeEdit("Change a weight", [&] { window.drag("weight", 8); });
    printMemory("held after the first edits");
    if (isWanted("edits")) {
        int edits = 0;
        watch.time("Move the threshold, 100 times", [&] { window.drag("threshold", 84 + ++edits % 7); }, 100);
        printMemory("held after that");
    }
    watch.time("List the weakest groups", [&] { window.choose("groupOrder", "Weakest first"); });
    watch.time("Count the keys' pairs", [&] { window.clickTab("Keys"); });
}

void timeLookUp(MatchFixture& window, Stopwatch& watch)
{
    window.trigger("lookUp");
    watch.time("Look up a typed record: the first field", [&] { window.type("Look up zip", "10115"); });
    QString name = "Andersonia";
    watch.time(
        "Look up a typed record: each letter", [&] { window.type("Look up last_name", name = name.chopped(1)); }, 5);
    window.clickTab("Groups");
}

void timeReviewing(MatchFixture& window, Stopwatch& watch)
{
    const auto hasGroup = [&] { return window.find<ui::TableGrid>("groupPreview").tableModel().rowCount() > 0; };
    const auto open = [&] { window.window().showPage(PageId::Consolidate); };
    watch.timeUntil("Open Consolidate", open, "the first group", hasGroup);
    watch.time("Open Review", [&] { window.showPage(PageId::Review); });
    watch.time("Confirm a group and show the next", [&] { QTest::keyClick(QApplication::focusWidget(), 'c'); }, 10);
    watch.timeUntil("Open Consolidate after decisions", open, "the first group", hasGroup);
}

void timeOtherPages(MatchFixture& window, Stopwatch& watch)
{
    window.showPage(PageId::Sketches);
    watch.time("Sketch a column", [&] { window.choose("item", "last_name"); });
    watch.time("Open Map", [&] { window.showPage(PageId::Map); });
    watch.time("Pan the map", [&] { QTest::keyClick(&window.find("map"), Qt::Key_Right); }, 10);

    auto& map = window.find<ui::MapView>("map");
    window.type("radius", "400 km");
    QPoint pointer = map.rect().center();
    QTest::mouseClick(&map, Qt::LeftButton, {}, pointer);
    window.waitUntilIdle();
    QTest::mousePress(&map, Qt::LeftButton, {}, pointer);
    watch.time("Drag a circle of 400 km", [&] { QTest::mouseMove(&map, pointer += {8, 0}); }, 10);
    QTest::mouseRelease(&map, Qt::LeftButton);
}

void timeCancelling(MatchFixture& window, Stopwatch& watch)
{
    window.showPage(PageId::Match);
    MatchSettings allPairs = window.setup().settings();
    allPairs.keys.clear();
    allPairs.maxPairs *= 1000;
    window.setup().setSettings(allPairs, "No keys");
    QTest::qWait(window.state().tables().value().recordCount() > 100'000 ? 3000 : 10);
    watch.time("Cancel a match of all pairs", [&] { window.window().tasks().cancelAll(); });
}

void timeMapping(MatchFixture& window, Stopwatch& watch)
{
    const Table people = window.state().originals().value().suspects;
    std::array<std::vector<Row>, 2> sides;
    for (Row row = 0; row < people.rowCount(); ++row) {
        sides.at(row < 1'000'000 ? row % 2 : 1).push_back(row);
    }
    window.showPage(PageId::Start);
    window.setup().choose({window.addTable("some", people.gathered(sides.front())),
                           window.addTable("rest", people.gathered(sides.back()))});
    window.setup().setUsesMapping(true);
    const TransformationWeights weights{0.9, 0.6, 0.5};
    window.setup().mappingBinding().set(
        {{{"first_name", "first_name", weights}, {"last_name", "last_name", weights}, {"street", "street", weights}},
         {{{{"last_name", Comparison::Above, 0.8}, {"street", Comparison::Above, 0.7}}}}},
        "Weights");
    watch.timeEdit("Map up to 500,000 rows to the rest", [&] { window.showPage(PageId::Match); });
    watch.timeEdit("Change a transformation weight", [&] { window.drag("Abbreviation weight of street", 800); });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (argc < 3) {
        std::cerr << "Usage: time_window PEOPLE.csv JOB.json [PART]...\n"
                     "Parts: tuning edits look-up review pages mapping (default: all). Edits go with tuning.\n";
        return 2;
    }
    const std::vector<std::string_view> parts(argv + 3, argv + argc);
    const IsWanted isWanted = [&](std::string_view part) {
        return parts.empty() || std::ranges::count(parts, part) > 0;
    };
    try {
        MatchFixture window;
        Stopwatch watch(window);
        timeTables(window, watch, argv[1]);
        timeMatching(window, watch, std::get<MatchSettings>(parseJob(readText(argv[2]), argv[2]).step), isWanted);
        if (isWanted("look-up")) {
            timeLookUp(window, watch);
        }
        if (isWanted("review")) {
            timeReviewing(window, watch);
        }
        printMemory("at most so far", "VmHWM:");
        if (isWanted("pages")) {
            timeOtherPages(window, watch);
            timeCancelling(window, watch);
        }
        if (isWanted("mapping")) {
            timeMapping(window, watch);
        }
        window.window().closeProject();
        QTest::qWait(3000);
        printMemory("held after closing");
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
