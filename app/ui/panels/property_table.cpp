#include "ui/panels/property_table.hpp"

#include <QHeaderView>
#include <QTimer>
#include <set>

#include "editor/text/property_text.hpp"
#include "ui/widgets/typing.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {

PropertyTable::PropertyTable(editor::Document& document, Owners owners)
    : QTableWidget(0, 2), owners_(std::move(owners)) {
    setAccessibleName(Text::tr("Properties"));
    setToolTip(asTip(
        Text::tr("Data for your game, such as damage: a number, true, false or text. Clear a name to remove it.")));
    setItemDelegate(new TypingDelegate(this));
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(NoSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    connect(this, &QTableWidget::cellChanged, this, &PropertyTable::take);
    connect(this, &QTableWidget::cellClicked, this, [this](int row, int column) {
        if (state() != EditingState && item(row, column)->flags().testFlag(Qt::ItemIsEditable))
            editItem(item(row, column));
    });
    connect(&document, &editor::Document::changed, this, &PropertyTable::showProperties);
    showProperties();
}

std::vector<PropertyTable::Row> PropertyTable::currentRows() const {
    const std::vector<const Properties*> all = owners_.get();
    std::vector<Properties> effective = owners_.inherited ? owners_.inherited() : std::vector<Properties>(all.size());
    std::set<std::string> own;
    std::map<std::string, std::vector<Properties::Value>> values;
    for (std::size_t owner = 0; owner < all.size(); ++owner) {
        for (const auto& [key, value] : all[owner]->values) effective[owner].values[*own.insert(key).first] = value;
        for (const auto& [key, value] : effective[owner].values) values[key].push_back(value);
    }
    std::vector<Row> rows;
    for (const auto& [key, found] : values) {
        const bool isShared = std::ranges::count(found, found.front()) == std::ssize(all);
        rows.push_back(
            {toQt(key), isShared ? std::optional(editor::textOf(found.front())) : std::nullopt, !own.contains(key)});
    }
    return rows;
}

void PropertyTable::showProperties() {
    const std::vector<Row> rows = currentRows();
    if (std::exchange(shown_, rows) == rows) return;

    const QSignalBlocker blocker(this);
    setRowCount(static_cast<int>(rows.size()) + 1);
    const auto fill = [this](int row, int column, const QString& text, const QString& placeholder, bool isInherited) {
        if (item(row, column) == nullptr) setItem(row, column, new QTableWidgetItem);
        QTableWidgetItem& cell = *item(row, column);
        cell.setText(text);
        cell.setData(TypingDelegate::placeholderRole, placeholder);
        cell.setToolTip(isInherited
                            ? asTip(Text::tr("From its part, its set or its zone. Type a value to give it its own."))
                            : QString());
        cell.setFlags(Qt::ItemIsEnabled | Qt::ItemIsEditable);
        cell.setForeground(isInherited || text.isEmpty() ? palette().placeholderText() : palette().text());
    };
    for (int row = 0; const auto& [key, value, isInherited] : rows) {
        fill(row, 0, key, {}, isInherited);
        fill(row, 1, value.value_or(QString()), value ? QString() : Text::tr("mixed"), isInherited);
        if (isInherited) item(row, 0)->setFlags(Qt::ItemIsEnabled);
        ++row;
    }
    fill(rowCount() - 1, 0, {}, Text::tr("Add a property"), false);
    fill(rowCount() - 1, 1, {}, {}, false);
    item(rowCount() - 1, 1)->setFlags(Qt::NoItemFlags);
    setFixedHeight(rowCount() * verticalHeader()->defaultSectionSize());
}

void PropertyTable::take(int row, int column) {
    const QString text = item(row, column)->text();
    const bool isNew = row == rowCount() - 1;
    const std::string key = isNew ? std::string() : (*shown_)[row].key.toStdString();
    const std::string newKey = text.trimmed().toStdString();
    const bool isKnown = std::ranges::count(*shown_, text.trimmed(), &Row::key) > 0;
    shown_.reset();
    // A new name wants its value next.
    if (isNew && !newKey.empty()) QTimer::singleShot(0, this, [this, text] { editValueOf(text.trimmed()); });
    if (isNew && isKnown) return showProperties();
    owners_.change([&](Properties& properties) {
        if (column == 1) {
            properties.values[key] = editor::propertyFrom(text);
        } else if (!properties.values.contains(newKey)) {
            const auto old = isNew ? properties.values.end() : properties.values.find(key);
            if (!newKey.empty() && (isNew || old != properties.values.end()))
                properties.values[newKey] = isNew ? Properties::Value(1.0) : old->second;
            if (old != properties.values.end()) properties.values.erase(old);
        }
    });
    showProperties();
}

void PropertyTable::editValueOf(const QString& key) {
    const auto row = std::ranges::find(*shown_, key, &Row::key);
    if (row == shown_->end() || !hasFocus()) return;
    QTableWidgetItem* value = item(static_cast<int>(row - shown_->begin()), 1);
    setCurrentItem(value);
    editItem(value);
}

} // namespace spherefit::ui
