#include "ui/library/library_table.hpp"

#include <QIcon>

#include "authoring/platform/paths.hpp"
#include "editor/library/thumbnail.hpp"
#include "editor/text/messages.hpp"
#include "editor/view/colors.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {
namespace {

using editor::Survey;
using Entry = editor::Library::Entry;

/// What a column is sorted by, where that is a number.
std::optional<double> figureOf(const Entry& entry, int column) {
    if (column == LibraryTable::Remark && entry.result) return static_cast<double>(entry.result->kind);
    if (entry.result && entry.result->tried) {
        if (column == LibraryTable::Agreement) return entry.result->tried->agreement;
        if (column == LibraryTable::Missed) return entry.result->tried->missed;
        if (column == LibraryTable::Zones) return std::nullopt;
    }
    if (!entry.survey) return std::nullopt;
    switch (column) {
        case LibraryTable::Status: return static_cast<double>(entry.survey->status);
        case LibraryTable::Shapes: return entry.survey->shapes.total();
        case LibraryTable::Agreement: return entry.survey->agreement;
        case LibraryTable::Missed: return entry.survey->missed;
        case LibraryTable::Zones: return entry.survey->zoneAgreement;
        default: return std::nullopt;
    }
}

QStringList remarksOn(const Entry& entry) {
    if (entry.activity != Entry::Activity::Idle)
        return {entry.activity == Entry::Activity::Working ? Text::tr("Working…") : Text::tr("Waiting…")};
    if (entry.result) return entry.result->lines;
    QStringList lines = entry.survey ? entry.survey->cause.split('\n') : QStringList();
    std::reverse(lines.begin(), lines.end()); // The cause before the file.
    return lines;
}

QVariant colorAt(const Entry& entry, int column) {
    const QColor muted(0x9aa3b2);
    const QColor& failed = editor::colors::axes[0];
    if (column == LibraryTable::Status && entry.survey)
        return std::array{failed, editor::colors::missed, muted,
                          editor::colors::axes[1]}[static_cast<std::size_t>(entry.survey->status)];
    if (column == LibraryTable::Remark && entry.result && entry.result->kind == editor::ChoreResult::Kind::Failed)
        return failed;
    return column == LibraryTable::Remark || column == LibraryTable::Status ? muted : QVariant();
}

QIcon pictureOf(const Entry& entry) {
    QImage image = entry.survey ? entry.survey->thumbnail : QImage();
    if (image.isNull()) {
        image = QImage(2 * editor::thumbnailSize, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
    }
    const QPixmap picture = QPixmap::fromImage(image);
    QIcon untinted(picture);
    untinted.addPixmap(picture, QIcon::Selected);
    return untinted;
}

bool isFigure(int column) {
    return column >= LibraryTable::Agreement && column <= LibraryTable::Zones;
}

} // namespace

QString nameOf(Survey::Status status) {
    switch (status) {
        case Survey::Status::Broken: return Text::tr("Broken");
        case Survey::Status::Stale: return Text::tr("Stale");
        case Survey::Status::Unfitted: return Text::tr("Unfitted");
        case Survey::Status::Fitted: break;
    }
    return Text::tr("Fitted");
}

LibraryTable::LibraryTable(const editor::Library& library, QObject* parent)
    : QAbstractTableModel(parent), library_(library) {
    connect(&library, &editor::Library::aboutToReset, this, &LibraryTable::beginResetModel);
    connect(&library, &editor::Library::wasReset, this, &LibraryTable::endResetModel);
    connect(&library, &editor::Library::entryChanged, this, [this](std::size_t row) {
        emit dataChanged(index(static_cast<int>(row), 0), index(static_cast<int>(row), ColumnCount - 1));
    });
}

int LibraryTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(library_.entries().size());
}

QString LibraryTable::pathAt(int row) const {
    const auto& [modelFile, specFile] = entryAt(row).files;
    // A spec that is not simply the model's is told by its own name.
    const bool goesByModel = specFile == std::filesystem::path(modelFile).replace_extension(".spheres.json");
    return toQt(authoring::wayTo(goesByModel ? modelFile : specFile, library_.folder()));
}

QString LibraryTable::textAt(int row, int column) const {
    const Entry& entry = entryAt(row);
    if (column == Name) {
        const QString path = pathAt(row);
        return path.contains('/') ? path.section('/', -1) + QChar::LineSeparator + path.section('/', 0, -2) + '/'
                                  : path;
    }
    if (column == Remark) return remarksOn(entry).join(' ').remove(toQt(library_.folder() / ""));
    if (column == Status) return entry.survey ? nameOf(entry.survey->status) : "…";
    const std::optional<double> figure = figureOf(entry, column);
    if (column != Shapes) return figure ? editor::percent(*figure) : QString();
    return figure > 0.0 ? entry.survey->shapes.text().replace(", ", QString(QChar::LineSeparator)) : QString();
}

QVariant LibraryTable::data(const QModelIndex& index, int role) const {
    const Entry& entry = entryAt(index.row());
    const int column = index.column();
    switch (role) {
        case Qt::DisplayRole: return textAt(index.row(), column);
        case Qt::DecorationRole: return column == Name ? pictureOf(entry) : QVariant();
        case Qt::ForegroundRole: return colorAt(entry, column);
        case Qt::TextAlignmentRole:
            return static_cast<int>((isFigure(column) ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::AlignVCenter);
        case Qt::ToolTipRole: {
            const QString tip = column == Name ? pathAt(index.row()) : remarksOn(entry).join('\n');
            return tip.isEmpty() ? QVariant() : asTip(tip);
        }
        default: return {};
    }
}

QVariant LibraryTable::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((isFigure(section) ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::AlignVCenter);
    if (role == Qt::ToolTipRole && isFigure(section)) return Text::tr("In the rest pose.");
    if (role != Qt::DisplayRole) return {};
    return QStringList{Text::tr("Model"),  Text::tr("State"), Text::tr("Shapes"), Text::tr("Agreement"),
                       Text::tr("Missed"), Text::tr("Zones"), Text::tr("Remarks")}[section];
}

LibraryFilter::LibraryFilter(LibraryTable& table) : QSortFilterProxyModel(&table), table_(table) {
    setSourceModel(&table);
}

void LibraryFilter::setWords(const QString& text) {
    words_ = text.split(' ', Qt::SkipEmptyParts);
    invalidate();
}

void LibraryFilter::setStatus(std::optional<Survey::Status> status) {
    status_ = status;
    invalidate();
}

bool LibraryFilter::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    const Entry& entry = table_.entryAt(row);
    // What a chore has just changed stays in view, with its result.
    if (status_ && !(entry.survey && entry.survey->status == status_) && !entry.result) return false;
    const QString path = table_.pathAt(row);
    return std::ranges::all_of(words_, [&](const QString& word) { return path.contains(word, Qt::CaseInsensitive); });
}

bool LibraryFilter::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const std::optional<double> one = figureOf(table_.entryAt(left.row()), left.column());
    const std::optional<double> other = figureOf(table_.entryAt(right.row()), right.column());
    // Those without a figure come last either way.
    if (one.has_value() != other.has_value()) return one.has_value() == (sortOrder() == Qt::AscendingOrder);
    return one != other ? one < other : comesBefore(table_.pathAt(left.row()), table_.pathAt(right.row()));
}

} // namespace spherefit::ui
