#include "tests/ui/support/window_harness.h"
#include "ui/map/map_request.h"
#include "ui/map/map_state.h"
#include "ui/map/map_view.h"
#include "ui/map/town_names.h"
#include "ui/review/records_view.h"
#include "ui/state/match_setup.h"
#include "ui/widgets/table_grid.h"

#include <QBuffer>
#include <QHeaderView>
#include <QHelpEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTcpServer>
#include <QTcpSocket>
#include <QToolTip>

using namespace onefold;
using namespace onefold::test;
using namespace onefold::ui;

namespace {

/// Three points astride the date line, about 22 km apart, and two rows without a location.
void showIslands(WindowHarness& window)
{
    window.addTable("islands", tableOf("name,lat,lon\nA,0,179.7\nB,0,179.9\nC,0,-179.9\nD,,\nE,139.7,35.7"));
    window.showPage(PageId::Map);
}

void showDonors(WindowHarness& window)
{
    window.addTable("donors",
                    tableOf("name,city,state,zip,source\nBo,Portland,ME,04101,Web\nAnn,Portland,ME,04101,Gala\n"
                            "Cy,Westbrook,Maine,,web\nDi,Boston,MA,2115,\nEd,Springfield,,,Web"));
    window.showPage(PageId::Map);
}

QPoint pixelOf(const MapView& map, Place place)
{
    const Pixel pixel = map.viewport().toNearestPixel(project(place));
    return QPointF(pixel.x, pixel.y).toPoint();
}

std::string listedNames(WindowHarness& window)
{
    window.waitUntilIdle();
    const TableModel& list = window.find<TableGrid>("placeList").tableModel();
    return cellsOf(list.rows() ? list.table().gathered(*list.rows()) : list.table(), "name");
}

/// Answers every request on the loopback address with a magenta tile.
class TileServer : public QTcpServer {
public:
    TileServer()
    {
        QImage tile(256, 256, QImage::Format_RGB32);
        tile.fill(Qt::magenta);
        tile.save(&m_picture, "PNG");
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
                paths.append(QString::fromLatin1(socket->readAll()).section(' ', 1, 1));
                socket->write("HTTP/1.0 200 OK\r\n\r\n" + m_picture.data());
                socket->disconnectFromHost();
            });
        });
    }

    QStringList paths;

private:
    QBuffer m_picture;
};

} // namespace

class MapPageTest : public QObject {
    Q_OBJECT

private slots:
    void theListFollowsTheCircle()
    {
        WindowHarness window;
        showIslands(window);
        auto& map = window.find<MapView>("map");
        window.type("radius", "5 km");
        QTest::mouseDClick(&map, Qt::LeftButton, {}, pixelOf(map, {179.9, 0}));
        QCOMPARE(listedNames(window), "B");

        const Place centre = *window.workspace().shared<MapState>()->settings.at;
        QTest::mousePress(&map, Qt::LeftButton, {}, pixelOf(map, destination(centre, 90, 5000)));
        for (const double metres : {9000, 15'000, 24'000}) {
            QTest::mouseMove(&map, pixelOf(map, destination(centre, 90, metres)));
        }
        QCOMPARE(listedNames(window), "A,B,C");
        QTest::mouseRelease(&map, Qt::LeftButton);
        QCOMPARE(window.find<QLabel>("summary").text(), "3 of 3 points within 24 km");
        window.trigger("undo");
        QCOMPARE(listedNames(window), "B");
    }

    void selectionIsSharedBetweenMapAndList()
    {
        WindowHarness window;
        showIslands(window);
        window.type("centre", "180,0");
        window.type("radius", "20km");
        auto& map = window.find<MapView>("map");
        auto& list = window.find<TableGrid>("placeList");
        QTest::mouseClick(&map, Qt::LeftButton, {}, pixelOf(map, {-179.9, 0}));
        QCOMPARE(list.table().cell(list.currentRow(), 1), "C");
        QTest::keyClick(&list, Qt::Key_Up);
        QVERIFY(map.selection() == std::vector{project({179.9, 0})});
    }

    void findsRowsRoundATypedTownAndKeepsThem()
    {
        WindowHarness window;
        showDonors(window);
        VERIFY_CONTAINS(window.exported(), "Ed,Springfield,,,Web,,,ambiguous");
        window.type("centre", "Portland");
        window.type("radius", "25 km");
        window.reopen();
        window.showPage(PageId::Map);
        QCOMPARE(window.find<QLabel>("summary").text(), "3 of 4 points within 25 km of Portland, Maine, United States");
        QCOMPARE(legendText(window.find<MapView>("map").content().sets), "Within 25 km: 3\nFarther: 1");
        QCOMPARE(window.exported("keepRows"), "name,city,state,zip,source\nBo,Portland,ME,04101,Web\nAnn,Portland,ME,"
                                              "04101,Gala\nCy,Westbrook,Maine,,web\n");
    }

    void namesTownsAndPoints()
    {
        WindowHarness window;
        showDonors(window);
        auto& map = window.find<MapView>("map");
        QCOMPARE(std::ranges::count(townNamesIn(map.viewport(), map.font()), "Boston", &TownName::text), 1);
        const QPoint portland = pixelOf(map, unproject(map.content().sets[0].points->front()));
        QHelpEvent rest(QEvent::ToolTip, portland, map.mapToGlobal(portland));
        QApplication::sendEvent(&map, &rest);
        VERIFY_CONTAINS(QToolTip::text().toStdString(), "Ann · Portland");
        for (const Row row : {0U, 1U, 0U}) {
            QTest::mouseClick(&map, Qt::LeftButton, {}, portland);
            QCOMPARE(window.find<TableGrid>("placeList").currentRow(), row);
        }
    }

