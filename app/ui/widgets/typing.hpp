// Text that is being typed, and has not become an edit yet.
#pragma once

#include <QStyledItemDelegate>

namespace spherefit::ui {

/// Enters what the window's focused field or cell holds, as Enter would.
void finishTyping(const QWidget& window);

/// For a view whose cells edit the document: a cell that is being entered no longer counts as being typed in.
class TypingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
};

} // namespace spherefit::ui
