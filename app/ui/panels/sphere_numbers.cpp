#include "ui/panels/sphere_numbers.hpp"

#include <QGridLayout>

#include "editor/view/colors.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {

SphereNumbers::SphereNumbers(editor::Workbench& bench) : bench_(bench) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    const std::array headings{Text::tr("Vector4"), Text::tr("Model units")};
    const std::array tips{Text::tr("Fractions of the part's default sphere, as the spec stores them: 0.5 is its "
                                   "middle. Type, or drag sideways."),
                          Text::tr("The same sphere in model space. Type, or drag sideways.")};
    const QStringList names{"X", "Y", "Z", Text::tr("Radius")};
    for (int component = 0; component < 4; ++component) {
        QLabel* name = label(names[component]);
        if (component < 3) name->setStyleSheet("color: " + editor::colors::axes[component].name());
        grid->addWidget(name, component + 1, 0);
    }
    for (const Space space : {Space::Percentages, Space::Model}) {
        const int column = static_cast<int>(space);
        grid->addWidget(mutedLabel(headings[column]), 0, column + 1, Qt::AlignRight);
        grid->setColumnStretch(column + 1, 1);
        for (int component = 0; component < 4; ++component) {
            NumberField* field = fields_[column][component] =
                new NumberField({.step = 0.005, .low = -1e12, .high = 1e12});
            field->setAccessibleName(headings[column] + ' ' + names[component]);
            field->setToolTip(asTip(tips[column]));
            grid->addWidget(field, component + 1, column + 1);
            connect(field, &NumberField::edited, this,
                    [=, this](const NumberField::Change& how, NumberField::Phase phase) {
                        change(space, component, how, phase);
                    });
        }
    }
    connect(&bench.document, &editor::Document::changed, this, &SphereNumbers::showNumbers);
    showNumbers();
}

void SphereNumbers::showNumbers() {
    const editor::Draft& draft = bench_.document.draft();
    const std::vector<editor::PlacedSphere> spheres = draft.selectedSpheres();
    if (spheres.empty()) return;
    const double step = editor::roundStep(bench_.document.bounds().radius() / 100.0);
    for (const Space space : {Space::Percentages, Space::Model}) {
        const auto numbersOf = [&](const editor::PlacedSphere& placed) {
            return space == Space::Model ? glm::vec4(placed.sphere.center, placed.sphere.radius)
                                         : draft.at(placed).subdivision;
        };
        const double noise = space == Space::Model ? 1e-4 * step : 1e-6;
        for (int component = 0; component < 4; ++component) {
            const double first = numbersOf(spheres.front())[component];
            const bool isShared = std::ranges::all_of(
                spheres, [&](const auto& placed) { return std::abs(numbersOf(placed)[component] - first) <= noise; });
            NumberField& field = *fields_[static_cast<std::size_t>(space)][component];
            field.setValue(isShared ? std::optional(std::abs(first) < noise && component < 3 ? 0.0 : first)
                                    : std::nullopt);
            if (space == Space::Model) field.setStep(step);
        }
    }
}

void SphereNumbers::change(Space space, int component, const NumberField::Change& change, NumberField::Phase phase) {
    bench_.document.finishTyping();
    if (!transaction_) transaction_.emplace(bench_.document, Text::tr("Change numbers"));
    transaction_->preview([&](editor::Draft& draft) {
        for (const editor::PlacedSphere& placed : draft.selectedSpheres()) {
            glm::vec4 numbers = space == Space::Model ? glm::vec4(placed.sphere.center, placed.sphere.radius)
                                                      : draft.at(placed).subdivision;
            const float before = numbers[component];
            numbers[component] = static_cast<float>(change(before));
            // A typed radius that is not positive is refused, and a scrub stops short of it.
            const bool isTyped = change(1.0) == change(2.0);
            if (component == 3 && numbers.w < (isTyped ? 1e-20F : 0.02F * before))
                numbers.w = isTyped ? before : 0.02F * before;
            if (space == Space::Model)
                draft.place(placed, {numbers, numbers.w});
            else
                draft.at(placed).subdivision = numbers;
        }
    });
    if (phase == NumberField::Phase::Commit) transaction_->commit();
    if (phase != NumberField::Phase::Preview) transaction_.reset();
}

} // namespace spherefit::ui
