#include "ui/help/manual_window.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace onefold::ui {
namespace {

constexpr int fileRole = Qt::UserRole;
constexpr QLatin1String firstTopic("tutorial.md");

QString contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Scales screenshots down to the width of the text.
class PageView : public QTextBrowser {
public:
    explicit PageView(const QDir& folder) : m_folder(folder) {}

    QVariant loadResource(int /*type*/, const QUrl& name) override
    {
        QImage image = QImage(m_folder.filePath(name.path())).convertToFormat(QImage::Format_RGB32);
        if (const int room = space(165); image.width() > room) {
            image = image.scaledToWidth(qRound(room * devicePixelRatioF()), Qt::SmoothTransformation);
            image.setDevicePixelRatio(devicePixelRatioF());
        }
        return image;
    }

private:
    QDir m_folder;
};

/// Qt's Markdown has no air, and heavy borders round its tables.
void loosen(QTextDocument& document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 1) {
            format.setTopMargin(space(5));
            format.setBottomMargin(space(2));
        }
        if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setBackground(color(Tone::Band));
            format.setNonBreakableLines(false);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(color(Tone::Outline));
            format.setBorder(1);
            format.setTopMargin(space(2));
            format.setBottomMargin(space(3));
            format.setCellPadding(space(1));
            table->setFormat(format);
        }
    }
}

/// The heading that a link's `#anchor` names, as code hosts spell anchors.
QTextBlock headingOf(const QTextDocument& document, const QString& anchor)
{
    static const QRegularExpression signs(QStringLiteral("[^\\w -]"));
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(signs).replace(u' ', u'-') == anchor) {
            return block;
        }
    }
    return document.begin();
}

} // namespace

ManualWindow::ManualWindow(const QString& folder, QWidget* parent)
    : QDialog(parent), m_folder(folder), m_topics(named(new QListWidget, "topics", tr("Topics"))),
      m_text(named(new PageView(m_folder), "manualText", tr("Manual")))
{
    setWindowTitle(tr("Onefold manual"));
    for (const QString& name : m_folder.entryList({QStringLiteral("*.md")})) {
        auto* item =
            new QListWidgetItem(contentOf(m_folder.filePath(name)).section(u'\n', 0, 0).remove(u'#').trimmed());
        item->setData(fileRole, name);
        m_topics->insertItem(name == firstTopic ? 0 : m_topics->count(), item);
    }
    m_topics->setFrameShape(QFrame::NoFrame);
    m_topics->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_topics->viewport()->setBackgroundRole(QPalette::Window);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(space(5));
    auto* search = named(new QLineEdit, "manualSearch", tr("Search the manual"));
    search->setPlaceholderText(search->accessibleName());
    QWidget* side = makePanel(makeColumn({search, m_topics}, 2));
    side->setFixedWidth(space(58));
    setLayout(makeRow({side, makeDivider(Qt::Vertical), m_text}, 0, 0));
    resize(space(254), space(155));

    connect(m_topics, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        QString page = contentOf(m_folder.filePath(item->data(fileRole).toString()));
        // Qt 6.4 garbles the first cell of a table that directly follows a block of code.
        m_text->setMarkdown(page.replace(QLatin1String("```\n\n|"), QLatin1String("```\n\n&nbsp;\n\n|")));
        loosen(*m_text->document());
    });
    connect(m_text, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(search, &QLineEdit::textChanged, this, &ManualWindow::listTopicsWith);
    connect(search, &QLineEdit::returnPressed, this, [this, search] { findNext(search->text().trimmed()); });
    showTopic(firstTopic);
}

void ManualWindow::listTopicsWith(const QString& words)
{
    for (int row = 0; row < m_topics->count(); ++row) {
        const QString page = contentOf(m_folder.filePath(m_topics->item(row)->data(fileRole).toString()));
        m_topics->setRowHidden(row, !page.simplified().contains(words.simplified(), Qt::CaseInsensitive));
    }
}

/// Further down this page, and then round the other pages.
void ManualWindow::findNext(const QString& words)
{
    const int first = m_topics->currentRow();
    for (int step = 1; !words.isEmpty() && !m_text->find(words) && step <= m_topics->count(); ++step) {
        if (const int row = (first + step) % m_topics->count(); !m_topics->isRowHidden(row)) {
            m_topics->setCurrentRow(row);
            m_text->moveCursor(QTextCursor::Start);
        }
    }
}

void ManualWindow::showTopic(const QString& name, const QString& anchor)
{
    for (int row = 0; row < m_topics->count(); ++row) {
        if (m_topics->item(row)->data(fileRole) == name) {
            m_topics->setCurrentRow(row);
        }
    }
    m_text->setTextCursor(QTextCursor(headingOf(*m_text->document(), anchor)));
    QScrollBar* bar = m_text->verticalScrollBar();
    bar->setValue(bar->value() + m_text->cursorRect().top() - space(5));
}

void ManualWindow::follow(const QUrl& link)
{
    if (link.isRelative()) {
        showTopic(link.path(), link.fragment());
    } else {
        QDesktopServices::openUrl(link);
    }
}

} // namespace onefold::ui
