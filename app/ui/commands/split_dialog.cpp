#include "ui/commands/dialogs.hpp"

#include <QtWidgets>

#include "editor/document/edits.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {
namespace {

constexpr int meshRole = Qt::UserRole;

class NodeItem final : public QTreeWidgetItem {
public:
    using QTreeWidgetItem::QTreeWidgetItem;

    bool operator<(const QTreeWidgetItem& other) const override { return comesBefore(text(0), other.text(0)); }
};

/// The links of a track hang side by side from one joint, and only their names say which belong together.
void groupNumbered(QTreeWidgetItem& parent) {
    static const QRegularExpression number("[ ._-]?[0-9]+");
    std::map<QString, QList<QTreeWidgetItem*>> byStem;
    for (int index = 0; index < parent.childCount(); ++index) {
        groupNumbered(*parent.child(index));
        byStem[parent.child(index)->text(0).remove(number)] << parent.child(index);
    }
    for (const auto& [stem, members] : byStem) {
        if (members.size() < 3 || byStem.size() == 1) continue;
        for (QTreeWidgetItem* member : members) parent.removeChild(member);
        (new NodeItem(&parent, {stem}))->addChildren(members);
    }
}

class SplitDialog final : public QDialog {
public:
    SplitDialog(editor::Document& document, std::size_t part, QWidget* window) : QDialog(window), document_(document) {
        setWindowTitle(Text::tr("Split off"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(420, 520);
        tree_->setAccessibleName(windowTitle());
        tree_->setHeaderHidden(true);
        tree_->setIndentation(16);
        tree_->setStyleSheet("QTreeView::item { padding: 4px 0; }");
        tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        fillTree(part);
        withBranch_->setChecked(true);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* split = buttons->addButton(windowTitle(), QDialogButtonBox::AcceptRole);
        split->setProperty("primary", true);
        QLabel* summary = mutedLabel();
        const auto showChoice = [=, this, all = document.binding().meshesOfPart[part].size()] {
            const std::size_t count = chosenMeshes().size();
            split->setEnabled(count > 0 && count < all);
            summary->setText(count == 0 ? Text::tr("Choose what becomes a part of its own.")
                                        : Text::tr("The new part gets %1 of %2 meshes.").arg(count).arg(all));
        };
        showChoice();
        connect(tree_, &QTreeWidget::itemSelectionChanged, this, showChoice);
        connect(withBranch_, &QCheckBox::clicked, this, showChoice);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] {
            editor::splitOffMeshes(document_, chosenMeshes(), tree_->selectedItems().front()->text(0));
            accept();
        });
        // The model may be read again meanwhile.
        connect(&document, &editor::Document::assetChanged, this, &QDialog::reject);

        auto* layout = new QVBoxLayout(this);
        for (QWidget* widget : std::initializer_list<QWidget*>{tree_, withBranch_, summary, buttons})
            layout->addWidget(widget);
    }

private:
    void fillTree(std::size_t part) {
        const model::Model& model = document_.asset()->model;
        const std::optional<model::Index> own = model.findNode(document_.spec().parts[part].node);
        std::vector<std::optional<model::Index>> meshOn(model.nodes.size());
        std::vector<int> meshesBelow(model.nodes.size());
        for (const model::Index mesh : document_.binding().meshesOfPart[part]) {
            if (model.meshes[mesh].node == own) continue;
            meshOn[model.meshes[mesh].node] = mesh;
            for (std::optional node = model.meshes[mesh].node; node; node = model.nodes[*node].parent)
                ++meshesBelow[*node];
        }

        // What is above all of them is no branch of its own.
        const auto all = std::ranges::count_if(meshOn, [](const auto& mesh) { return mesh.has_value(); });
        std::vector<QTreeWidgetItem*> items;
        for (std::size_t index = 0; const model::Node& node : model.nodes) {
            QTreeWidgetItem* above = node.parent ? items[*node.parent] : tree_->invisibleRootItem();
            const std::optional<model::Index> mesh = meshOn[index];
            const int below = meshesBelow[index++];
            const bool isShown = mesh || (below > 1 && below < all && !node.path.empty());
            items.push_back(isShown ? new NodeItem(above, {toQt(mesh ? model.meshes[*mesh].name : node.name)}) : above);
            if (mesh) items.back()->setData(0, meshRole, *mesh);
        }
        groupNumbered(*tree_->invisibleRootItem());
        tree_->sortItems(0, Qt::AscendingOrder);
        if (tree_->topLevelItemCount() == 1) tree_->expandToDepth(0);
    }

    std::vector<model::Index> chosenMeshes() const {
        std::set<model::Index> meshes;
        QList<QTreeWidgetItem*> open = tree_->selectedItems();
        while (!open.isEmpty()) {
            const QTreeWidgetItem* item = open.takeLast();
            const bool hasMesh = item->data(0, meshRole).isValid();
            if (hasMesh) meshes.insert(item->data(0, meshRole).toUInt());
            for (int child = 0; child < item->childCount() && (withBranch_->isChecked() || !hasMesh); ++child)
                open << item->child(child);
        }
        return {meshes.begin(), meshes.end()};
    }

    editor::Document& document_;
    QTreeWidget* tree_ = new QTreeWidget;
    QCheckBox* withBranch_ = new QCheckBox(Text::tr("With all that is below"));
};

} // namespace

void openSplitDialog(editor::Document& document, std::size_t part, QWidget* window) {
    (new SplitDialog(document, part, window))->open();
}

} // namespace spherefit::ui