    void sortsTheListAndLeavesTheMapAlone()
    {
        WindowHarness window;
        showDonors(window);
        auto& map = window.find<MapView>("map");
        map.zoomBy(16);
        const Viewport before = map.viewport();
        auto& list = window.find<TableGrid>("placeList");
        QTest::mouseClick(list.horizontalHeader()->viewport(), Qt::LeftButton, {}, {15, 5});
        QCOMPARE(listedNames(window), "Ann,Bo,Cy,Di,Ed");
        QVERIFY(map.viewport() == before);
    }

    void coloursByAColumn()
    {
        WindowHarness window;
        showDonors(window);
        window.choose("colourBy", "source");
        QCOMPARE(legendText(window.find<MapView>("map").content().sets), "Web: 2\nGala: 1\nOther or blank: 1");
    }

    void picksOutGroupsThatLieFarApartAndOpensThemInReview()
    {
        WindowHarness window;
        window.addTable(
            "people", tableOf("name,city,state\nAnn,Boise,ID\nAnn,Boise,ID\nBo,Boston,MA\nCy,Salem,OR\nBo,Denver,CO"));
        window.workspace().shared<MatchSetup>().setSettings({.rule = {.children = {comparing("name", "ExactMatch")}}},
                                                            "Rule");
        window.showPage(PageId::Map);
        window.click("showsGroups");
        QCOMPARE(legendText(window.find<MapView>("map").content().sets),
                 "In no group: 1\nIn a close group: 2\nOver 50 km apart: 2");
        QCOMPARE(listedNames(window), "Bo,Bo,Ann,Ann");
        auto& list = window.find<TableGrid>("placeList");
        QCOMPARE(std::stoi(std::string(list.table().cell(0, 0))) / 100, 28);
        for (const auto& [row, record] : {std::pair{1U, Row{4}}, {2U, Row{0}}}) {
            list.showRow(row);
            window.click("openInReview");
            QCOMPARE(std::ranges::count(window.find<RecordsView>("records").shown().value().records(), record), 1);
            window.showPage(PageId::Map);
        }
    }

    void takesChosenColumnsAndKeepsPostcodeFiles()
    {
        WindowHarness window;
        window.addTable("codes", tableOf("a,b\n80331,x"));
        window.showPage(PageId::Map);
        VERIFY_CONTAINS(window.find<MessageLabel>("mapMessage").text().toStdString(), "Choose the columns");
        window.choose("pointsPostcode", "a");
        window.dialogs().files.push_back(
            {window.scratch().write("DE.txt", "DE\t80331\tMünchen\tBayern\tBY\t\t\t\t\t48.1\t11.5\t6\n")});
        window.find<QPushButton>("postcodes").menu()->actions().at(0)->trigger();
        window.reopen();
        window.showPage(PageId::Map);
        QCOMPARE(window.exported(), "a,b,lon,lat,precision\n80331,x,11.5,48.1,postcode\n");
        window.find<QPushButton>("postcodes").menu()->actions().at(1)->trigger();
        window.waitUntilIdle();
        VERIFY_CONTAINS(window.exported(), "80331,x,,,unknown");
    }

    void countsAroundATableOfCentres()
    {
        WindowHarness window;
        showIslands(window);
        window.addTable("ports", tableOf("port,x,y\nP,180,0\nQ,0,0"));
        window.choose("centres", "ports");
        window.choose("show", "Count per centre");
        window.type("radius", "12 km");
        window.reopen();
        window.showPage(PageId::Map);
        QCOMPARE(window.exported(), "port,x,y,count\nP,180,0,2\nQ,0,0,0\n");
    }

    void explainsBadPlaces()
    {
        WindowHarness window;
        showIslands(window);
        VERIFY_CONTAINS(window.find<MessageLabel>("mapMessage").text().toStdString(), "may be swapped");
        window.click("unlocated");
        QCOMPARE(listedNames(window), "D,E");
        window.type("centre", "no such town");
        VERIFY_CONTAINS(window.find<MessageLabel>("typingProblem").text().toStdString(), "not a place");
    }

    void showsAGroupsRecords()
    {
        WindowHarness window;
        showIslands(window);
        window.showPage(PageId::Tables);
        window.workspace().shared<MapRequest>().show(tableOf("name,lat,lon\nF,48,2\nG,48.1,2"), "Collection 7");
        QCOMPARE(listedNames(window), "F,G");
        auto& map = window.find<MapView>("map");
        QVERIFY(map.rect().contains(pixelOf(map, {2, 48.1})));
        window.click("allPoints");
        QCOMPARE(listedNames(window), "A,B,C,D,E");
    }

    void drawsTilesOnlyOnceGivenAServer()
    {
        TileServer server;
        WindowHarness window;
        showIslands(window);
        auto& map = window.find<MapView>("map");
        const auto showsTiles = [&] { return map.grab().toImage().pixelColor(203, 57) == Qt::magenta; };
        QVERIFY(!showsTiles());
        window.type("tileAddress", QString("http://127.0.0.1:%1/{z}/{x}/{y}.png").arg(server.serverPort()));
        QTRY_VERIFY(showsTiles());
        // The view spans the date line, so it needs the first and the last column of tiles.
        const int zoom = server.paths.first().section('/', 1, 1).toInt();
        for (const int column : {0, (1 << zoom) - 1}) {
            QTRY_VERIFY(server.paths.contains(QString("/%1/%2/%3.png").arg(zoom).arg(column).arg(1 << (zoom - 1))));
        }
        window.type("tileAddress", "");
        QVERIFY(!showsTiles());
    }
};

QTEST_MAIN(MapPageTest)
#include "map_page_test.moc"
