#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QTreeWidget>

#include "ui/commands/commands.hpp"

namespace spherefit::ui {

/// Finds a command by any words of its name, its menu or its tip, and runs it.
class CommandList : public QDialog {
public:
    CommandList(const Commands& commands, QWidget* window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showMatches();
    void run(const QTreeWidgetItem* item);

    const Commands& commands_;
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
};

} // namespace spherefit::ui
