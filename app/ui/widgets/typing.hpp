// Text that is being typed, and has not become an edit yet.
#pragma once

#include <QStyledItemDelegate>

namespace spherefit::ui {

/// Enters what the window's focused field or cell holds, as Enter would.
void finishTyping(const QWidget& window);

/// For a view whose cells edit the document: a cell that is being entered no longer counts as being typed in.
class TypingDelegate : public QStyledItemDelegate {
public:
    /// What an empty cell shows. Unlike text, it never gets into what is typed.
    static constexpr int placeholderRole = Qt::UserRole + 100;

    using QStyledItemDelegate::QStyledItemDelegate;

    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
    bool eventFilter(QObject* editor, QEvent* event) override;
};

} // namespace spherefit::ui
