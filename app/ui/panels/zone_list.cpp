#include "ui/panels/zone_list.hpp"

#include <QtWidgets>

#include "editor/document/edits.hpp"
#include "editor/document/zone_edits.hpp"
#include "editor/text/messages.hpp"
#include "editor/text/property_text.hpp"
#include "ui/widgets/typing.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {
namespace {

constexpr int memberRole = Qt::UserRole;
constexpr int subtitleRole = Qt::UserRole + 1;

/// A zone's row has a second line, which runs under all its cells.
class ZoneDelegate final : public TypingDelegate {
public:
    using TypingDelegate::TypingDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {0, (index.parent().isValid() ? 1 : 2) * (option.fontMetrics.height() + 6)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.parent().isValid()) return TypingDelegate::paint(painter, option, index);
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
        QStyleOptionViewItem upper = firstLineOf(option);
        upper.state &= ~(QStyle::State_Selected | QStyle::State_MouseOver | QStyle::State_HasFocus);
        if (index.column() == ZoneList::Damage && index.flags().testFlag(Qt::ItemIsEditable))
            painter->fillRect(upper.rect.adjusted(4, 2, -2, 0), QColor(0, 0, 0, 70));
        TypingDelegate::paint(painter, upper, index);
        if (index.column() != ZoneList::Agreement) return;
        const QRect lower(QPoint(40, upper.rect.bottom()), option.rect.bottomRight());
        painter->setPen(option.palette.placeholderText().color());
        painter->drawText(
            lower, Qt::AlignTop,
            option.fontMetrics.elidedText(index.data(subtitleRole).toString(), Qt::ElideRight, lower.width()));
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override {
        TypingDelegate::updateEditorGeometry(editor, firstLineOf(option), index);
    }

private:
    static QStyleOptionViewItem firstLineOf(QStyleOptionViewItem option) {
        option.rect.setHeight(option.fontMetrics.height() + 6);
        return option;
    }
};

} // namespace

ZoneList::ZoneList(editor::Workbench& bench) : bench_(bench) {
    setAccessibleName(Text::tr("Zones"));
    setItemDelegate(new ZoneDelegate(this));
    setHeaderLabels({Text::tr("Zone"), Text::tr("Damage"), Text::tr("Score")});
    headerItem()->setToolTip(Damage,
                             asTip(Text::tr("The zone's property “damage”, for your game to read from a hit.")));
    headerItem()->setToolTip(
        Agreement, asTip(Text::tr("Of the bullets that strike the zone or count for it, those that do both.")));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    for (const int column : {Damage, Agreement})
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    setIndentation(16);
    setExpandsOnDoubleClick(false);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragDrop);
    setDropIndicatorShown(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(&bench.document, &editor::Document::specChanged, this, &ZoneList::showZones);
    connect(&bench.score, &editor::LiveScore::changed, this, &ZoneList::showScores);
    connect(this, &QTreeWidget::itemChanged, this, &ZoneList::take);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &ZoneList::takeSelection);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (column == Damage && state() != EditingState && item->flags().testFlag(Qt::ItemIsEditable))
            editItem(item, column);
    });
    showZones();
    showScores();
}

std::string ZoneList::zoneOf(const QTreeWidgetItem* item) const {
    if (item == nullptr) return {};
    const int row = indexFromItem(item->parent() != nullptr ? item->parent() : item).row();
    return std::cmp_less(row, groups_.size()) && row >= 0 ? groups_[row].zone : std::string();
}

void ZoneList::editNewestZone() {
    QTreeWidgetItem* newest = topLevelItem(static_cast<int>(bench_.document.spec().zones.size()) - 1);
    if (newest == nullptr) return;
    setFocus();
    setCurrentItem(newest, Name);
    editItem(newest, Name);
}

std::vector<ZoneList::Group> ZoneList::currentGroups() const {
    const Spec& spec = bench_.document.spec();
    std::vector<Group> groups;
    for (const ZoneSpec& zone : spec.zones) groups.push_back({zone.name});
    groups.emplace_back();
    for (const PartSpec& part : spec.parts) {
        if (!part.enabled) continue;
        groups[authoring::zoneIndexOf(spec, part)].members.push_back({part.tag, toQt(part.name)});
        for (std::size_t index = 0; index < part.spheres.size(); ++index)
            if (const ZoneSpec* zone = findZone(spec, part.spheres[index].zone))
                groups[zone - spec.zones.data()].members.push_back(
                    {part.spheres[index].tag, editor::nameOf(part, index), false});
    }
    if (groups.back().members.empty()) groups.pop_back();
    return groups;
}

