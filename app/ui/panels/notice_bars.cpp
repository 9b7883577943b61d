#include "ui/panels/notice_bars.hpp"

#include <QDialog>
#include <QPlainTextEdit>

#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {
namespace {

QPushButton* detailsButton(const QString& details, QWidget* window) {
    auto* button = new QPushButton(Text::tr("Show all"));
    QObject::connect(button, &QPushButton::clicked, window, [details, window] {
        auto* dialog = new QDialog(window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        auto* list = new QPlainTextEdit(details);
        list->setReadOnly(true);
        (new QVBoxLayout(dialog))->addWidget(list);
        dialog->resize(720, 360);
        dialog->show();
    });
    return button;
}

} // namespace

NoticeBars::NoticeBars(editor::Notices& notices) : notices_(notices) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    connect(&notices, &editor::Notices::changed, this, &NoticeBars::showNotices);
    showNotices();
}

void NoticeBars::showNotices() {
    for (QFrame* old : findChildren<QFrame*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->deleteLater();
    }
    for (const auto& [topic, notice] : notices_.all()) {
        auto* bar = new QFrame;
        bar->setObjectName(notice.isWarning ? "warning" : "notice");
        auto* sign = new QLabel;
        sign->setPixmap(icon(notice.isWarning ? "warning" : "info").pixmap(QSize(18, 18), devicePixelRatioF()));
        QLabel* text = label(notice.text);
        text->setWordWrap(true);
        text->setMinimumWidth(100);
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        QHBoxLayout* content = row({sign, text});
        content->setContentsMargins(10, 4, 4, 4);
        content->setStretch(1, 1);
        for (const editor::Notice::Choice& choice : notice.choices) {
            auto* button = new QPushButton(choice.label);
            connect(button, &QPushButton::clicked, this, choice.act, Qt::QueuedConnection);
            content->addWidget(button);
        }
        if (!notice.details.isEmpty()) content->addWidget(detailsButton(notice.details, window()));
        auto* close = new QAction(icon("close"), Text::tr("Dismiss"), bar);
        connect(close, &QAction::triggered, this, [this, about = topic] { notices_.dismiss(about); });
        content->addWidget(toolButtonFor(close));
        bar->setLayout(content);
        layout()->addWidget(bar);
    }
}

} // namespace spherefit::ui
