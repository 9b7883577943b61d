#include "ui/widgets/typing.hpp"

#include <QAbstractItemView>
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

void TypingDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    auto* field = qobject_cast<QLineEdit*>(editor);
    // A cell that was only opened has nothing to say, and its row may show another selection by now.
    if (field == nullptr || !field->isModified()) return;
    field->setModified(false);
    QStyledItemDelegate::setModelData(editor, model, index);
}

} // namespace spherefit::ui
