// The firing range's results as tables.
#pragma once

#include <QAbstractTableModel>

#include "editor/range/firing_range.hpp"

namespace spherefit::ui {

/// Newest first, and only the outcomes that are shown. A volley's clean misses are left out.
class ShotLog : public QAbstractTableModel {
public:
    ShotLog(const editor::FiringRange& range, QObject* parent) : QAbstractTableModel(parent), range_(range) {}

    void refresh();
    std::size_t shotAt(int row) const { return shots_[row]; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(shots_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const editor::FiringRange& range_;
    std::vector<std::size_t> shots_;
};

/// Hits, phantom hits and missed hits of each part that has any.
class PartTallies : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void refresh(const Spec& spec, const std::vector<editor::Tally>& tallies);

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 4; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<std::pair<QString, editor::Tally>> rows_;
};

} // namespace spherefit::ui
