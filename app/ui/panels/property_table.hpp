#pragma once

#include <QTableWidget>

#include "editor/document/document.hpp"

namespace spherefit::ui {

/// The `properties` of all that is selected. The last row adds one, and an emptied name removes one.
class PropertyTable : public QTableWidget {
public:
    explicit PropertyTable(editor::Document& document);

private:
    void showProperties();
    void take(int row, int column);

    editor::Document& document_;
    std::optional<std::vector<std::pair<QString, std::optional<QString>>>> shown_;
};

} // namespace spherefit::ui
