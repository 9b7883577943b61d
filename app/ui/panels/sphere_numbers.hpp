#pragma once

#include <QLabel>

#include "editor/workbench.hpp"
#include "ui/widgets/number_field.hpp"

namespace spherefit::ui {

/// The selected spheres' Vector4, beside the same centre and radius in model units; for capsules, their other end too.
class SphereNumbers : public QWidget {
public:
    explicit SphereNumbers(editor::Workbench& bench);

private:
    enum class Space { Percentages, Model };

    /// X, Y, Z and the radius, then the end's X, Y and Z.
    static constexpr int count = 7;
    static constexpr int radiusRow = 3;
    using Numbers = std::array<float, count>;

    static Numbers numbersOf(const editor::Draft& draft, const editor::PlacedShape& placed, Space space);
    void showNumbers();
    void change(Space space, int component, const NumberField::Change& change, NumberField::Phase phase);

    editor::Workbench& bench_;
    std::array<QLabel*, count> names_{};
    std::array<std::array<NumberField*, count>, 2> fields_{};
    std::optional<editor::Document::Transaction> transaction_;
};

} // namespace spherefit::ui
