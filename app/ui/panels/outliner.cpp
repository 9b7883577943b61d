#include "ui/panels/outliner.hpp"

#include <QDropEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>

#include "authoring/parts/set_roles.hpp"
#include "editor/document/edits.hpp"
#include "editor/text/messages.hpp"
#include "spherefit/sets.hpp"
#include "ui/widgets/typing.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {
namespace {

using editor::Id;

Id idOf(const QTreeWidgetItem* item) {
    return item->data(Outliner::Name, Qt::UserRole).toULongLong();
}

/// All of a rig's joints start with its namespace, such as "mixamorig:", so it is their ends that must show.
class NameDelegate final : public TypingDelegate {
public:
    using TypingDelegate::TypingDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        TypingDelegate::initStyleOption(option, index);
        if (option->text.contains(':')) option->textElideMode = Qt::ElideLeft;
    }
};

/// A skinned mesh is shared out among its joints' parts, so it has no row of its own.
QWidget* meshButton(editor::Workbench& bench) {
    QPushButton* button = menuButton(Text::tr("Meshes"), [&bench](QMenu* menu) {
        const std::vector<model::SourceMesh>& sources = bench.document.asset()->model.sources;
        const bool isLast = std::ranges::count(sources, false, &model::SourceMesh::isLeftOut) == 1;
        for (const bool isSkinned : {true, false}) {
            for (const model::SourceMesh& source : sources) {
                if (source.isSkinned != isSkinned) continue;
                QAction* action = menu->addAction(asCaption(toQt(source.name)), [&bench, source] {
                    bench.session.chooseMeshes({{source.name, source.isLeftOut}});
                });
                action->setCheckable(true);
                action->setChecked(!source.isLeftOut);
                action->setEnabled(source.isLeftOut || !isLast);
            }
            menu->addSeparator();
        }
    });
    button->setToolTip(asTip(Text::tr("Untick a mesh, such as a cape, to leave it out of the fit and the score.")));
    const auto show = [button, &document = bench.document] {
        const std::vector<model::SourceMesh>& sources = document.asset()->model.sources;
        const auto hasNoRow = [](const model::SourceMesh& source) { return source.isSkinned || source.isLeftOut; };
        button->setHidden(sources.size() < 2 || std::ranges::none_of(sources, hasNoRow));
    };
    keepShown(button, show, bench.document, &editor::Document::assetChanged);
    return button;
}

} // namespace

/// Dropping spheres on a part moves them there, and only names can be typed over.
class Outliner::Tree : public QTreeWidget {
public:
    explicit Tree(editor::Document& document) : document_(document) {}

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override {
        return (index.column() == Name || trigger == EditKeyPressed) &&
               QTreeWidget::edit(index.siblingAtColumn(Name), trigger, event);
    }

    void dropEvent(QDropEvent* event) override {
        const QTreeWidgetItem* item = itemAt(event->position().toPoint());
        event->setDropAction(Qt::IgnoreAction);
        if (item == nullptr || document_.draft().selectedSpheres().empty()) return;
        const Id part = idOf(item->parent() != nullptr ? item->parent() : item);
        QTimer::singleShot(0, this, [this, part] { editor::moveSelectionToPart(document_, part); });
    }

private:
    editor::Document& document_;
};

