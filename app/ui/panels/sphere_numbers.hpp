#pragma once

#include "editor/workbench.hpp"
#include "ui/widgets/number_field.hpp"

namespace spherefit::ui {

/// The selected spheres' Vector4, beside the same centre and radius in model units.
class SphereNumbers : public QWidget {
public:
    explicit SphereNumbers(editor::Workbench& bench);

private:
    enum class Space { Percentages, Model };

    void showNumbers();
    void change(Space space, int component, const NumberField::Change& change, NumberField::Phase phase);

    editor::Workbench& bench_;
    std::array<std::array<NumberField*, 4>, 2> fields_{};
    std::optional<editor::Document::Transaction> transaction_;
};

} // namespace spherefit::ui
