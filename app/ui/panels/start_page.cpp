#include "ui/panels/panels.hpp"

#include <QDir>
#include <QListWidget>

namespace spherefit::ui {

QWidget* makeStartPage(FileActions& files, const Actions& actions) {
    auto* panel = new QFrame;
    panel->setObjectName("startPage");
    auto* logo = new QLabel;
    logo->setPixmap(icon("logo").pixmap(QSize(88, 88), panel->devicePixelRatioF()));
    QLabel* title = label(QCoreApplication::applicationName());
    title->setStyleSheet("font-size: 30px; font-weight: 600;");
    QPushButton* open = buttonFor(actions.open, Text::tr("Open a model or a spec") + "…");
    open->setProperty("primary", true);

    auto* middle = new QVBoxLayout;
    middle->setSpacing(10);
    middle->addStretch(2);
    for (QLabel* line : {logo, title, mutedLabel(Text::tr("Collision spheres that bullets agree with."))})
        middle->addWidget(line, 0, Qt::AlignHCenter);
    middle->addSpacing(14);
    middle->addLayout(row({open, buttonFor(actions.openFolder), buttonFor(actions.openSample)}));
    middle->addWidget(mutedLabel(Text::tr("Or drop a glTF, FBX, OBJ or other model file on this window.")), 0,
                      Qt::AlignHCenter);

    if (const std::vector<std::filesystem::path> recent = FileActions::recentFiles(); !recent.empty()) {
        auto* list = new QListWidget;
        list->setAccessibleName(Text::tr("Recent files"));
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setCursor(Qt::PointingHandCursor);
        for (const std::filesystem::path& file : recent) {
            auto* item = new QListWidgetItem(icon("open"), toQt(file.filename()), list);
            item->setToolTip(asTip(QDir::toNativeSeparators(toQt(file))));
        }
        list->setFixedHeight(list->count() * (list->fontMetrics().height() + 8));
        for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
            QObject::connect(list, signal, panel,
                             [=, &files](const QListWidgetItem* item) { files.open(recent[list->row(item)]); });
        middle->addSpacing(14);
        middle->addWidget(heading(list->accessibleName()));
        middle->addWidget(list);
    }
    middle->addStretch(3);
    auto* layout = new QHBoxLayout(panel);
    layout->addStretch();
    layout->addLayout(middle);
    layout->addStretch();
    return panel;
}

} // namespace spherefit::ui
