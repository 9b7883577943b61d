#include "ui/widgets/widgets.hpp"

#include <QAbstractItemView>
#include <QFileDialog>
#include <QMessageBox>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollArea>

namespace spherefit::ui {

namespace {

/// While a list is dropped down, Escape and the letters are its own, and none of the window's shortcuts.
class KeyKeeper : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) event->accept();
        return false;
    }
};

} // namespace

QIcon icon(const QString& name) {
    static QHash<QString, QIcon> loaded;
    QIcon& found = loaded[name];
    if (found.isNull() && !name.isEmpty()) found = QIcon(":/icons/" + name + ".svg");
    return found;
}

QIcon swatch(const QColor& color, bool round) {
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color.lighter(140), 2.0));
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(5, 5, 22, 22), round ? 11 : 5, round ? 11 : 5);
    painter.end();
    QIcon result(pixmap);
    result.addPixmap(pixmap, QIcon::Selected);
    return result;
}

QLabel* label(const QString& text) {
    auto* result = new QLabel;
    result->setTextFormat(Qt::PlainText);
    result->setText(text);
    return result;
}

QLabel* mutedLabel(const QString& text) {
    QLabel* result = label(text);
    result->setProperty("muted", true);
    return result;
}

QLabel* heading(const QString& text) {
    QLabel* result = label(text);
    result->setProperty("heading", true);
    return result;
}

QString asTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString asCaption(QString text) {
    return text.replace('&', "&&").simplified();
}

bool comesBefore(const QString& one, const QString& other) {
    // QCollator knows numbers only where Qt was built with ICU.
    const auto padded = [](const QString& name) {
        static const QRegularExpression pieces("[0-9]+|[^0-9]+");
        QString key;
        for (const QRegularExpressionMatch& piece : pieces.globalMatch(name))
            key += piece.captured()[0].isDigit() ? piece.captured().rightJustified(12, '0')
                                                 : piece.captured().toCaseFolded();
        return key;
    };
    return padded(one) < padded(other);
}

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

QPushButton* pushButton(const QString& text, const std::function<void()>& act, const QString& tip) {
    auto* button = new QPushButton(text);
    if (!tip.isEmpty()) button->setToolTip(asTip(tip));
    QObject::connect(button, &QPushButton::clicked, button, act);
    return button;
}

QPushButton* buttonFor(QAction* action, const QString& text) {
    QPushButton* button = pushButton(text.isEmpty() ? action->text() : text, [action] { action->trigger(); });
    const auto follow = [=] {
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->toolTip());
    };
    keepShown(button, follow, *action, &QAction::changed);
    return button;
}

QToolButton* toolButtonFor(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    return button;
}

QMenu* filledOnShow(QMenu* menu, const std::function<void(QMenu*)>& fill) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(menu);
    });
    return menu;
}

QPushButton* menuButton(const QString& text, const std::function<void(QMenu*)>& fill) {
    auto* button = new QPushButton(text);
    button->setMenu(filledOnShow(new QMenu(button), fill));
    return button;
}

QLineEdit* searchField(const QString& name) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    field->addAction(icon("search"), QLineEdit::LeadingPosition);
    return field;
}

QComboBox* comboOf(const QString& accessibleName, const QStringList& items) {
    auto* combo = new QComboBox;
    combo->addItems(items);
    combo->setAccessibleName(accessibleName);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(4);
    combo->view()->installEventFilter(new KeyKeeper(combo));
    return combo;
}

QHBoxLayout* row(std::initializer_list<QWidget*> widgets) {
    auto* layout = new QHBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets) layout->addWidget(widget);
    return layout;
}

QVBoxLayout* column(std::initializer_list<QWidget*> widgets) {
    auto* layout = new QVBoxLayout;
    layout->setContentsMargins({});
    for (QWidget* widget : widgets) layout->addWidget(widget);
    return layout;
}

QWidget* widgetOf(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QFormLayout* form() {
    auto* layout = new QFormLayout;
    layout->setContentsMargins({});
    layout->setVerticalSpacing(5);
    layout->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return layout;
}

void addField(QFormLayout* layout, const QString& name, QWidget* field, const QString& tip) {
    QLabel* caption = label(name);
    caption->setBuddy(field);
    field->setAccessibleName(name);
    if (!tip.isEmpty()) field->setToolTip(asTip(tip));
    caption->setToolTip(field->toolTip());
    layout->addRow(caption, field);
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setMinimumWidth(std::max(content->minimumWidth(), content->minimumSizeHint().width()) + 10);
    return area;
}

std::optional<qsizetype> ask(QWidget* parent, const QString& question, const QString& safe,
                             const QString& destructive) {
    QMessageBox box(QMessageBox::Question, QCoreApplication::applicationName(), {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    const QList<QPushButton*> answers{box.addButton(safe, QMessageBox::AcceptRole),
                                      box.addButton(destructive, QMessageBox::DestructiveRole)};
    box.setDefaultButton(answers[0]);
    box.exec();
    const qsizetype chosen = answers.indexOf(box.clickedButton());
    return chosen < 0 ? std::nullopt : std::optional(chosen);
}

QString chooseFileToSave(QWidget* parent, const QString& title, const QString& suggested, const QString& kind,
                         const QString& suffix) {
    QString chosen = QFileDialog::getSaveFileName(parent, title, suggested, kind + " (*" + suffix + ')');
    if (chosen.isEmpty() || chosen.endsWith(suffix, Qt::CaseInsensitive)) return chosen;
    for (const QString& half : {'.' + suffix.section('.', -1), suffix.section('.', 0, -2)})
        if (chosen.endsWith(half, Qt::CaseInsensitive)) chosen.chop(half.size());
    chosen += suffix;
    // The dialog has asked only about the name as it was typed.
    if (!QFileInfo::exists(chosen)) return chosen;
    const auto answer =
        ask(parent, Text::tr("%1 exists already.").arg(chosen), Text::tr("Save as…"), Text::tr("Overwrite"));
    if (!answer) return {};
    return *answer == 0 ? chooseFileToSave(parent, title, suggested, kind, suffix) : chosen;
}

void showError(QWidget* parent, const QString& headline, const QString& details) {
    auto* box = new QMessageBox(QMessageBox::Warning, QCoreApplication::applicationName(), {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(headline + "\n\n" + details);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace spherefit::ui
