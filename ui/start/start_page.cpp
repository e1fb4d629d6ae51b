#include "ui/start/start_page.h"

#include "ui/start/errands.h"
#include "ui/start/project_places.h"
#include "ui/start/samples.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/text.h"
#include "ui/widgets/two_line_delegate.h"

#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace onefold::ui {
namespace {

constexpr int pathRole = Qt::UserRole;

class DropZone : public EmptyState {
public:
    using EmptyState::EmptyState;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintBox(painter, rect(), color(Tone::Surface), color(Tone::Line));
    }
};

/// Its items act as links: one click, or Return, follows one.
class LinkList : public QListWidget {
public:
    explicit LinkList(std::function<void(const QListWidgetItem&)> follow) : m_follow(std::move(follow))
    {
        TwoLineDelegate::install(*this);
        setSelectionMode(NoSelection);
        setFixedHeight(static_cast<int>(samples().size()) * TwoLineDelegate::rowHeight());
        connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) { m_follow(*item); });
    }

    QListWidgetItem* addLink(const QIcon& picture, const QString& title, const QString& detail)
    {
        auto* item = new QListWidgetItem(picture, title, this);
        item->setData(TwoLineDelegate::detailRole, detail);
        return item;
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem() != nullptr) {
            m_follow(*currentItem());
        } else {
            QListWidget::keyPressEvent(event);
        }
    }

private:
    std::function<void(const QListWidgetItem&)> m_follow;
};

QWidget* titled(const QString& title, QWidget* list)
{
    QLabel* heading = makeHeading(title);
    heading->setIndent(space(2));
    list->setAccessibleName(title);
    return makePanel(makeColumn({heading, list}));
}

} // namespace

StartPage::StartPage()
    : m_recent(named(new LinkList([this](const QListWidgetItem& item) {
                         emit projectChosen(item.data(pathRole).toString().toStdString());
                     }),
                     "recentProjects"))
{
    m_recent->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_recent->addAction(tr("Remove from the List"), this, [this] {
        if (const QListWidgetItem* item = m_recent->currentItem()) {
            forgetProject(item->data(pathRole).toString());
            listRecentProjects();
        }
    });
    QWidget* words = makePanel(makeColumn(
        {makeHeading(QStringLiteral("Onefold"), 1.8), makeMutedLabel(tr("Find, review and merge duplicate records."))},
        0, 0));
    QWidget* lists =
        makePanel(makeRow({titled(tr("Recent projects"), m_recent), titled(tr("Examples"), makeSampleList())}, 0, 6));
    QBoxLayout* ways = makeRow({makeDropZone(), titled(tr("What do you want to do?"), makeErrandList())}, 0, 6);
    ways->setStretch(0, 1);
    ways->setStretch(1, 1);
    QWidget* content = makePanel(
        makeColumn({nullptr, makePanel(makeRow({makePicture(icon("onefold"), space(14)), words, nullptr}, 0, 3)),
                    makePanel(ways), lists, nullptr},
                   0, 5));
    content->setMaximumWidth(space(210));
    QBoxLayout* row = makeRow({nullptr, content, nullptr}, 3);
    row->setStretchFactor(content, 100);
    setLayout(makeColumn({makeScrolling(makePanel(row))}));
}

QWidget* StartPage::makeDropZone()
{
    auto* zone = new DropZone("import", tr("Drop a file here to find its duplicates"),
                              tr("A CSV, Excel or SQLite table, a project, a job or a Hive script"));
    zone->layout()->setContentsMargins(QMargins() + space(6));
    connect(zone->addButton(tr("Open a file…")), &QPushButton::clicked, this, &StartPage::chooseRequested);
    connect(zone->addButton(tr("New project…")), &QPushButton::clicked, this, &StartPage::createRequested);
    return zone;
}

QWidget* StartPage::makeErrandList()
{
    auto* list = new LinkList([this](const QListWidgetItem& item) {
        emit errandChosen(errands()[static_cast<std::size_t>(item.listWidget()->row(&item))]);
    });
    for (const Errand& errand : errands()) {
        list->addLink(icon(errand.iconName, Tone::Accent), errand.title, errand.description);
    }
    list->setFixedHeight(list->count() * TwoLineDelegate::rowHeight());
    return named(list, "errands");
}

QWidget* StartPage::makeSampleList()
{
    auto* list = new LinkList([this](const QListWidgetItem& item) {
        emit sampleChosen(samples()[static_cast<std::size_t>(item.listWidget()->row(&item))]);
    });
    for (const Sample& sample : samples()) {
        list->addLink(icon(sample.iconName, Tone::Accent), sample.title, sample.description);
    }
    return named(list, "samples");
}

void StartPage::showEvent(QShowEvent* /*event*/)
{
    listRecentProjects();
}

void StartPage::listRecentProjects()
{
    auto& list = static_cast<LinkList&>(*m_recent);
    list.clear();
    for (const QString& path : recentProjects()) {
        const QFileInfo file(path);
        QListWidgetItem* item =
            list.addLink(icon("file", Tone::Muted), file.completeBaseName(), QDir::toNativeSeparators(file.path()));
        item->setData(pathRole, path);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    }
    if (list.count() == 0) {
        list.addLink(icon("history", Tone::Muted), tr("None yet"), tr("Your work is saved as you go."))
            ->setFlags(Qt::NoItemFlags);
    }
    list.setAttribute(Qt::WA_TransparentForMouseEvents, recentProjects().isEmpty());
}

} // namespace onefold::ui