void ZoneList::rebuild(std::vector<Group> groups) {
    // The rows of zones stay, since one of them may be in the middle of being edited.
    while (std::cmp_greater(topLevelItemCount(), groups.size())) delete topLevelItem(topLevelItemCount() - 1);
    for (std::size_t row = 0; row < groups.size(); ++row) {
        if (std::cmp_equal(topLevelItemCount(), row)) addTopLevelItem(new QTreeWidgetItem);
        QTreeWidgetItem* item = topLevelItem(static_cast<int>(row));
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDropEnabled |
                       (groups[row].zone.empty() ? Qt::NoItemFlags : Qt::ItemIsEditable));
        for (const int column : {Damage, Agreement}) item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        if (row < groups_.size() && groups_[row].members == groups[row].members) continue;
        qDeleteAll(item->takeChildren());
        for (const Member& member : groups[row].members) {
            auto* child = new QTreeWidgetItem(item, {member.name});
            child->setData(Name, memberRole, QVariant::fromValue<qulonglong>(member.id));
            child->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled | Qt::ItemIsDropEnabled);
            child->setFirstColumnSpanned(true);
            if (!member.isPart) child->setIcon(Name, icon("shoot"));
        }
    }
    groups_ = std::move(groups);
}

void ZoneList::showZones() {
    const QScopedValueRollback guard(updating_, true);
    const Spec& spec = bench_.document.spec();
    if (std::vector<Group> groups = currentGroups(); groups != groups_) rebuild(std::move(groups));
    for (std::size_t row = 0; row < groups_.size(); ++row) {
        QTreeWidgetItem& item = *topLevelItem(static_cast<int>(row));
        const Color color = editor::colorOfZone(spec, groups_[row].zone);
        item.setText(Name, editor::nameOfZone(spec, row));
        if (item.data(Name, memberRole) != toQt(color)) item.setIcon(Name, swatch(toQt(color), false));
        item.setData(Name, memberRole, toQt(color));
        const bool hasDamage = row < spec.zones.size() && spec.zones[row].properties.values.contains(editor::damageKey);
        item.setText(Damage,
                     hasDamage ? editor::textOf(spec.zones[row].properties.values.at(editor::damageKey)) : QString());
    }
}

void ZoneList::showScores() {
    const QScopedValueRollback guard(updating_, true);
    const std::optional<authoring::ZoneScore>& score = bench_.score.zones();
    for (int row = 0; row < topLevelItemCount(); ++row) {
        const authoring::ZoneScore::Zone* zone = score ? score->find(row) : nullptr;
        QString subtitle;
        if (zone != nullptr && zone->confusedWith && zone->confusion >= 0.005)
            subtitle = Text::tr("%1 confused with %2")
                           .arg(editor::wholePercent(zone->confusion),
                                editor::nameOfZone(bench_.document.spec(), *zone->confusedWith));
        else if (topLevelItem(row)->childCount() == 0)
            subtitle = Text::tr("Drag parts here");
        topLevelItem(row)->setText(Agreement, zone != nullptr ? editor::wholePercent(zone->agreement) : QString());
        topLevelItem(row)->setData(Agreement, subtitleRole, subtitle);
    }
    viewport()->update();
}

void ZoneList::take(QTreeWidgetItem* item, int column) {
    if (updating_) return;
    const std::string zone = zoneOf(item);
    const QString text = item->text(column).trimmed();
    if (column == Name && !text.isEmpty()) editor::renameZone(bench_.document, zone, text.toStdString());
    if (column == Damage)
        editor::changeZone(bench_.document, Text::tr("Change properties"), zone, [&](ZoneSpec& changed) {
            if (text.isEmpty())
                changed.properties.values.erase(editor::damageKey);
            else
                changed.properties.values[editor::damageKey] = editor::propertyFrom(text);
        });
    showZones();
}

void ZoneList::takeSelection() {
    if (updating_) return;
    editor::Selection selection;
    for (const QTreeWidgetItem* item : selectedItems())
        if (item->parent() != nullptr) selection.push_back(item->data(Name, memberRole).toULongLong());
    if (!selection.empty()) bench_.document.select(std::move(selection));
}

bool ZoneList::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    return index.column() != Agreement && QTreeWidget::edit(index, trigger, event);
}

void ZoneList::dragMoveEvent(QDragMoveEvent* event) {
    QTreeWidget::dragMoveEvent(event);
    QTreeWidgetItem* item = itemAt(event->position().toPoint());
    event->setAccepted(item != nullptr);
    if (item != nullptr) setCurrentItem(item->parent() != nullptr ? item->parent() : item);
}

void ZoneList::dropEvent(QDropEvent* event) {
    const QTreeWidgetItem* item = itemAt(event->position().toPoint());
    event->setDropAction(Qt::IgnoreAction);
    setState(NoState);
    if (item == nullptr) return;
    // Whichever list the drag came from, it is of what the document has selected.
    QTimer::singleShot(0, this, [this, zone = zoneOf(item)] {
        editor::setZone(bench_.document, bench_.document.draft().selection, zone);
    });
}

/// Delete removes the zone here, and not the selected shapes.
bool ZoneList::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const bool isOnZone = currentItem() != nullptr && currentItem()->parent() == nullptr;
    if (!isKey || !isOnZone || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete)
        return QTreeWidget::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress) editor::renameZone(bench_.document, currentZone(), "");
    return true;
}

} // namespace spherefit::ui
