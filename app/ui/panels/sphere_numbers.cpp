#include "ui/panels/panels.hpp"

#include <QGridLayout>

#include "editor/document/shape_numbers.hpp"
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
                                Text::tr("End %1").arg('Z'),
                                Text::tr("Length"),
                                Text::tr("Size %1").arg('X'),
                                Text::tr("Size %1").arg('Y'),
                                Text::tr("Size %1").arg('Z'),
                                Text::tr("Angle %1").arg('X'),
                                Text::tr("Angle %1").arg('Y'),
                                Text::tr("Angle %1").arg('Z')};
        for (int component = 0; component < count; ++component) {
            QLabel* name = names_[component] = label(names[component]);
            if (const char16_t last = names[component].back().unicode(); last >= 'X' && last <= 'Z')
                name->setStyleSheet("color: " + editor::colors::axes[last - 'X'].name());
            grid->addWidget(name, component + 1, 0);
        }
        for (const Space space : {Space::Percentages, Space::Model}) {
            const int column = static_cast<int>(space);
            grid->addWidget(mutedLabel(headings[column]), 0, column + 1, Qt::AlignRight);
            grid->setColumnStretch(column + 1, 1);
            for (int component = 0; component < count; ++component) {
                NumberField* field = fields_[column][component] =
                    new NumberField(isAngle(component) ? NumberField::Kind{1.0, -360.0, 360.0, false, 1.0, "°"}
                                                       : NumberField::Kind{.step = 0.005, .low = -1e12, .high = 1e12});
                field->setAccessibleName(headings[column] + ' ' + names[component]);
                field->setToolTip(asTip(isAngle(component) && space == Space::Percentages
                                            ? Text::tr("Against the axes of the part's node. Type, or drag sideways.")
                                            : tips[column]));
                grid->addWidget(field, component + 1, column + 1);
                connect(field, &NumberField::edited, this,
                        [=, this](const NumberField::Change& how, NumberField::Phase phase) {
                            change(space, static_cast<editor::ShapeNumber>(component), how, phase);
                        });
            }
        }
        connect(&bench.document, &editor::Document::changed, this, &SphereNumbers::showNumbers);
        showNumbers();
    }

private:
    using Space = editor::NumberSpace;
    static constexpr int count = editor::shapeNumbers;

    static bool isAngle(int component) { return component >= static_cast<int>(editor::ShapeNumber::AngleX); }

    void showNumbers() {
        const editor::Draft& draft = bench_.document.draft();
        const std::vector<editor::PlacedShape> spheres = draft.selectedSpheres();
        if (spheres.empty()) return;
        const double step = editor::roundStep(bench_.document.bounds().radius() / 100.0);
        for (const Space space : {Space::Percentages, Space::Model}) {
            const double noise = space == Space::Model ? 1e-4 * step : 1e-6;
            for (int component = 0; component < count; ++component) {
                const auto number = static_cast<editor::ShapeNumber>(component);
                std::vector<double> values;
                for (const editor::PlacedShape& placed : spheres)
                    if (const std::optional<float> value = numberOf(draft, placed, space, number))
                        values.push_back(*value);
                NumberField& field = *fields_[static_cast<std::size_t>(space)][component];
                field.setVisible(values.size() == spheres.size());
                names_[component]->setVisible(values.size() == spheres.size());
                if (values.size() < spheres.size()) continue;
                const auto [least, most] = std::ranges::minmax(values);
                const double shown = std::abs(values[0]) < noise && !isSize(number) ? 0.0 : values[0];
                field.setValue(most - least <= noise ? std::optional(shown) : std::nullopt);
                if (space == Space::Model && !isAngle(component)) field.setStep(step);
            }
        }
    }

    void change(Space space, editor::ShapeNumber number, const NumberField::Change& change, NumberField::Phase phase) {
        bench_.document.finishTyping();
        if (!transaction_) transaction_.emplace(bench_.document, Text::tr("Change numbers"));
        transaction_->preview([&](editor::Draft& draft) {
            for (const editor::PlacedShape& placed : draft.selectedSpheres()) {
                const std::optional<float> before = numberOf(draft, placed, space, number);
                if (!before) continue;
                auto value = static_cast<float>(change(*before));
                // A typed size that is not positive is refused, and a scrub stops short of it.
                const bool isTyped = change(1.0) == change(2.0);
                if (isSize(number) && value < (isTyped ? 1e-20F : 0.02F * *before))
                    value = isTyped ? *before : 0.02F * *before;
                setNumber(draft, placed, space, number, value);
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
