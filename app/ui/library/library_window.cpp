#include "ui/panels/panels.hpp"

#include <QtWidgets>

#include "authoring/files/spec_file.hpp"
#include "editor/library/thumbnail.hpp"
#include "ui/library/chore_buttons.hpp"
#include "ui/library/library_table.hpp"

namespace spherefit::ui {
namespace {

QString summaryOf(const editor::Library& library) {
    using Kind = editor::ChoreResult::Kind;
    const std::vector<editor::Library::Entry>& entries = library.entries();
    if (library.isWorking()) return Text::tr("%1 of %2 done").arg(library.progress().done).arg(library.progress().all);
    if (entries.empty())
        return library.isSurveying() ? Text::tr("Looking…") : Text::tr("There is no model in this folder.");

    QString summary = Text::tr("%n model(s)", nullptr, static_cast<int>(entries.size()));
    const auto ended = [&](Kind kind) {
        return std::ranges::count_if(entries,
                                     [&](const auto& entry) { return entry.result && entry.result->kind == kind; });
    };
    if (library.progress().all > 0)
        summary += " · " + Text::tr("%1 done, %2 skipped, %3 failed")
                               .arg(ended(Kind::Done))
                               .arg(ended(Kind::Skipped))
                               .arg(ended(Kind::Failed));
    if (const auto unseen = std::ranges::count_if(entries, [](const auto& entry) { return !entry.survey; }); unseen > 0)
        summary += " · " + Text::tr("%1 still to measure").arg(unseen);
    return summary;
}

class LibraryWindow final : public QWidget {
public:
    LibraryWindow(editor::Library& library, FileActions& files, QWidget* editor)
        : QWidget(editor, Qt::Window),
          library_(library),
          table_(new LibraryTable(library, this)),
          filter_(new LibraryFilter(*table_)),
          list_(new QTreeView) {
        setObjectName("library");
        resize(QSize(1120, 700).boundedTo(screen()->availableSize()));
        buildList();
        auto* chores = new ChoreButtons(library, [this] { return selection(); });
        connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, chores, &ChoreButtons::showState);
        connect(list_, &QTreeView::activated, this, [this, &files, editor](const QModelIndex& index) {
            const auto [modelFile, specFile] = filesAt(index);
            std::error_code ignored;
            const bool goesByModel = exists(modelFile, ignored) && specFile == authoring::specFileFor(modelFile);
            editor->raise();
            editor->activateWindow();
            files.open(goesByModel ? modelFile : specFile);
        });
        connect(&library, &editor::Library::failed, this,
                [this](const QString& message) { showError(this, Text::tr("Nothing was changed."), message); });

        auto* layout = new QVBoxLayout(this);
        layout->addLayout(buildFilters(files));
        layout->addWidget(list_, 1);
        QHBoxLayout* bottom = row({buildSummary(), chores});
        bottom->setStretch(0, 1);
        layout->addLayout(bottom);
        list_->setFocus();
    }

protected:
    void changeEvent(QEvent* event) override {
        // The artist comes back from exporting a model.
        if (event->type() == QEvent::ActivationChange && isActiveWindow()) library_.refresh();
        QWidget::changeEvent(event);
    }

private:
    QLayout* buildFilters(FileActions& files) {
        auto* folder = new QPushButton(icon("open"), Text::tr("Open a folder…"));
        connect(folder, &QPushButton::clicked, &files, &FileActions::chooseFolder);

        QLineEdit* words = searchField(Text::tr("Filter by name"));
        words->setClearButtonEnabled(true);
        connect(words, &QLineEdit::textChanged, filter_, &LibraryFilter::setWords);
        new QShortcut(QKeySequence::Find, this, words, qOverload<>(&QWidget::setFocus));

        using Status = editor::Survey::Status;
        QComboBox* status = comboOf(Text::tr("State"), {Text::tr("In any state")});
        status->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        for (const Status one : {Status::Broken, Status::Stale, Status::Unfitted, Status::Fitted})
            status->addItem(nameOf(one));
        connect(status, &QComboBox::currentIndexChanged, this, [this](int index) {
            filter_->setStatus(index > 0 ? std::optional(static_cast<Status>(index - 1)) : std::nullopt);
        });
        return row({folder, words, status});
    }

    void buildList() {
        list_->setAccessibleName(Text::tr("Models"));
        list_->setModel(filter_);
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->setWordWrap(true);
        list_->setIconSize(editor::thumbnailSize);
        list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        list_->setSortingEnabled(true);
        list_->sortByColumn(LibraryTable::Name, Qt::AscendingOrder);
        for (int column = LibraryTable::Name; column < LibraryTable::Remark; ++column)
            list_->setColumnWidth(column, column == LibraryTable::Name
                                              ? 300
                                              : std::max(column == LibraryTable::Shapes ? 110 : 90,
                                                         list_->header()->sectionSizeHint(column) + 12));

        connect(filter_, &QAbstractItemModel::modelAboutToBeReset, this,
                [this] { selectedBeforeReset_ = selection(); });
        connect(&library_, &editor::Library::wasReset, this,
                [this] { select(std::exchange(selectedBeforeReset_, {})); });
    }

    QWidget* buildSummary() {
        auto* summary = new ElidedLabel;
        summary->setAccessibleName(Text::tr("Summary"));
        const auto show = [this, summary] {
            const bool wantsSelection =
                !library_.entries().empty() && !library_.isWorking() && !list_->selectionModel()->hasSelection();
            summary->setText(
                summaryOf(library_) +
                (wantsSelection ? " · " + Text::tr("Select some to work on, or double-click one to edit it.") : ""));
            setWindowTitle(toQt(library_.folder().filename()).replace("[*]", "[*][*]") + " – " + Text::tr("Library"));
        };
        keepShown(this, show, library_, &editor::Library::stateChanged, &editor::Library::entryChanged);
        connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, show);
        return summary;
    }

    const editor::ModelFiles& filesAt(const QModelIndex& index) const {
        return table_->entryAt(filter_->mapToSource(index).row()).files;
    }

    /// In the order shown.
    std::vector<editor::ModelFiles> selection() const {
        QModelIndexList rows = list_->selectionModel()->selectedRows();
        std::sort(rows.begin(), rows.end());
        std::vector<editor::ModelFiles> chosen;
        for (const QModelIndex& index : rows) chosen.push_back(filesAt(index));
        return chosen;
    }

    void select(const std::vector<editor::ModelFiles>& wanted) {
        const std::set<editor::ModelFiles> lookup(wanted.begin(), wanted.end());
        QItemSelection rows;
        for (int line = 0; line < filter_->rowCount(); ++line)
            if (const QModelIndex index = filter_->index(line, 0); lookup.contains(filesAt(index)))
                rows.select(index, index);
        list_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }

    editor::Library& library_;
    LibraryTable* table_;
    LibraryFilter* filter_;
    QTreeView* list_;
    std::vector<editor::ModelFiles> selectedBeforeReset_;
};

} // namespace

QWidget* makeLibraryWindow(editor::Library& library, FileActions& files, QWidget* editor) {
    return new LibraryWindow(library, files, editor);
}

} // namespace spherefit::ui
