// Small builders that keep the panels alike.
#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <functional>
#include <optional>

#include "editor/text/text.hpp"

namespace spherefit::ui {

QIcon icon(const QString& name);

/// A disc for a sphere, a rounded square for a part.
QIcon swatch(const QColor& color, bool round = true);

/// Labels show text as it is: a user's name is never taken for markup.
QLabel* label(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});
QLabel* heading(const QString& text);

/// For a tooltip, and for a menu or a button.
QString asTip(const QString& text);
QString asCaption(QString text);

/// As people sort names: in any case, and "Link 9" before "Link 10".
bool comesBefore(const QString& one, const QString& other);

/// Cut short with an ellipsis, so that it never widens its window.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();

protected:
    void paintEvent(QPaintEvent* event) override;
};

QPushButton* pushButton(const QString& text, const std::function<void()>& act, const QString& tip = {});

/// A button that does what the action does, and is enabled when it is.
QPushButton* buttonFor(QAction* action, const QString& text = {});
QToolButton* toolButtonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// Fills the menu afresh each time that it opens.
QMenu* filledOnShow(QMenu* menu, const std::function<void(QMenu*)>& fill);
QPushButton* menuButton(const QString& text, const std::function<void(QMenu*)>& fill);

QLineEdit* searchField(const QString& name);

/// Calls `show` now, and on each of the sender's signals while the widget lives.
template <typename Sender, typename... Signals>
void keepShown(QObject* widget, const std::function<void()>& show, const Sender& sender, Signals... changes) {
    show();
    (QObject::connect(&sender, changes, widget, show), ...);
}

/// Its items are the values of an enum, in order.
QComboBox* comboOf(const QString& accessibleName, const QStringList& items);

QHBoxLayout* row(std::initializer_list<QWidget*> widgets);
QVBoxLayout* column(std::initializer_list<QWidget*> widgets);
QFormLayout* form();
QWidget* widgetOf(QLayout* layout);

/// Names the field for screen readers too.
void addField(QFormLayout* layout, const QString& name, QWidget* field, const QString& tip = {});

QWidget* scrolling(QWidget* content);

/// The index of the answer that was chosen; nothing for Cancel.
std::optional<qsizetype> ask(QWidget* parent, const QString& question, const QString& safe, const QString& destructive);

/// Asks for a file to save, and gives it the `suffix`, such as ".preset.json". Empty for Cancel.
QString chooseFileToSave(QWidget* parent, const QString& title, const QString& suggested, const QString& kind,
                         const QString& suffix);

/// A message box of plain text.
void showError(QWidget* parent, const QString& headline, const QString& details);

} // namespace spherefit::ui
