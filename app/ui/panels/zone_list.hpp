#pragma once

#include <QTreeWidget>

#include "editor/workbench.hpp"

namespace spherefit::ui {

/// The zones with their damage and score, each over its parts and weak points. What is dropped on one joins it.
class ZoneList : public QTreeWidget {
public:
    enum Column { Name, Damage, Agreement };

    explicit ZoneList(editor::Workbench& bench);

    /// That of the current row; empty for none.
    std::string currentZone() const { return zoneOf(currentItem()); }

    /// Opens its name for typing.
    void editNewestZone();

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Member {
        editor::Id id = 0;
        QString name;
        bool isPart = true;

        bool operator==(const Member&) const = default;
    };

    struct Group {
        std::string zone;
        std::vector<Member> members;

        bool operator==(const Group&) const = default;
    };

    std::vector<Group> currentGroups() const;
    std::string zoneOf(const QTreeWidgetItem* item) const;
    void showZones();
    void rebuild(std::vector<Group> groups);
    void showScores();
    void take(QTreeWidgetItem* item, int column);
    void takeSelection();

    editor::Workbench& bench_;
    std::vector<Group> groups_;
    bool updating_ = false;
};

} // namespace spherefit::ui
