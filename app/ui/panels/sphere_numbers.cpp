#include "ui/panels/panels.hpp"

#include <QGridLayout>

#include "editor/view/colors.hpp"
#include "ui/widgets/number_field.hpp"

namespace spherefit::ui {
namespace {

class SphereNumbers final : public QWidget {
public:
    explicit SphereNumbers(editor::Workbench& bench) : bench_(bench) {
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(3);
        const std::array headings{Text::tr("Vector4"), Text::tr("Model units")};
        const std::array tips{Text::tr("Fractions of the part's default sphere, as the spec stores them: 0.5 is its "
                                       "middle. Type, or drag sideways."),
                              Text::tr("The same sphere in model space. Type, or drag sideways.")};
        const QStringList names{"X",
                                "Y",
                                "Z",
                                Text::tr("Radius"),
                                Text::tr("End %1").arg('X'),
                                Text::tr("End %1").arg('Y'),
                                Text::tr("End %1").arg('Z')};
        for (int component = 0; component < count; ++component) {
            QLabel* name = names_[component] = label(names[component]);
            if (component != radiusRow) name->setStyleSheet("color: " + editor::colors::axes[component % 4].name());
            grid->addWidget(name, component + 1, 0);
        }
        for (const Space space : {Space::Percentages, Space::Model}) {
            const int column = static_cast<int>(space);
            grid->addWidget(mutedLabel(headings[column]), 0, column + 1, Qt::AlignRight);
            grid->setColumnStretch(column + 1, 1);
            for (int component = 0; component < count; ++component) {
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

private:
    enum class Space { Percentages, Model };

    /// X, Y, Z and the radius, then the end's X, Y and Z.
    static constexpr int count = 7;
    static constexpr int radiusRow = 3;
    using Numbers = std::array<float, count>;

    static Numbers numbersOf(const editor::Draft& draft, const editor::PlacedShape& placed, Space space) {
        const SphereSpec& stored = draft.at(placed);
        const glm::vec3 first = stored.subdivision;
        Capsule shown;
        switch (kindOf(stored)) { // A sphere's end is hidden.
            case ShapeKind::Sphere:
            case ShapeKind::Capsule:
                shown = space == Space::Model ? placed.shape.capsule()
                                              : Capsule{first, stored.end.value_or(first), stored.subdivision.w};
        }
        return {shown.start.x, shown.start.y, shown.start.z, shown.radius, shown.end.x, shown.end.y, shown.end.z};
    }

    void showNumbers() {
        const editor::Draft& draft = bench_.document.draft();
        const std::vector<editor::PlacedShape> spheres = draft.selectedSpheres();
        if (spheres.empty()) return;
        const bool haveEnds = std::ranges::all_of(
            spheres, [&](const auto& placed) { return kindOf(draft.at(placed)) == ShapeKind::Capsule; });
        const double step = editor::roundStep(bench_.document.bounds().radius() / 100.0);
        for (const Space space : {Space::Percentages, Space::Model}) {
            const double noise = space == Space::Model ? 1e-4 * step : 1e-6;
            for (int component = 0; component < count; ++component) {
                const auto valueOf = [&](const editor::PlacedShape& placed) {
                    return numbersOf(draft, placed, space)[component];
                };
                const double first = valueOf(spheres.front());
                const bool isShared = std::ranges::all_of(
                    spheres, [&](const auto& placed) { return std::abs(valueOf(placed) - first) <= noise; });
                NumberField& field = *fields_[static_cast<std::size_t>(space)][component];
                field.setValue(isShared ? std::optional(std::abs(first) < noise && component != radiusRow ? 0.0 : first)
                                        : std::nullopt);
                if (space == Space::Model) field.setStep(step);
                field.setVisible(haveEnds || component <= radiusRow);
                names_[component]->setVisible(haveEnds || component <= radiusRow);
            }
        }
    }

    void change(Space space, int component, const NumberField::Change& change, NumberField::Phase phase) {
        bench_.document.finishTyping();
        if (!transaction_) transaction_.emplace(bench_.document, Text::tr("Change numbers"));
        transaction_->preview([&](editor::Draft& draft) {
            for (const editor::PlacedShape& placed : draft.selectedSpheres()) {
                Numbers numbers = numbersOf(draft, placed, space);
                const float before = numbers[component];
                numbers[component] = static_cast<float>(change(before));
                // A typed radius that is not positive is refused, and a scrub stops short of it.
                const bool isTyped = change(1.0) == change(2.0);
                if (component == radiusRow && numbers[radiusRow] < (isTyped ? 1e-20F : 0.02F * before))
                    numbers[radiusRow] = isTyped ? before : 0.02F * before;
                SphereSpec& stored = draft.at(placed);
                const glm::vec3 start(numbers[0], numbers[1], numbers[2]);
                const glm::vec3 end = stored.end ? glm::vec3(numbers[4], numbers[5], numbers[6]) : start;
                if (space == Space::Model) {
                    draft.place(placed, Shape::of({start, end, numbers[radiusRow]}));
                    continue;
                }
                stored.subdivision = {start, numbers[radiusRow]};
                if (stored.end) stored.end = end;
            }
        });
        if (phase == NumberField::Phase::Commit) transaction_->commit();
        if (phase != NumberField::Phase::Preview) transaction_.reset();
    }

    editor::Workbench& bench_;
    std::array<QLabel*, count> names_{};
    std::array<std::array<NumberField*, count>, 2> fields_{};
    std::optional<editor::Document::Transaction> transaction_;
};

} // namespace

QWidget* makeSphereNumbers(editor::Workbench& bench) {
    return new SphereNumbers(bench);
}

} // namespace spherefit::ui
