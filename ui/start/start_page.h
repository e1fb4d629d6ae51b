#pragma once

#include "ui/start/errands.h"

#include <QWidget>

class QListWidget;

namespace onefold::ui {

struct Sample;

/// The way in: a file, a recent project, the demo or an example.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage();

    void listRecentProjects();

signals:
    void chooseRequested();
    void createRequested();
    void projectChosen(const std::string& path);
    void errandChosen(const onefold::ui::Errand& errand);
    void sampleChosen(const onefold::ui::Sample& sample);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeDropZone();
    QWidget* makeErrandList();
    QWidget* makeSampleList();

    QListWidget* m_recent;
};

} // namespace onefold::ui
