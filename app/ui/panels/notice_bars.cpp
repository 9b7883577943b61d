#include "ui/panels/panels.hpp"

#include <QDialog>
#include <QPlainTextEdit>

namespace spherefit::ui {
namespace {

QPushButton* detailsButton(const QString& details, QWidget* bars) {
    return pushButton(Text::tr("Show all"), [details, bars] {
        auto* dialog = new QDialog(bars->window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        auto* list = new QPlainTextEdit(details);
        list->setReadOnly(true);
        (new QVBoxLayout(dialog))->addWidget(list);
        dialog->resize(720, 360);
        dialog->show();
    });
}

void showNotices(QWidget* bars, editor::Notices& notices) {
    for (QFrame* old : bars->findChildren<QFrame*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->deleteLater();
    }
    for (const auto& [topic, notice] : notices.all()) {
        auto* bar = new QFrame;
        bar->setObjectName(notice.isWarning ? "warning" : "notice");
        auto* sign = new QLabel;
        sign->setPixmap(icon(notice.isWarning ? "warning" : "info").pixmap(QSize(18, 18), bars->devicePixelRatioF()));
        QLabel* text = label(notice.text);
        text->setWordWrap(true);
        text->setMinimumWidth(100);
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        QHBoxLayout* content = row({sign, text});
        content->setContentsMargins(10, 4, 4, 4);
        content->setStretch(1, 1);
        for (const editor::Notice::Choice& choice : notice.choices) {
            auto* button = new QPushButton(choice.label);
            QObject::connect(button, &QPushButton::clicked, bars, choice.act, Qt::QueuedConnection);
            content->addWidget(button);
        }
        if (!notice.details.isEmpty()) content->addWidget(detailsButton(notice.details, bars));
        auto* close = new QAction(icon("close"), Text::tr("Dismiss"), bar);
        QObject::connect(close, &QAction::triggered, bars, [&notices, about = topic] { notices.dismiss(about); });
        content->addWidget(toolButtonFor(close));
        bar->setLayout(content);
        bars->layout()->addWidget(bar);
    }
}

} // namespace

QWidget* makeNoticeBars(editor::Notices& notices) {
    QWidget* bars = widgetOf(column({}));
    bars->layout()->setSpacing(0);
    const auto show = [bars, &notices] { showNotices(bars, notices); };
    keepShown(bars, show, notices, &editor::Notices::changed);
    return bars;
}

} // namespace spherefit::ui
