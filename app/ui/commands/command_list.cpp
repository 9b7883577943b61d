#include "ui/commands/dialogs.hpp"

#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTreeWidget>

#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {
namespace {

class CommandList final : public QDialog {
public:
    CommandList(const Commands& commands, QWidget* window) : QDialog(window, Qt::Popup), commands_(commands) {
        setObjectName("commandList");
        setAttribute(Qt::WA_DeleteOnClose);
        list_->setAccessibleName(Text::tr("Commands"));
        list_->setColumnCount(3);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(search_);
        layout->addWidget(list_);
        connect(search_, &QLineEdit::textChanged, this, &CommandList::showMatches);
        connect(list_, &QTreeWidget::itemClicked, this, &CommandList::run);
        resize(540, 400);
        move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 90)));
        search_->setFocus();
        showMatches();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return run(list_->currentItem());
        if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) return QDialog::keyPressEvent(event);
        for (QTreeWidgetItem* item = list_->currentItem(); item != nullptr;) {
            item = event->key() == Qt::Key_Up ? list_->itemAbove(item) : list_->itemBelow(item);
            if (item != nullptr && !item->isDisabled()) return list_->setCurrentItem(item);
        }
    }

private:
    void showMatches() {
        const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
        const auto matches = [&](const QString& text) {
            return std::ranges::all_of(words,
                                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        };
        list_->clear();
        for (const bool byName : {true, false}) {
            for (int index = -1; const auto& [command, action, menu] : commands_.entries()) {
                ++index;
                if (matches(command.text) != byName || !matches(command.text + ' ' + menu + ' ' + command.tip))
                    continue;
                auto* item = new QTreeWidgetItem(
                    list_, {command.text, menu, action->shortcut().toString(QKeySequence::NativeText)});
                item->setData(0, Qt::UserRole, index);
                item->setForeground(1, palette().placeholderText());
                item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
                item->setDisabled(!action->isEnabled());
                if (action->isEnabled() && list_->currentItem() == nullptr) list_->setCurrentItem(item);
            }
        }
    }

    void run(const QTreeWidgetItem* item) {
        if (item == nullptr || item->isDisabled()) return;
        QAction* action = commands_.entries()[item->data(0, Qt::UserRole).toInt()].action;
        close();
        QTimer::singleShot(0, action, &QAction::trigger);
    }

    const Commands& commands_;
    QLineEdit* search_ = searchField(Text::tr("Search commands"));
    QTreeWidget* list_ = new QTreeWidget;
};

} // namespace

void openCommandList(const Commands& commands, QWidget* window) {
    (new CommandList(commands, window))->show();
}

} // namespace spherefit::ui