Outliner::Outliner(editor::Workbench& bench)
    : bench_(bench), filter_(searchField(Text::tr("Filter by name"))), tree_(new Tree(bench.document)) {
    filter_->setClearButtonEnabled(true);
    tree_->setAccessibleName(Text::tr("Parts and spheres"));
    tree_->setItemDelegate(new NameDelegate(tree_));
    tree_->setColumnCount(4);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(16);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setDragDropMode(QAbstractItemView::DragDrop);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setMinimumSectionSize(20);
    tree_->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    tree_->setColumnWidth(Agreement, fontMetrics().horizontalAdvance("100 %") + 8);
    tree_->setColumnWidth(Switch, 22);
    tree_->setColumnWidth(Eye, 26);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 4, 2);
    layout->addLayout(row({filter_, meshButton(bench)}));
    layout->addWidget(tree_);

    editor::Document& document = bench.document;
    for (const auto signal :
         {&editor::Document::specChanged, &editor::Document::visibilityChanged, &editor::Document::assetChanged})
        connect(&document, signal, this, &Outliner::showRows);
    connect(&document, &editor::Document::wasReset, filter_, &QLineEdit::clear);
    connect(&document, &editor::Document::selectionChanged, this, &Outliner::showSelection);
    connect(&bench, &editor::Workbench::optionsChanged, this, &Outliner::showRows);
    connect(&bench.score, &editor::LiveScore::changed, this, &Outliner::showRows);
    connect(&bench.score, &editor::LiveScore::changed, this, &Outliner::showScores);
    connect(filter_, &QLineEdit::textChanged, this, &Outliner::applyFilter);
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, &Outliner::takeSelection);
    connect(tree_, &QTreeWidget::itemClicked, this, &Outliner::clicked);
    connect(tree_, &QTreeWidget::customContextMenuRequested, this,
            [this](QPoint at) { emit menuWanted(tree_->viewport()->mapToGlobal(at)); });
    connect(tree_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item, int column) {
        if (!updating_ && column == Name) editor::rename(bench_.document, idOf(item), item->text(Name));
    });
    showRows();
}

std::vector<Outliner::Row> Outliner::currentRows() const {
    const editor::Document& document = bench_.document;
    const std::unordered_set<Id> unreachable(bench_.score.unreachable().begin(), bench_.score.unreachable().end());
    std::vector<Row> rows;
    for (std::size_t index = 0; const PartSpec& part : document.spec().parts) {
        const bool isDimmed = !part.enabled || document.isHidden(part.tag);
        rows.push_back({part.tag, true, toQt(part.name), bench_.colorOf(part), part.enabled,
                        document.isHidden(part.tag), isDimmed, document.isOrphan(index++)});
        for (std::size_t number = 0; const SphereSpec& sphere : part.spheres)
            rows.push_back({sphere.tag, false, editor::nameOf(part, number++), bench_.colorOf(part, sphere),
                            sphere.locked, document.isHidden(sphere.tag), isDimmed || document.isHidden(sphere.tag),
                            false, unreachable.contains(sphere.tag)});
    }
    return rows;
}

void Outliner::rebuild(const std::vector<Row>& rows) {
    std::unordered_map<Id, bool> expanded;
    for (const QTreeWidgetItem* item : items_) expanded[idOf(item)] = item->isExpanded();
    const int scrolled = tree_->verticalScrollBar()->value();
    tree_->clear();
    items_.clear();
    QList<QTreeWidgetItem*> parts;
    for (const Row& row : rows) {
        QTreeWidgetItem* item = items_.emplace_back(row.isPart ? parts.emplace_back(new QTreeWidgetItem)
                                                               : new QTreeWidgetItem(parts.back()));
        item->setData(Name, Qt::UserRole, QVariant::fromValue<qulonglong>(row.id));
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDropEnabled |
                       Qt::ItemIsDragEnabled);
        item->setTextAlignment(Agreement, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(Agreement, palette().placeholderText());
    }
    tree_->addTopLevelItems(parts);
    for (QTreeWidgetItem* part : parts)
        part->setExpanded(expanded.emplace(idOf(part), parts.size() <= 4).first->second);
    tree_->doItemsLayout();
    tree_->verticalScrollBar()->setValue(scrolled);
}

void Outliner::showRows() {
    std::vector<Row> rows = currentRows();
    if (rows == rows_) return;
    const auto isSameItem = [](const Row& a, const Row& b) { return a.id == b.id && a.isPart == b.isPart; };
    const bool isRebuilt = !std::ranges::equal(rows, rows_, isSameItem);
    {
        const QScopedValueRollback guard(updating_, true);
        if (isRebuilt) rebuild(rows);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const Row& row = rows[index];
            if (!isRebuilt && row == rows_[index]) continue;
            QTreeWidgetItem& item = *items_[index];
            item.setText(Name, row.name);
            item.setToolTip(Name, asTip(row.isUnreachable ? row.name + '\n' + editor::unreachableText() : row.name));
            item.setIcon(Name,
                         row.isOrphan || row.isUnreachable ? icon("warning") : swatch(toQt(row.color), !row.isPart));
            item.setForeground(Name,
                               palette().brush(row.isDimmed ? QPalette::Disabled : QPalette::Active, QPalette::Text));
            item.setIcon(Switch,
                         row.isPart ? icon(row.isOn ? "enabled" : "disabled") : icon(row.isOn ? "locked" : "unlocked"));
            item.setToolTip(Switch, row.isPart ? Text::tr("Enabled: the part collides, and is scored and fitted")
                                               : Text::tr("Locked: auto-fit leaves the sphere alone"));
            item.setIcon(Eye, icon(row.isHidden ? "hidden" : "shown"));
            item.setToolTip(Eye, Text::tr("Show or hide, in the editor only"));
        }
    }
    rows_ = std::move(rows);
    if (!isRebuilt) return;
    applyFilter();
    showSelection();
    showScores();
}

