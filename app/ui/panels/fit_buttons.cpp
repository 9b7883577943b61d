#include "ui/panels/panels.hpp"

#include <QProgressBar>

namespace spherefit::ui {

QHBoxLayout* fitButtons(editor::Fitter& fitter, const Actions& actions, QPushButton* other) {
    QPushButton* start = buttonFor(actions.fit);
    start->setProperty("primary", true);
    QPushButton* cancel = pushButton(Text::tr("Cancel"), [&fitter] { fitter.cancel(); });
    auto* progress = new QProgressBar;
    progress->setTextVisible(false);
    progress->setAccessibleName(actions.fit->text());

    const auto showState = [=, &fitter] {
        for (QWidget* widget : std::initializer_list<QWidget*>{start, other}) widget->setHidden(fitter.isRunning());
        for (QWidget* widget : std::initializer_list<QWidget*>{progress, cancel})
            widget->setHidden(!fitter.isRunning());
        progress->setValue(static_cast<int>(100.0F * fitter.progress()));
    };
    // A widget that is shown before it has a parent becomes a window.
    for (QWidget* widget :
         fitter.isRunning() ? std::array<QWidget*, 2>{start, other} : std::array<QWidget*, 2>{progress, cancel})
        widget->hide();
    QObject::connect(&fitter, &editor::Fitter::stateChanged, start, showState);
    return row({start, other, progress, cancel});
}

} // namespace spherefit::ui
