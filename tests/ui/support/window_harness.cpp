#include "tests/ui/support/window_harness.h"

#include "ui/theme/theme.h"
#include "ui/widgets/text.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QSettings>

namespace onefold::test {
namespace {

void require(bool holds, const QString& complaint)
{
    if (!holds) {
        qCritical().noquote() << complaint;
        throw std::runtime_error(complaint.toStdString());
    }
}

template <typename Answer>
Answer next(std::deque<Answer>& answers)
{
    if (answers.empty()) {
        return {};
    }
    const Answer answer = answers.front();
    answers.pop_front();
    return answer;
}

bool isCalled(const QObject& object, const QString& name)
{
    const bool hasCaption = object.inherits("QAbstractButton") || object.inherits("QAction");
    return object.objectName() == name || object.property("accessibleName") == name ||
           (hasCaption && object.property("text").toString().remove('&') == name);
}

QWidget& usable(QWidget& widget, const QString& name)
{
    require(widget.isVisible() && widget.isEnabled(), name + " is hidden or disabled");
    return widget;
}

} // namespace

std::vector<std::string> ScriptedDialogs::chooseFiles(QWidget*, const QString&, const QString&, bool)
{
    return next(files);
}

std::optional<std::string> ScriptedDialogs::chooseFolder(QWidget* parent, const QString& title)
{
    return chooseFile(parent, title, {});
}

std::optional<std::string> ScriptedDialogs::askForSavePath(QWidget* parent, const QString& title, const QString&,
                                                           const QString& filters)
{
    return chooseFile(parent, title, filters);
}

bool ScriptedDialogs::confirm(QWidget*, const QString&, const QString&, const QString&)
{
    return next(confirmations);
}

WindowHarness::WindowHarness()
{
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    QCoreApplication::setOrganizationName("Onefold");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, ui::toQString(m_scratch.path("settings")));
    for (const char* key : {"projectsFolder", "samplesFolder"}) {
        QSettings().setValue(key, ui::toQString(m_scratch.path(key)));
    }
    ui::applyTheme(ui::Theme::Light);
    openWindow(m_scratch.path("test.onefold"));
}

WindowHarness::~WindowHarness() = default;

void WindowHarness::openWindow(const std::string& project)
{
    m_window = std::make_unique<ui::MainWindow>(m_dialogs);
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1280, 720);
    m_window->show();
    m_window->activateWindow();
    m_window->openProject([=](Progress&) { return std::make_shared<Project>(project, Project::Mode::OpenOrCreate); });
    waitUntilIdle();
    require(m_window->workspace() != nullptr, ui::toQString(messages()));
}

ui::TableId WindowHarness::addTable(const std::string& name, const Table& rows)
{
    ui::TableId id = ui::noTable;
    workspace().change(
        {}, [=](Project& project, Progress& progress) { return project.saveTable(name, {rows}, progress); },
        m_window.get(), [&](const TableInfo& table) { id = table.id; });
    waitUntilIdle();
    return id;
}

Table WindowHarness::tableRows(std::string_view name)
{
    Progress progress;
    const auto project = workspace().project();
    return project->loadRows(project->table(name).version, progress);
}

void WindowHarness::showPage(ui::PageId page)
{
    m_window->showPage(page);
    waitUntilIdle();
}

void WindowHarness::open(const std::string& path)
{
    m_window->open(path);
    waitUntilIdle();
}

void WindowHarness::openSample(const QString& name)
{
    trigger(name);
}

void WindowHarness::reopen()
{
    const std::string project = workspace().project()->path();
    m_window->close();
    m_window.reset();
    openWindow(project);
}

QObject& WindowHarness::findObject(const QMetaObject& type, const QString& name)
{
    QList<QObject*> candidates = m_window->findChildren<QObject*>();
    if (const ui::Page* page = m_window->page(m_window->currentPage())) {
        candidates = page->findChildren<QObject*>() + candidates;
    }
    candidates.removeIf([&](QObject* object) { return type.cast(object) == nullptr || !isCalled(*object, name); });
    require(!candidates.isEmpty(), QString("No %1 is called %2").arg(type.className(), name));
    const auto visible =
        std::ranges::find_if(candidates, [](QObject* each) { return each->property("visible").toBool(); });
    return visible != candidates.end() ? **visible : *candidates.front();
}

void WindowHarness::click(const QString& button)
{
    QWidget& widget = usable(find<QAbstractButton>(button), button);
    // Near the left edge, since a check box takes no click beyond its text.
    QTest::mouseClick(&widget, Qt::LeftButton, {}, QPoint(8, widget.height() / 2));
    waitUntilIdle();
}

void WindowHarness::trigger(const QString& action)
{
    auto& found = find<QAction>(action);
    require(found.isEnabled(), action + " is disabled");
    found.trigger();
    waitUntilIdle();
}

void WindowHarness::choose(const QString& comboBox, const QString& item)
{
    auto& box = find<QComboBox>(comboBox);
    usable(box, comboBox);
    const int index = box.findText(item);
    require(index >= 0, comboBox + " does not offer " + item);
    box.setCurrentIndex(index);
    emit box.activated(index);
    waitUntilIdle();
}

void WindowHarness::type(const QString& input, const QString& text)
{
    QWidget& widget = usable(find(input), input);
    widget.setFocus();
    QTest::keySequence(&widget, QKeySequence::SelectAll);
    QTest::keyClick(&widget, Qt::Key_Delete);
    QTest::keyClicks(&widget, text);
    QTest::keyClick(&widget, Qt::Key_Return);
    waitUntilIdle();
}

std::string WindowHarness::exported(const QString& button)
{
    const std::string path = m_scratch.path("exported.csv");
    std::filesystem::remove(path);
    m_dialogs.files.push_back({path});
    click(button);
    click("exportForProgram");
    click("exportSave");
    require(std::filesystem::exists(path), "Nothing was exported. " + ui::toQString(messages()));
    return readFile(path);
}

void WindowHarness::waitUntilIdle()
{
    const QDeadlineTimer patience(std::chrono::minutes(2));
    // One job's result may start another through a queued call, so the window must be found idle several times over.
    for (int quietRounds = 0; quietRounds < 3;) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        quietRounds = m_window->tasks().running().empty() ? quietRounds + 1 : 0;
        if (quietRounds == 0) {
            QTest::qSleep(1);
            require(!patience.hasExpired(), "The window never became idle");
        }
    }
}

std::string WindowHarness::messages()
{
    QStringList lines;
    for (const ui::Messages::Message& message : m_window->messages().all()) {
        lines += message.text;
    }
    return lines.join('\n').toStdString();
}

} // namespace onefold::test