void Outliner::showSelection() {
    if (updating_) return;
    const QScopedValueRollback guard(updating_, true);
    const editor::Selection& selection = bench_.document.draft().selection;
    const std::unordered_set<Id> selected(selection.begin(), selection.end());
    for (QTreeWidgetItem* item : items_) {
        if (item->isSelected() != selected.contains(idOf(item))) item->setSelected(!item->isSelected());
        if (selection.empty() || idOf(item) != selection.back()) continue;
        tree_->setCurrentItem(item, Name, QItemSelectionModel::NoUpdate);
        tree_->scrollToItem(item);
    }
}

void Outliner::takeSelection() {
    if (updating_) return;
    editor::Selection selection;
    for (const QTreeWidgetItem* item : tree_->selectedItems()) selection.push_back(idOf(item));
    bench_.document.finishTyping();
    const QScopedValueRollback guard(updating_, true);
    bench_.document.select(std::move(selection));
}

void Outliner::showScores() {
    const QScopedValueRollback guard(updating_, true);
    std::unordered_set<Id> switchedOff;
    if (usesSets(bench_.document.spec()))
        for (const Spec spec = bench_.document.posedSpec(); const PartSpec& part : spec.parts)
            if (!part.spheres.empty() && std::ranges::none_of(part.spheres, [&](const SphereSpec& shape) {
                    return authoring::stopsBullets(spec, part, shape);
                }))
                switchedOff.insert(part.tag);
    for (int index = 0; index < tree_->topLevelItemCount(); ++index) {
        QTreeWidgetItem& item = *tree_->topLevelItem(index);
        const std::optional<fit::Score> score = bench_.score.ofPart(idOf(&item));
        item.setText(Agreement, !score                              ? QString()
                                : switchedOff.contains(idOf(&item)) ? Text::tr("off")
                                                                    : editor::wholePercent(score->agreement));
        item.setToolTip(Agreement, Text::tr("Agreement of the part's spheres with its own mesh"));
    }
}

void Outliner::applyFilter() {
    const QString wanted = filter_->text().trimmed();
    const auto matches = [&](const QTreeWidgetItem* item) {
        return item->text(Name).contains(wanted, Qt::CaseInsensitive);
    };
    for (int index = 0; index < tree_->topLevelItemCount(); ++index) {
        QTreeWidgetItem* part = tree_->topLevelItem(index);
        bool hasMatch = false;
        for (int child = 0; child < part->childCount(); ++child) {
            // Looking for a mesh called Sphere must not bring up every part's default sphere.
            const bool isNamed = part->child(child)->text(Name) != Text::tr("Default sphere");
            const bool isShown = matches(part) || (isNamed && matches(part->child(child)));
            if (part->child(child)->isHidden() == isShown) part->child(child)->setHidden(!isShown);
            hasMatch |= isShown;
        }
        if (part->isHidden() == (hasMatch || matches(part))) part->setHidden(!part->isHidden());
        if (hasMatch && !matches(part)) part->setExpanded(true);
    }
}

void Outliner::clicked(const QTreeWidgetItem* item, int column) {
    const auto found = std::ranges::find(rows_, idOf(item), &Row::id);
    const Row row = *found;
    const editor::Selection ids{row.id};
    if (column == Eye) bench_.document.setHidden(ids, !row.isHidden);
    if (column == Switch) (row.isPart ? editor::setEnabled : editor::setLocked)(bench_.document, ids, !row.isOn);
}

} // namespace spherefit::ui
