#include "ui/widgets/typing.hpp"

#include <QAbstractItemView>
#include <QEvent>
#include <QLineEdit>
#include <QPointer>

namespace spherefit::ui {

void finishTyping(const QWidget& window) {
    const QPointer<QLineEdit> field = qobject_cast<QLineEdit*>(window.focusWidget());
    if (!field || !field->isModified()) return;
    const auto* view = qobject_cast<QAbstractItemView*>(field->parentWidget()->parentWidget());
    if (view == nullptr) return emit field->editingFinished();
    emit view->itemDelegate()->commitData(field);
    if (field && field->isVisible()) emit view->itemDelegate()->closeEditor(field);
}

void TypingDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    QStyledItemDelegate::setEditorData(editor, index);
    if (auto* field = qobject_cast<QLineEdit*>(editor))
        field->setPlaceholderText(index.data(placeholderRole).toString());
}

void TypingDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    auto* field = qobject_cast<QLineEdit*>(editor);
    // A cell that was only opened has nothing to say, and its row may show another selection by now.
    if (field == nullptr || !field->isModified()) return;
    field->setModified(false);
    QStyledItemDelegate::setModelData(editor, model, index);
}

void TypingDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    if (!option->text.isEmpty()) return;
    option->text = index.data(placeholderRole).toString();
    option->features.setFlag(QStyleOptionViewItem::HasDisplay);
}

bool TypingDelegate::eventFilter(QObject* editor, QEvent* event) {
    // Where one click opens a cell, the second of a double click would narrow the selection to a word.
    const auto* field = qobject_cast<QLineEdit*>(editor);
    if (event->type() == QEvent::MouseButtonDblClick && field != nullptr && field->selectedText() == field->text())
        return true;
    return QStyledItemDelegate::eventFilter(editor, event);
}

} // namespace spherefit::ui
